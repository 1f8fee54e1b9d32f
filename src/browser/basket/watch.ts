/** All that a visitor with no basket pays for it. The rest loads near a basket button, or when there is a basket. */
import { afterLoad } from '../load-script.ts';
import { readStored } from '../storage.ts';

function follow(): void {
  const isNeeded =
    'items' in readStored('localStorage', 'basket') ||
    location.hash.startsWith('#prize=') ||
    document.querySelector('[data-basket][data-tapped]');
  if (isNeeded) void import('./buttons.ts').then(({ answerTaps }) => answerTaps());
}

addEventListener('click', follow);
afterLoad(() => {
  follow();
  const near = new IntersectionObserver(
    (seen) => seen.some(({ isIntersecting }) => isIntersecting) && void import('./buttons.ts'),
  );
  for (const button of document.querySelectorAll('basket-button')) near.observe(button);
  for (const type of ['pageshow', 'storage', 'hashchange']) addEventListener(type, follow);
});
