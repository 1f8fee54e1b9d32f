/** Runs on every page, without React. It loads a dialog's or the basket's code when the visitor asks for it. */
import { followUser } from '#src/browser/account/watch.ts';
import { closeSheet, onPlainClick } from '#src/browser/dom.ts';
import { afterLoad, loadScript } from '#src/browser/load-script.ts';
import { whileLoading } from '#src/browser/loading.ts';
import { settings } from '#src/browser/settings.ts';
import { readStored } from '#src/browser/storage.ts';

async function openLogIn(): Promise<void> {
  const [{ openAuth }] = await Promise.all([import('./auth/AuthDialog.tsx'), followUser()]);
  openAuth();
}

const loginPage = document.querySelector('[data-account] a')?.getAttribute('href');
if (loginPage) {
  onPlainClick(document, `a[href="${CSS.escape(loginPage)}"]`, (link) => {
    closeSheet(link.closest('.sheet'));
    for (const dialog of document.querySelectorAll('dialog')) dialog.close();
    void whileLoading(openLogIn());
  });
}

async function openSupportForm(button: HTMLElement): Promise<void> {
  const { openSupport } = await import('./support/SupportDialog.tsx');
  openSupport(JSON.parse(button.dataset.support ?? '') as Parameters<typeof openSupport>[0]);
}

onPlainClick(document, '[data-support]', (button) => {
  // An outside widget draws its own button. If it is blocked, our form still takes the message.
  const opening =
    import.meta.env.HAS_SUPPORT_SCRIPT && settings.supportScript
      ? loadScript(settings.supportScript).then(
          () => button.remove(),
          () => openSupportForm(button),
        )
      : openSupportForm(button);
  void whileLoading(opening);
});

function isBasketAskedFor(): boolean {
  const isLinked = /#(prize|comprar)=|[?&]comprar/.test(location.href);
  return isLinked || Boolean(document.querySelector('[data-basket][data-tapped]'));
}

function followBasket(): void {
  if (isBasketAskedFor() || 'items' in readStored('localStorage', 'basket'))
    void import('./basket/buttons.ts').then(({ answerTaps }) => answerTaps());
}

// A buyer does not wait for the page's pictures, nor React for the file that would ask for it.
if (isBasketAskedFor()) {
  followBasket();
  void import('./ui/roots.tsx');
}

addEventListener('click', followBasket);
afterLoad(() => {
  followBasket();
  const near = new IntersectionObserver(
    (seen) => seen.some(({ isIntersecting }) => isIntersecting) && void import('./basket/buttons.ts'),
  );
  // A course's bar is on the first screen, which must load no more script.
  for (const button of document.querySelectorAll('basket-button:not([data-direct])')) near.observe(button);
  for (const type of ['pageshow', 'storage', 'hashchange']) addEventListener(type, followBasket);
});
