/** The basket, shared by cards, header and dialog. It has no React, and holds no price that anyone is charged. */
import { atom } from 'nanostores';
import { onUserChange } from '../account/user-change.ts';
import { forgetDraft, readStored, store } from '../storage.ts';

export const CHECKOUT_DRAFT = 'checkout';

export interface Item {
  id: number;
  /** The price on its card and what the basket last charged for it, kept only to name a change. */
  seen: number;
  charged?: number | undefined;
  /** The sale that it was chosen in. */
  sale?: string | undefined;
  /** Whether a pair or a gift came with that choice. */
  hasExtras?: boolean | undefined;
}

export interface Basket {
  items: Item[];
  promoCode?: string | undefined;
  /** The order last made from this basket. */
  order?: string | undefined;
}

const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);

/** Version 1 stored one `sale` for all the courses. */
function read(): Basket {
  const { items, sale, promoCode, order } = readStored<Basket & { sale: string }>('localStorage', 'basket');
  const whole = (Array.isArray(items) ? items : [])
    .filter(
      (item: Partial<Item> | null) => Number.isSafeInteger(item?.id) && Number.isSafeInteger(item?.seen),
    )
    .map((item) => ({ ...item, sale: text(item.sale ?? sale), hasExtras: item.hasExtras ?? Boolean(sale) }));
  return { items: whole, promoCode: text(promoCode), order: text(order) };
}

export const $basket = atom(read());

export function changeBasket(change: Partial<Basket>): void {
  const basket = { ...$basket.get(), ...change };
  store('localStorage', 'basket', basket);
  $basket.set(basket);
}

/** A course already in the basket moves to another sale only if that is better and takes nothing away. */
export function wouldAdd({ id, seen, sale, hasExtras }: Item): boolean {
  const held = $basket.get().items.find((item) => item.id === id);
  if (!held) return true;
  return held.sale !== sale && !held.hasExtras && (hasExtras ? seen <= held.seen : seen < held.seen);
}

export function addToBasket(item: Item): void {
  if (wouldAdd(item))
    changeBasket({ items: [...$basket.get().items.filter(({ id }) => id !== item.id), item] });
}

export function removeFromBasket(...ids: number[]): void {
  changeBasket({ items: $basket.get().items.filter(({ id }) => !ids.includes(id)) });
}

/** A prize's course is added as seen at 0, so the basket warns if it turns out to have a price. */
export function addPrize(promoCode: string, courseId: number | undefined): void {
  changeBasket({ promoCode });
  if (courseId)
    addToBasket({ id: courseId, seen: 0, sale: $basket.get().items.find(({ id }) => id === courseId)?.sale });
}

/** Once its order is paid, the basket keeps only what was added since. */
export function forgetPaid({ id, lines }: { id: string; lines: { id: number }[] }): void {
  if ($basket.get().order !== id) return;
  removeFromBasket(...lines.map((line) => line.id));
  changeBasket({ order: undefined, promoCode: undefined });
  forgetDraft(CHECKOUT_DRAFT);
}

if (!import.meta.env.SSR) {
  // Another tab has changed it, or a later page did before Back.
  for (const type of ['storage', 'pageshow']) addEventListener(type, () => $basket.set(read()));
  onUserChange(() => changeBasket({ order: undefined, promoCode: undefined }));
}
