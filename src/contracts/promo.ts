/**
 * The wheel's reply, and the staff's calls under /api/admin:
 *
 *   GET   /promo-codes?q=                 a page of PromoCode
 *   POST  /promo-codes                    promoCodeSchema → PromoCode
 *   PATCH /promo-codes/{code}             {active} → PromoCode
 */
import * as v from 'valibot';
import { COURSE_TYPES } from '#src/domain/catalogue-filter.ts';
import { MAX_CODE_LENGTH, normaliseCode, type PromoRules } from '#src/domain/promo-codes.ts';
import { courseIds, line, nullable } from './fields.ts';

/** PostgreSQL's integer, which is over 21 million in a currency with cents. */
export const MAX_INTEGER = 2 ** 31 - 1;

/** `rule` is the key of the message that states the range. */
function whole(
  min: number,
  max: number,
  rule?: string,
): v.GenericSchema<number | null | undefined, number | undefined> {
  const number = v.pipe(v.number(rule), v.integer(rule), v.minValue(min, rule), v.maxValue(max, rule));
  return v.optional(
    v.pipe(
      v.nullable(number),
      v.transform((value) => value ?? undefined),
    ),
  );
}

/** In any spelling that content takes, on the country's clock. */
const date = nullable(line(40));

export const promoCodeSchema = v.object(
  {
    code: v.pipe(
      line(MAX_CODE_LENGTH),
      v.transform(normaliseCode),
      v.nonEmpty('required'),
      v.regex(/^[\p{L}\d_-]+$/u, 'codeShape'),
    ),
    percent: whole(1, 100, 'percentRange'),
    amount: whole(1, MAX_INTEGER, 'amountRange'),
    freeCourseId: whole(0, MAX_INTEGER),
    courseIds: v.optional(courseIds(500), []),
    courseType: v.nullish(v.picklist(COURSE_TYPES)),
    usageLimit: whole(1, MAX_INTEGER, 'limitRange'),
    active: v.optional(v.boolean(), true),
    startsAt: date,
    expiresAt: date,
  },
  'required',
);

export const promoSwitchSchema = v.object({ active: v.boolean() }, 'required');

export interface PromoCode extends PromoRules {
  /** How many of `used` are held by orders that are not paid yet. */
  held: number;
  /** What a buyer finds at this moment. `held` means that unpaid orders hold all the uses that are left. */
  state: 'usable' | 'held' | 'inactive' | 'notStarted' | 'expired' | 'exhausted';
  /** The address that won a wheel's prize. */
  email: string | undefined;
  createdAt: string;
}

export interface Prize {
  /** Its place among the wheel's labels. */
  position: number;
  label: string;
  /** Only for a signed-in person who has proven the address. Anyone else gets it by mail. */
  code: string | undefined;
  /** Set when the prize is a free course. */
  course: { id: number; price: number } | undefined;
}
