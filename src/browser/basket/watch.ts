/** All that a visitor with no basket pays for it. The rest loads near a basket button, or when there is a basket. */
import { afterLoad } from '../load-script.ts';
import { readStored } from '../storage.ts';

function follow(): void {
  const isNeeded =
    'items' in readStored('localStorage', 'basket') || document.querySelector('[data-basket][data-tapped]');
  if (isNeeded) void import('./buttons.ts').then(({ answerTaps }) => answerTaps());
}

addEventListener('click', follow);
addEventListener(
  'pointerover',
  ({ target }) => (target as Element).closest('[data-basket]') && void import('./buttons.ts'),
);
afterLoad(() => {
  follow();
  for (const type of ['pageshow', 'storage']) addEventListener(type, follow);
});
