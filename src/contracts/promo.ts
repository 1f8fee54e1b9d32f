/** Promo codes for staff. */
import * as v from 'valibot';
import { COURSE_TYPES } from '#src/domain/catalogue-filter.ts';
import { MAX_CODE_LENGTH, normaliseCode, type PromoRules } from '#src/domain/promo-codes.ts';
import { ADMIN_BASE, type Paged } from './back-office.ts';
import { call, data, json } from './call.ts';
import { courseIds, line } from './fields.ts';
import { MAX_INTEGER, paging, typedDate, whole } from './query.ts';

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
    startsAt: typedDate,
    expiresAt: typedDate,
  },
  'required',
);

export interface PromoCode extends PromoRules {
  /** How many of `used` are held by orders that are not paid yet. */
  held: number;
  /** What a buyer finds at this moment. `held` means that unpaid orders hold all the uses that are left. */
  state: 'usable' | 'held' | 'inactive' | 'notStarted' | 'expired' | 'exhausted';
  /** The address that won a wheel's prize. */
  email: string | undefined;
  createdAt: string;
}

export const promoCalls = {
  list: call(ADMIN_BASE, 'GET /promo-codes', 'manager', {
    query: { ...paging, q: line(254) },
    reply: json<Paged<PromoCode>>(),
  }),
  create: call(ADMIN_BASE, 'POST /promo-codes', 'manager', {
    body: promoCodeSchema,
    reply: data<PromoCode>(201),
  }),
  setActive: call(ADMIN_BASE, 'PATCH /promo-codes/:code', 'manager', {
    body: v.object({ active: v.boolean() }, 'required'),
    reply: data<PromoCode>(),
  }),
};
