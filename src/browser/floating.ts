/** What floats over the page steps aside for what a visitor would use. styles/widgets.css has the whole rule. */
const IN_USE =
  ':is(.button,.button-quiet,.field,.snackbar,.enrol-bar,[data-sums],:focus-visible):not(.floating *,[tabindex="-1"])';
const PAUSE_MS = 150;

let timer = 0;

function place(): void {
  timer = 0;
  const controls = [...document.querySelectorAll(IN_USE)]
    // Measuring would lay out a section that is off the screen. A browser without the method has laid out all.
    .filter(
      (control) => (control as Partial<Element>).checkVisibility?.({ contentVisibilityAuto: true }) ?? true,
    )
    .map((control) => control.getBoundingClientRect());
  for (const part of document.querySelectorAll<HTMLElement>('[data-floats]')) {
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const covers = controls.some(
      (box) => box.left < right && box.right > left && box.top < bottom && box.bottom > top,
    );
    part.dataset.floats = covers ? '' : 'clear';
  }
}

const placeSoon = (): number => (timer ||= window.setTimeout(place, PAUSE_MS));

for (const type of ['scroll', 'resize', 'focusin', 'click']) addEventListener(type, placeSoon);
new MutationObserver(placeSoon).observe(document, {
  subtree: true,
  childList: true,
  attributeFilter: ['hidden'],
});
placeSoon();

export {};
