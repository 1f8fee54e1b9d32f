import {
  $basket,
  addPrize,
  addToBasket,
  changeBasket,
  removeFromBasket,
  wouldAdd,
  type Item,
} from '#src/browser/basket/store.ts';
import { trackItems } from '#src/browser/analytics/items.ts';
import { required } from '#src/browser/dom.ts';
import { whileLoading } from '#src/browser/loading.ts';
import { readCheckoutLink } from '#src/domain/checkout-link.ts';
import { MAX_CODE_LENGTH } from '#src/domain/promo-codes.ts';
import type { Opening } from './BasketDialog.tsx';

/** An element, so that a card drawn by a filter or copied into a dialog follows the basket by itself. */
class BasketButton extends HTMLElement {
  #stop: (() => void) | undefined;

  get #item(): Item {
    const { course, sale, extras } = this.dataset;
    const prices = [...(this.parentElement?.querySelectorAll<HTMLElement>('[data-price]') ?? [])];
    const seen = Number(prices.find((price) => !price.closest('[data-when][hidden]'))?.dataset.price ?? 0);
    return { id: Number(course), seen, sale, hasExtras: extras !== undefined };
  }

  connectedCallback(): void {
    this.#stop = $basket.subscribe(() => this.toggleAttribute('data-added', !wouldAdd(this.#item)));
  }

  disconnectedCallback(): void {
    this.#stop?.();
  }

  /** True when the course was already there, so that the tap means "go to the basket". */
  add(): boolean {
    if (!wouldAdd(this.#item)) return true;
    addToBasket(this.#item);
    this.#track('add_to_cart');
    void loadDialog();
    return false;
  }

  takeOut(): void {
    required(this, '[data-basket=add]').focus();
    removeFromBasket(this.#item.id);
    this.#track('remove_from_cart');
  }

  #track(event: string): void {
    const { slug = '', name = '' } = this.dataset;
    trackItems(event, [{ slug, name, total: this.#item.seen }]);
  }
}

async function loadDialog(): Promise<(at: Opening) => void> {
  return (await import('./BasketDialog.tsx')).openBasket;
}

let isOpening = false;

function openDialog(at: Opening = 'basket'): void {
  // On a slow network people tap again, which must not stack a second basket on the first.
  if (isOpening) return;
  isOpening = true;
  // A quick view is in the top layer, and would cover it.
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
  void import('./pricing.ts').then(({ priceAhead }) => priceAhead($basket.get()));
  void whileLoading(loadDialog())
    .then((open) => open(at))
    .finally(() => (isOpening = false));
}

/** The checkout marks its page's place in the history as it leaves, so that Back finds it open. */
function resumeCheckout(): void {
  if (!(history.state as { leftToPay?: boolean } | null)?.leftToPay) return;
  history.replaceState({ ...history.state, leftToPay: false }, '');
  if ($basket.get().order) openDialog('resumed');
}

/** The link in a prize's mail carries its code, which is taken off the address at once. */
function claimPrize(): void {
  const { prize, course } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  if (!prize) return;
  history.replaceState(history.state, '', location.pathname + location.search);
  addPrize(prize, Number(course));
  openDialog();
}

function buy(course: BasketButton): void {
  course.add();
  openDialog('checkout');
}

/** The link's own part is taken off the address, so that a reload or Back does not follow it again. */
function followCheckoutLink(): void {
  const link = readCheckoutLink(location);
  if (!link) return;
  history.replaceState(history.state, '', location.pathname + link.rest);
  if (link.code) changeBasket({ promoCode: link.code.slice(0, MAX_CODE_LENGTH) });
  const course = document.querySelector<BasketButton>('basket-button[data-direct]:not([hidden])');
  for (const item of link.basket) addToBasket(item);
  if (link.basket.length) openDialog('checkout');
  else if (course) buy(course);
  // A course that is closed or free has its form in place of the button, and that says why.
  else if (document.querySelector('[data-enrol]')) location.replace('#lead');
}

export function answerTaps(): void {
  claimPrize();
  followCheckoutLink();
  for (const button of document.querySelectorAll<HTMLElement>('[data-basket][data-tapped]')) {
    // After one tap the button read "go to the basket", even with this script still on its way.
    const wasTappedAgain = Number(button.dataset.tapped) > 1;
    button.removeAttribute('data-tapped');
    const course = button.closest<BasketButton>('basket-button');
    if (button.dataset.basket === 'remove') course?.takeOut();
    else if (course && button.dataset.basket === 'buy') buy(course);
    else if (!course || course.add() || wasTappedAgain) openDialog();
  }
}

customElements.define('basket-button', BasketButton);

resumeCheckout();
addEventListener('pageshow', resumeCheckout);

$basket.subscribe(({ items }) => {
  for (const count of document.querySelectorAll('[data-basket-count]'))
    count.textContent = String(items.length || '');
});
