import type { CourseType } from './catalogue-filter.ts';
import {
  codeProblem,
  eligibleLines,
  pricesWithCode,
  type PromoResult,
  type PromoRules,
} from './promo-codes.ts';
import { isPaired, type Pairing } from './sales.ts';

export const MAX_BASKET_ITEMS = 30;

/** A course as its page offers it. Amounts are in minor units. */
export interface BasketItem {
  id: number;
  slug: string;
  name: string;
  type: CourseType;
  listPrice: number;
  price: number;
  /** False for a course that came from outside the basket's sale. */
  isOnSale: boolean;
  /** Names of the courses that come free with it. */
  includes: string[];
}

export interface BasketLine extends BasketItem {
  total: number;
  /** Why `total` is below `price`. A gift is a line that the code added. */
  reason?: 'pair' | 'code' | 'gift' | undefined;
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

interface Terms {
  pairing?: Pairing | undefined;
  /** `reward` is the free course that the code names, if it can still be had. */
  code?: { rules: PromoRules; reward?: BasketItem | undefined; now: number } | undefined;
}

export function totalsOf(lines: Pick<BasketLine, 'listPrice' | 'total'>[]): Totals {
  const subtotal = lines.reduce((sum, line) => sum + line.listPrice, 0);
  const total = lines.reduce((sum, line) => sum + line.total, 0);
  return { subtotal, discount: subtotal - total, total };
}

function pairable(items: BasketItem[], pairing: Pairing | undefined): BasketItem[] {
  return items.filter(({ type, price, isOnSale }) => isOnSale && price > 0 && isPaired(pairing, type));
}

/** From the dearest down, every second course is free. The id settles a tie, so the order of adding never does. */
function paired(items: BasketItem[], pairing: Pairing | undefined): BasketLine[] {
  const free = pairable(items, pairing)
    .sort((a, b) => b.price - a.price || a.id - b.id)
    .filter((_, position) => position % 2);
  return items.map((item) =>
    free.includes(item)
      ? { ...item, total: 0, reason: 'pair' }
      : { ...item, total: item.price, reason: undefined },
  );
}

/** Whether one more course would be free, or make another free. */
export function awaitsPair(items: BasketItem[], pairing: Pairing | undefined): boolean {
  return pairable(items, pairing).length % 2 === 1;
}

function repriced(lines: BasketLine[], prices: Map<number, number>): BasketLine[] {
  return lines.map((line) => {
    const total = prices.get(line.id);
    return total === undefined ? line : { ...line, total, reason: 'code' };
  });
}

/** A free course leaves the pairing, or it would make its partner free as well. */
function withReward(
  lines: BasketLine[],
  reward: BasketItem | undefined,
  pairing: Pairing | undefined,
): [PromoResult, BasketLine[]?] {
  if (!reward) return [{ status: 'notForNomenclature' }];
  const result = { status: 'freeCourse', name: reward.name } as const;
  if (!lines.some(({ id }) => id === reward.id))
    return [result, [...lines, { ...reward, total: 0, reason: 'gift' }]];

  const others = paired(
    lines.filter(({ id }) => id !== reward.id),
    pairing,
  );
  const rewarded = lines.map(
    (line): BasketLine => others.find(({ id }) => id === line.id) ?? { ...line, total: 0, reason: 'code' },
  );
  return totalsOf(rewarded).total < totalsOf(lines).total
    ? [result, rewarded]
    : [{ status: 'smallerDiscount' }];
}

function withCode(
  lines: BasketLine[],
  code: NonNullable<Terms['code']>,
  pairing: Pairing | undefined,
): [PromoResult, BasketLine[]?] {
  const { rules, reward, now } = code;
  const problem = codeProblem(rules, now);
  if (problem || !lines.length) return [problem ?? { status: 'valid' }];

  const eligible = eligibleLines(rules, lines);
  if (!Array.isArray(eligible)) return [eligible];
  if (rules.freeCourseId !== undefined) return withReward(lines, reward, pairing);

  const prices = pricesWithCode(rules, eligible);
  if (!prices.size) return [{ status: 'smallerDiscount' }];
  const { percent, amount = 0 } = rules;
  return [percent ? { status: 'percent', percent } : { status: 'amount', amount }, repriced(lines, prices)];
}

export function priceBasket(items: BasketItem[], { pairing, code }: Terms = {}): PricedBasket {
  const onSale = paired(items, pairing);
  const [promo, lines = onSale] = code ? withCode(onSale, code, pairing) : [];
  return { lines, ...totalsOf(lines), promo };
}
