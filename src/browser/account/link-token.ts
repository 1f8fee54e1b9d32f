/**
 * Moves a mailed link's token out of the address before any other script can read it, and marks
 * the page if the link is used or expired. Runs inline, so the answer comes before a password is typed.
 */
export function takeLink(): void {
  const hide = (token: string | undefined): void => history.replaceState({ token }, '', location.pathname);
  const inAddress = (): string | undefined =>
    location.hash.length > 20 ? location.hash.slice(1) : undefined;
  const markDead = (): void => void document.documentElement.toggleAttribute('data-dead-link', true);

  const token = inAddress() ?? (history.state as { token?: string } | null)?.token;
  hide(token);
  // Another link was opened in this tab, or a jump within the page made a history entry with no token.
  addEventListener('hashchange', () => {
    const newer = inAddress();
    hide(newer ?? token);
    if (newer) location.reload();
  });

  if (!token) return markDead();
  // A log-in link's page names no check: it uses the link at once.
  const check = document.querySelector<HTMLMetaElement>('meta[name=link-check]');
  if (!check) return;
  fetch(check.content, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ token }),
  }).then(
    ({ status }) => (status === 410 || status === 422) && markDead(),
    // With no answer the form stays, and sending it will tell.
    () => undefined,
  );
}

export function linkToken(): string {
  return (history.state as { token?: string } | null)?.token ?? '';
}
