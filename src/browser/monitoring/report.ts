/** For an error that was handled: monitoring hears of it, if the country has any. */
export function reportHandled(error: unknown): void {
  dispatchEvent(new CustomEvent('vereda:error', { detail: { error } }));
}
