/**
 * An island finds the files that it shares with others only after its own has arrived. Asking for
 * the large ones at once spares it that wait, which is half a second on a slow network.
 */
addEventListener('island:loading', ({ target }) => {
  // React goes first, since it is the largest, and the last files may wait for a free connection.
  const shared: Promise<unknown>[] = [import('#islands/ui/roots.tsx')];
  if ((target as Element).querySelector('form')) shared.push(import('#islands/lead-form/LeadForm.tsx'));
  // A failure is the island's own to report.
  void Promise.allSettled(shared);
});
