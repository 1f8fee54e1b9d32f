/** The basket, shared by cards, header and dialog. It has no React, and holds no price that anyone is charged. */
import { persistentAtom, setPersistentEngine, windowPersistentEvents } from '@nanostores/persistent';

export interface Basket {
  /** `seen` is the price that the visitor last saw, kept only to tell them when it changes. */
  items: { id: number; seen: number }[];
  sale?: string | undefined;
  promoCode?: string | undefined;
  /** The order last made from this basket. */
  order?: string | undefined;
}

const EMPTY: Basket = { items: [] };

function decode(stored: string): Basket {
  const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  try {
    const { items, sale, promoCode, order } = JSON.parse(stored) as Basket;
    const whole = items.filter(({ id, seen }) => Number.isSafeInteger(id) && Number.isSafeInteger(seen));
    return { items: whole, sale: text(sale), promoCode: text(promoCode), order: text(order) };
  } catch {
    return EMPTY;
  }
}

export const $basket = persistentAtom<Basket>('vereda:basket', EMPTY, { encode: JSON.stringify, decode });

export function changeBasket(change: Partial<Basket>): void {
  const basket = { ...$basket.get(), ...change };
  try {
    $basket.set(basket);
  } catch {
    // The browser's storage is full, so the basket lasts as long as this page.
    setPersistentEngine({}, windowPersistentEvents);
    $basket.set(basket);
  }
}

export function isInBasket(id: number): boolean {
  return $basket.get().items.some((item) => item.id === id);
}

export function addToBasket(id: number, seen: number): void {
  if (!isInBasket(id)) changeBasket({ items: [...$basket.get().items, { id, seen }] });
}

export function removeFromBasket(...ids: number[]): void {
  const items = $basket.get().items.filter(({ id }) => !ids.includes(id));
  changeBasket(items.length ? { items } : { items, sale: undefined });
}

/** Once its order is paid, the basket keeps only what was added since. */
export function forgetPaid({ id, lines }: { id: string; lines: { id: number }[] }): void {
  if ($basket.get().order !== id) return;
  removeFromBasket(...lines.map((line) => line.id));
  changeBasket({ order: undefined, promoCode: undefined });
}
