/** Counts taps on a `data-tap` button, for whichever script answers them, however late that arrives. Runs inline. */
export function markTaps(): void {
  addEventListener(
    'click',
    ({ target }) => {
      const button = (target as Element).closest('[data-tap]');
      button?.setAttribute('data-tapped', String(Number(button.getAttribute('data-tapped')) + 1));
    },
    true,
  );
}
