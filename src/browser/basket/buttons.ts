import { $basket, addToBasket, changeBasket, isInBasket, removeFromBasket } from '#islands/stores/basket.ts';
import { trackItems } from '../analytics/items.ts';
import { required } from '../dom.ts';
import { whileLoading } from '../loading.ts';

/** An element, so that a card drawn by a filter or copied into a dialog follows the basket by itself. */
class BasketButton extends HTMLElement {
  #stop: (() => void) | undefined;

  get #id(): number {
    return Number(this.dataset.course);
  }

  connectedCallback(): void {
    this.#stop = $basket.subscribe(() => this.toggleAttribute('data-added', isInBasket(this.#id)));
  }

  disconnectedCallback(): void {
    this.#stop?.();
  }

  /** True when the course was already there, so that the tap means "go to the basket". */
  add(): boolean {
    const { sale, price } = this.dataset;
    if (sale) changeBasket({ sale });
    if (isInBasket(this.#id)) return true;
    addToBasket(this.#id, Number(price));
    this.#track('add_to_cart');
    void loadDialog();
    return false;
  }

  takeOut(): void {
    required(this, '[data-basket=add]').focus();
    removeFromBasket(this.#id);
    this.#track('remove_from_cart');
  }

  #track(event: string): void {
    const { slug = '', name = '', price } = this.dataset;
    trackItems(event, [{ slug, name, total: Number(price) }]);
  }
}

async function loadDialog(): Promise<() => void> {
  return (await import('#islands/basket/BasketDialog.tsx')).openBasket;
}

let isOpening = false;

function openDialog(): void {
  // On a slow network people tap again, which must not stack a second basket on the first.
  if (isOpening) return;
  isOpening = true;
  // A quick view is in the top layer, and would cover it.
  document.querySelector<HTMLDialogElement>('dialog[open]')?.close();
  void whileLoading(loadDialog())
    .then((open) => open())
    .finally(() => (isOpening = false));
}

export function answerTaps(): void {
  for (const button of document.querySelectorAll<HTMLElement>('[data-basket][data-tapped]')) {
    // After one tap the button read "go to the basket", even with this script still on its way.
    const wasTappedAgain = Number(button.dataset.tapped) > 1;
    button.removeAttribute('data-tapped');
    const course = button.closest<BasketButton>('basket-button');
    if (button.dataset.basket === 'remove') course?.takeOut();
    else if (!course || course.add() || wasTappedAgain) openDialog();
  }
}

customElements.define('basket-button', BasketButton);

$basket.subscribe(({ items }) => {
  for (const count of document.querySelectorAll('[data-basket-count]'))
    count.textContent = String(items.length || '');
});
