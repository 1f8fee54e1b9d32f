import type { CourseType } from './catalogue-filter.ts';
import { cleanLine } from './typed-text.ts';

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

interface PromoLine {
  id: number;
  name: string;
  type: CourseType;
}

/** Why no basket can use a code. */
type CodeProblem = { status: 'inactive' | 'exhausted' } | { status: 'notStarted' | 'expired'; date: string };

export type PromoResult =
  | CodeProblem
  | { status: 'percent'; percent: number }
  | { status: 'amount'; amount: number }
  | { status: 'freeCourse' | 'notForCourse'; name: string }
  | { status: 'valid' | 'exception' | 'notFound' | 'notForNomenclature' | 'smallerDiscount' };

export const MAX_CODE_LENGTH = 40;

export function normaliseCode(typed: string): string {
  return cleanLine(typed).toUpperCase();
}

export function isApplied({ status }: Pick<PromoResult, 'status'>): boolean {
  return status === 'percent' || status === 'amount' || status === 'freeCourse';
}

export function codeProblem(rules: PromoRules, now: number): CodeProblem | undefined {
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
