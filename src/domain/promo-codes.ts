import type { CourseType } from './catalogue-filter.ts';
import { lessPercent } from './pricing.ts';

export interface PromoRules {
  code: string;
  /** Exactly one of these three. */
  percent?: number | undefined;
  amount?: number | undefined;
  freeCourseId?: number | undefined;
  /** Empty for every course. */
  courseIds: number[];
  courseType?: CourseType | undefined;
  usageLimit?: number | undefined;
  used: number;
  active: boolean;
  startsAt?: string | undefined;
  expiresAt?: string | undefined;
}

/** What a code is told of a line. `total` is the price that it has to beat. */
export interface PromoLine {
  id: number;
  name: string;
  type: CourseType;
  listPrice: number;
  total: number;
}

export type PromoResult =
  | { status: 'percent'; percent: number }
  | { status: 'amount'; amount: number }
  | { status: 'freeCourse' | 'notForCourse'; name: string }
  | { status: 'notStarted' | 'expired'; date: string }
  | {
      status:
        | 'valid'
        | 'exception'
        | 'notFound'
        | 'exhausted'
        | 'inactive'
        | 'notForNomenclature'
        | 'smallerDiscount';
    };

export const MAX_CODE_LENGTH = 40;

export function normaliseCode(typed: string): string {
  return typed.normalize().trim().toUpperCase();
}

export function isApplied({ status }: Pick<PromoResult, 'status'>): boolean {
  return status === 'percent' || status === 'amount' || status === 'freeCourse';
}

/** Why no basket can use the code at this moment, if none can. */
export function codeProblem(rules: PromoRules, now: number): PromoResult | undefined {
  const { active, startsAt, expiresAt, usageLimit = Infinity, used } = rules;
  if (!active) return { status: 'inactive' };
  if (startsAt && now < Date.parse(startsAt)) return { status: 'notStarted', date: startsAt };
  if (expiresAt && now > Date.parse(expiresAt)) return { status: 'expired', date: expiresAt };
  return used >= usageLimit ? { status: 'exhausted' } : undefined;
}

/** The lines that the code's restrictions let through, or why there are none. */
export function eligibleLines(rules: PromoRules, lines: PromoLine[]): PromoLine[] | PromoResult {
  const listed = lines.filter(({ id }) => !rules.courseIds.length || rules.courseIds.includes(id));
  if (!listed.length) return { status: 'notForCourse', name: lines.map(({ name }) => name).join(', ') };
  const ofType = listed.filter(({ type }) => (rules.courseType ?? type) === type);
  return ofType.length ? ofType : { status: 'notForNomenclature' };
}

/**
 * The lines that a percentage or an amount makes cheaper, with their new prices. Both come off the
 * list price, so they never stack on a sale's. An amount is spent once, first where it gains most.
 */
export function pricesWithCode({ percent, amount = 0 }: PromoRules, lines: PromoLine[]): Map<number, number> {
  const prices = new Map<number, number>();
  let unspent = amount;
  const leastReducedFirst = lines.toSorted(
    (a, b) => a.listPrice - a.total - (b.listPrice - b.total) || b.listPrice - a.listPrice || a.id - b.id,
  );
  for (const { id, listPrice, total } of leastReducedFirst) {
    const price = percent ? lessPercent(listPrice, percent) : Math.max(0, listPrice - unspent);
    if (price >= total) continue;
    prices.set(id, price);
    unspent -= listPrice - price;
  }
  return prices;
}
