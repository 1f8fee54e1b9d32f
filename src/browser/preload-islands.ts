/**
 * An island finds the files that it shares with others only after its own has arrived. Asking for
 * the large ones at once spares it that wait, which is half a second on a slow network.
 */
addEventListener('island:loading', ({ target }) => {
  const shared = (target as Element).querySelector('form')
    ? import('#islands/lead-form/LeadForm.tsx')
    : import('@astrojs/react/client.js');
  // A failure is the island's own to report.
  shared.catch(() => undefined);
});
