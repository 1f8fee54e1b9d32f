import * as v from 'valibot';
import { MAX_BASKET_ITEMS, type BasketLine, type Totals } from '#src/domain/basket.ts';
import type { Currency } from '#src/domain/money.ts';
import { MAX_CODE_LENGTH, type PromoResult } from '#src/domain/promo-codes.ts';
import { courseIds, line, nullable } from './fields.ts';

export const CART_PATH = '/api/cms/shopping-cart';

export interface CartRequest {
  items: number[];
  /** The slug of the sale that the courses were chosen in. */
  sale?: string | undefined;
  promoCode?: string | undefined;
  /** The unpaid order that this basket made before, whose use of the code passes to the next. */
  replaces?: string | undefined;
}

export const cartSchema = v.object(
  {
    items: courseIds(MAX_BASKET_ITEMS),
    sale: v.pipe(nullable(line(120)), v.toLowerCase()),
    promoCode: nullable(line(MAX_CODE_LENGTH)),
    replaces: nullable(line(40)),
  },
  'required',
);

export interface Cart extends Totals {
  lines: BasketLine[];
  /** Courses that were asked for and cannot be bought. One that has left the catalogue has no name. */
  unavailable: { id: number; name?: string | undefined }[];
  currency: Currency;
  /** Absent unless the total can be paid in parts by card. `amount` is the first, which is the largest. */
  instalment?: { count: number; amount: number } | undefined;
  promo: (PromoResult & { code: string; applied: boolean; message: string }) | null;
  /** Null when the sale that was named is unknown, over, or has no basket. */
  sale: { slug: string; name: string; awaitsPair: boolean; promoCode?: string | undefined } | null;
}
