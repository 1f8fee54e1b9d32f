/** Moves a password link's token out of the address before any other script can read it. Runs inline. */
export function hideLinkToken(): void {
  const hide = (): void => {
    if (location.hash.length > 20)
      history.replaceState({ token: location.hash.slice(1) }, '', location.pathname);
  };
  hide();
  addEventListener('hashchange', hide);
}

export function linkToken(): string {
  return (history.state as { token?: string } | null)?.token ?? '';
}
