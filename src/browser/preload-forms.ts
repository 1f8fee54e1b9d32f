/**
 * An island finds the files that it shares with others only after its own has arrived. Asking for
 * them at once spares a form that wait, which is over half a second on a slow network.
 */
addEventListener('island:loading', ({ target }) => {
  // A failure is the island's own to report.
  if ((target as Element).querySelector('form'))
    import('#islands/lead-form/LeadForm.tsx').catch(() => undefined);
});
