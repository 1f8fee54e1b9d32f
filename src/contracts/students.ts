/** Students and their courses, for staff. */
import * as v from 'valibot';
import type { CountryCode } from '#src/domain/countries.ts';
import { ADMIN_BASE, type Paged } from './back-office.ts';
import { call, data, json, NO_CONTENT, type Checked } from './call.ts';
import { emailField, emailShapeField, line } from './fields.ts';
import { paging, theirEmail, wholeNumber, yesOrNo } from './query.ts';

export interface StudentCourse {
  id: number;
  name: string;
  /** It has no study address, so the student was told that the school will be in touch. */
  isWaiting: boolean;
  /** The number of the order that pays for it. Null when it was granted, or is free. */
  order: string | null;
}

export interface ListedStudent {
  id: string;
  name: string;
  email: string;
  phone: string | null;
  /** Where the account was made. Its mail is in that country's language. */
  country: CountryCode;
  isProven: boolean;
  courses: StudentCourse[];
  /** The numbers of all their orders, paid or not. */
  orders: string[];
  createdAt: string;
}

const studentFilters = {
  /** Words of a name or an address, or a whole address. It looks in every country. */
  q: line(254),
  courseId: v.optional(wholeNumber),
  waiting: v.optional(yesOrNo),
};
export type StudentFilters = Checked<typeof studentFilters>;

const words = v.optional(v.pipe(v.array(v.pipe(line(120), v.nonEmpty('required'))), v.maxLength(100)), []);

const grantSchema = v.object({
  email: theirEmail(emailShapeField),
  name: line(120),
  courseIds: v.optional(v.pipe(v.array(v.pipe(v.number(), v.safeInteger())), v.maxLength(100)), []),
  webinarSlugs: words,
  tags: words,
  /** Off for an import, of which neither the students nor the learning platform need to hear. */
  notify: v.optional(v.boolean(), true),
});

export const studentCalls = {
  list: call(ADMIN_BASE, 'GET /students', 'manager', {
    query: { ...paging, ...studentFilters },
    reply: json<Paged<ListedStudent>>(),
  }),
  grant: call(ADMIN_BASE, 'POST /enrolments', 'manager', {
    body: grantSchema,
    reply: data<{ userId: string; isNew: boolean; isMailed: boolean }>(201),
  }),
  withdraw: call(ADMIN_BASE, 'DELETE /students/:id/courses/:courseId', 'manager', { reply: NO_CONTENT }),
  sendAccess: call(ADMIN_BASE, 'POST /students/:id/access', 'manager', { reply: NO_CONTENT }),
  correctAddress: call(ADMIN_BASE, 'POST /students/:id/address', 'manager', {
    /** Without `merge`, an address that has an account is refused. */
    body: v.object({ email: theirEmail(emailField), merge: v.optional(v.boolean(), false) }),
    reply: data<{ userId: string; email: string; isMerged: boolean }>(),
  }),
};
