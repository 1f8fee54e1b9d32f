/** Asks the server for the basket's price. It has no React, so that the question can go while the dialog's code arrives. */
import type { Basket } from '#src/browser/basket/store.ts';
import { http } from '#src/browser/http.ts';
import { settings } from '#src/browser/settings.ts';
import type { Cart, CartRequest, priceCart } from '#src/contracts/basket.ts';
import type { ReplyOf } from '#src/contracts/call.ts';
import { CART_PATH } from '#src/contracts/paths.ts';
import { MAX_BASKET_ITEMS } from '#src/domain/basket.ts';

export function requestFor({ items, promoCode, order }: Basket): CartRequest {
  // The server refuses more, which would leave no line to remove. The others wait for room.
  const asked = items.slice(0, MAX_BASKET_ITEMS);
  return {
    items: asked.map(({ id }) => id),
    // A lead names one sale, and so does an outside billing service.
    sale: asked.findLast(({ sale }) => sale)?.sale,
    itemSales: Object.fromEntries(asked.map(({ id, sale = '' }) => [id, sale])),
    promoCode,
    replaces: order,
  };
}

let ahead: { body: string; cart: Promise<Cart> } | undefined;

async function ask(json: CartRequest): Promise<Cart> {
  const address = settings.outsideBilling?.cart ?? settings.apiOrigin + CART_PATH;
  return (await http.post<ReplyOf<typeof priceCart>>(address, { json }).json()).data;
}

export function priceAhead(basket: Basket): void {
  const request = requestFor(basket);
  ahead = { body: JSON.stringify(request), cart: ask(request) };
  // The dialog reports a failure, when it takes this answer up.
  ahead.cart.catch(() => undefined);
}

/** An answer that was asked for ahead serves once, and only for the same basket. */
export function fetchPrice(request: CartRequest): Promise<Cart> {
  const cart = ahead?.body === JSON.stringify(request) ? ahead.cart : ask(request);
  ahead = undefined;
  return cart;
}
