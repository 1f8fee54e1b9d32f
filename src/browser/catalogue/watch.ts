/** Loads the filters at the first sign of use. Until then the page is as it was built, and its form still submits. */
import { required } from '../dom.ts';

const root = required(document, 'course-catalogue');
const load = (): void => void import('./element.ts');

const wasUsed = [...root.querySelectorAll('input')].some(
  (input) =>
    input === document.activeElement ||
    input.checked !== input.defaultChecked ||
    input.value !== input.defaultValue,
);
if (location.search || wasUsed) load();
for (const intent of ['pointerover', 'focusin']) required(root, 'form').addEventListener(intent, load);

// On a phone the chosen direction may be past the edge of its row.
const chip = root.dataset.direction && root.querySelector<HTMLElement>('[data-directions] [aria-current]');
if (chip) requestAnimationFrame(() => chip.parentElement?.scrollTo({ left: chip.offsetLeft - 48 }));

if (location.search.includes('branding=')) void import('../branding/preview.ts');
