import { formatMoney, splitAmount } from '#src/domain/money.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { instalmentCount, offerOf } from '#src/snapshot/offers.ts';
import type { Course } from '#src/snapshot/schema.ts';

export interface PriceView {
  total: string;
  /** Set when the course is paid in parts. `amount` is the first part, which is the largest. */
  instalment: { count: number; amount: string } | undefined;
  /** Set when the course is reduced. `from` compares with the figure that is shown large. */
  reduction: { percent: number; from: string } | undefined;
}

/** Undefined for a course with no price to show: a free one, or one that is not on sale yet. */
export function priceView(
  course: Course,
  settings: CountrySettings,
  price = offerOf(course).price,
): PriceView | undefined {
  const { amount, listAmount, discountPercent } = price;
  if (course.flags.includes('free') || course.comingSoon) return undefined;

  const { currency } = settings;
  const count = instalmentCount([course], settings);
  const firstPart = (total: number): string => formatMoney(splitAmount(total, count)[0] ?? total, currency);
  return {
    total: formatMoney(amount, currency),
    instalment: count > 1 ? { count, amount: firstPart(amount) } : undefined,
    reduction: discountPercent ? { percent: discountPercent, from: firstPart(listAmount) } : undefined,
  };
}
