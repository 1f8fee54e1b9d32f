/** Marks a tap on a `data-tap` button, for whichever script answers it, however late that arrives. Runs inline. */
export function markTaps(): void {
  addEventListener(
    'click',
    ({ target }) => (target as Element).closest('[data-tap]')?.toggleAttribute('data-tapped', true),
    true,
  );
}
