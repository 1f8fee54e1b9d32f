import * as v from 'valibot';
import { MAX_BASKET_ITEMS, type BasketLine, type Totals } from '#src/domain/basket.ts';
import type { Currency } from '#src/domain/money.ts';
import { MAX_CODE_LENGTH, type PromoResult } from '#src/domain/promo-codes.ts';
import { call, data } from './call.ts';
import { courseIds, line, nullable } from './fields.ts';

export interface CartRequest {
  items: number[];
  /** The slug of the sale that the courses were chosen in. */
  sale?: string | undefined;
  /** By course id, where courses were chosen in different places. An empty slug is the catalogue. */
  itemSales?: Record<string, string> | undefined;
  promoCode?: string | undefined;
  /** The order that this browser made last. A repeat of it replaces it, and its use of a code can pass on. */
  replaces?: string | undefined;
  /** The buyer says that one of the unpaid orders holding the code is theirs. The order checks it. */
  takesOver?: boolean | undefined;
}

const saleSlug = v.pipe(nullable(line(120)), v.toLowerCase());

export const cartSchema = v.object(
  {
    items: courseIds(MAX_BASKET_ITEMS),
    sale: saleSlug,
    itemSales: v.optional(
      v.pipe(v.record(v.string(), saleSlug), v.maxEntries(MAX_BASKET_ITEMS, 'wrongLength')),
    ),
    promoCode: nullable(line(MAX_CODE_LENGTH)),
    replaces: nullable(line(40)),
    takesOver: v.optional(v.boolean()),
  },
  'required',
);

export interface CartSale {
  slug: string;
  name: string;
  awaitsPair: boolean;
  /** A partner's. */
  promoCode?: string | undefined;
}

export interface Cart extends Totals {
  lines: BasketLine[];
  /** Courses that were asked for and cannot be bought. One that has left the catalogue has no name. `isClosed` is past its last day of enrolment. */
  unavailable: { id: number; name?: string | undefined; isClosed?: true }[];
  currency: Currency;
  /** Absent unless the total can be paid in parts by card. `amount` is the first, which is the largest. */
  instalment?: { count: number; amount: number } | undefined;
  /** `isHeld` marks a code that only unpaid orders have used up. */
  promo: (PromoResult & { code: string; applied: boolean; message: string; isHeld?: true }) | null;
  /** Null when the sale that was named is unknown, over, or has no basket. */
  sale: CartSale | null;
  /** The sales that its lines are bought in. An outside billing service may leave it out. */
  sales?: CartSale[];
}

export const priceCart = call('/api/cms', 'POST /shopping-cart', 'anyone', {
  body: cartSchema,
  reply: data<Cart>(),
});
