import type { CourseType } from './catalogue-filter.ts';
import { cheapestCharges, type Discount } from './charges.ts';
import { codeProblem, eligibleLines, type PromoResult, type PromoRules } from './promo-codes.ts';

export const MAX_BASKET_ITEMS = 30;

/** A course as its page offers it. Amounts are in minor units. */
export interface BasketItem {
  id: number;
  slug: string;
  name: string;
  type: CourseType;
  listPrice: number;
  price: number;
  isOnSale: boolean;
  /** The slug of the sale that it is bought in. */
  sale?: string | undefined;
  /** Whether that sale's two-for-one takes it. */
  isPairable?: boolean | undefined;
  /** Names of the courses that come free with it. */
  includes: string[];
}

export interface BasketLine extends BasketItem {
  total: number;
  /** Why `total` is below `price`. The code added a `gift`, and another line brings an `included` one. */
  reason?: 'pair' | 'code' | 'gift' | 'included' | undefined;
}

export interface Totals {
  /** At list prices. */
  subtotal: number;
  discount: number;
  total: number;
}

export interface PricedBasket extends Totals {
  lines: BasketLine[];
  promo: PromoResult | undefined;
}

export interface BasketCode {
  rules: PromoRules;
  /** The free course that the code names, if it can still be had. */
  reward?: BasketItem | undefined;
  now: number;
}

export function totalsOf(lines: Pick<BasketLine, 'listPrice' | 'total'>[]): Totals {
  const subtotal = lines.reduce((sum, line) => sum + line.listPrice, 0);
  const total = lines.reduce((sum, line) => sum + line.total, 0);
  return { subtotal, discount: subtotal - total, total };
}

/** The courses that come free with another in the basket. Of two that bring each other, the dearer is paid. */
function includedAmong(items: BasketItem[]): BasketItem[] {
  const brought = new Map(
    items.map((giver) => {
      const all = new Set([giver]);
      for (const { includes } of all)
        for (const item of items) if (includes.includes(item.name)) all.add(item);
      return [giver, all];
    }),
  );
  const brings = (giver: BasketItem, gift: BasketItem): boolean => Boolean(brought.get(giver)?.has(gift));
  const isDearer = (a: BasketItem, b: BasketItem): boolean => (a.price - b.price || b.id - a.id) > 0;
  return items.filter((item) =>
    items.some((other) => brings(other, item) && (!brings(item, other) || isDearer(other, item))),
  );
}

/** A course that is free already takes no part in a pair, and none of a code's amount. */
function linesOf(items: BasketItem[], code: { discount?: Discount; freeId?: number } = {}): BasketLine[] {
  const included = includedAmong(items);
  const charges = cheapestCharges(
    items.filter((item) => !included.includes(item) && item.id !== code.freeId),
    code.discount,
  );
  return items.map((item) => ({
    ...item,
    ...(charges.get(item.id) ?? { total: 0, reason: included.includes(item) ? 'included' : 'code' }),
  }));
}

/** Whether one more course of that sale would be free, or make another free. */
export function awaitsPair(lines: BasketLine[], sale: string): boolean {
  const pairable = lines.filter((line) => line.sale === sale && line.isPairable);
  const paid = pairable.filter(({ total }) => total > 0);
  return paid.length > pairable.filter(({ reason }) => reason === 'pair').length;
}

/** The code's result, and the lines if it changes them. */
function withCode(
  items: BasketItem[],
  { rules, reward, now }: BasketCode,
  totalWithout: number,
): [PromoResult, BasketLine[]?] {
  const problem = codeProblem(rules, now);
  if (problem || !items.length) return [problem ?? { status: 'valid' }];

  const eligible = eligibleLines(rules, items);
  if (!Array.isArray(eligible)) return [eligible];
  const ifCheaper = (result: PromoResult, lines: BasketLine[]): [PromoResult, BasketLine[]?] =>
    totalsOf(lines).total < totalWithout ? [result, lines] : [{ status: 'smallerDiscount' }];

  const { percent, amount = 0, freeCourseId } = rules;
  if (freeCourseId === undefined) {
    const discount = { percent, amount, courseIds: eligible.map(({ id }) => id) };
    const result: PromoResult = percent ? { status: 'percent', percent } : { status: 'amount', amount };
    return ifCheaper(result, linesOf(items, { discount }));
  }

  if (!reward) return [{ status: 'notForNomenclature' }];
  const result = { status: 'freeCourse', name: reward.name } as const;
  if (items.some(({ id }) => id === reward.id))
    return ifCheaper(result, linesOf(items, { freeId: reward.id }));
  if (items.some(({ includes }) => includes.includes(reward.name))) return [{ status: 'smallerDiscount' }];
  const lines = linesOf([...items, reward], { freeId: reward.id });
  return [result, lines.map((line) => (line.id === reward.id ? { ...line, reason: 'gift' } : line))];
}

export function priceBasket(items: BasketItem[], code?: BasketCode): PricedBasket {
  const without = linesOf(items);
  const [promo, lines = without] = code ? withCode(items, code, totalsOf(without).total) : [];
  return { lines, ...totalsOf(lines), promo };
}
