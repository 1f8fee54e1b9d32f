/** The calls behind /account. All but the first are refused until the address is proven. */
import * as v from 'valibot';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Progress } from '#src/domain/event-status.ts';
import { newPassword } from './account-forms.ts';
import { LMS_BASE } from './accounts.ts';
import { call, data } from './call.ts';
import type { AttendeeStatus } from './events.ts';
import { line, nameField } from './fields.ts';
import type { OrderView } from './orders.ts';
import type { PersonalRecords } from './people.ts';
import type { RefundStanding } from './refund-requests.ts';

/** For how long a log-in stands in for the password. */
export const RECENT_LOGIN_MINUTES = 30;

/** What a person may turn down. Access, payments and changes to an event are always mailed. */
export interface MailChoices {
  marketing: boolean;
  reminders: boolean;
}

/** A course that was bought on another country's site, with that site's addresses. */
export interface CourseAbroad {
  id: number;
  country: CountryCode;
  name: string;
  studyUrl: string | null;
  pageUrl: string | null;
}

export interface OwnEvent {
  id: number;
  country: CountryCode;
  name: string;
  /** Of the topic that is live or next, or else of the last. */
  start: string;
  timeZone: string;
  stage: Progress['stage'];
  status: AttendeeStatus;
  hasRecording: boolean;
  /** Null once the site no longer has it. */
  url: string | null;
}

/** Dates are DD.MM.YYYY in the order's country. */
export interface OwnOrder extends OrderView {
  country: CountryCode;
  date: string;
  /** Its own page, on its own country's site. */
  url: string;
  timeZone: string;
  buyer: { name: string; email: string };
  seller: { name: string; legalEntity: string; address: string };
  /** The money that came in, whether or not it has gone back since. */
  payments: { id: string; part: number; date: string; amount: number }[];
  chargedBack: number;
  /** What the school has of it now. */
  held: number;
  /** Its courses open only with the last of several parts. */
  opensWithLastPart: boolean;
  refund: RefundStanding;
}

/** The lists are empty until the address is proven. */
export interface OwnAccount {
  email: string;
  name: string;
  phone: string | null;
  isProven: boolean;
  hasPassword: boolean;
  isLoginRecent: boolean;
  mail: MailChoices;
  coursesAbroad: CourseAbroad[];
  events: OwnEvent[];
  orders: OwnOrder[];
}

/** Erasing now would leave a debt, or a refund, with nobody to answer to. */
export function obstacleToErasure(orders: OwnOrder[]): 'stillPaying' | 'awaitsRefund' | undefined {
  if (orders.some(({ refund }) => refund.request?.status === 'waiting')) return 'awaitsRefund';
  const isOwing = orders.some(
    ({ status, parts }) => status === 'open' && parts.some((part) => part.status === 'paid'),
  );
  return isOwing ? 'stillPaying' : undefined;
}

const typedPassword = v.pipe(v.optional(v.string(), ''), v.maxLength(200, 'wrongLength'));

export const detailsSchema = v.object({ name: nameField, phone: line(40) });
export const passwordSchema = v.object({ current: typedPassword, password: newPassword });
export const erasureSchema = v.object({ current: typedPassword });

const done = data<object>();

export const getAccount = call(LMS_BASE, 'GET /users/self/account', 'account', { reply: data<OwnAccount>() });
export const saveDetails = call(LMS_BASE, 'PUT /users/self/details', 'account', {
  body: detailsSchema,
  reply: done,
});
export const savePassword = call(LMS_BASE, 'PUT /users/self/password', 'account', {
  body: passwordSchema,
  reply: done,
});
export const saveMailChoices = call(LMS_BASE, 'PUT /users/self/mail-choices', 'account', {
  body: v.object({ marketing: v.boolean(), reminders: v.boolean() }),
  reply: done,
});
export const getOwnData = call(LMS_BASE, 'GET /users/self/data', 'account', {
  reply: data<PersonalRecords>(),
});
/** The body names the address, so that no empty or stray request erases anyone. */
export const eraseOwnData = call(LMS_BASE, 'POST /users/self/erasure', 'account', {
  body: v.object({ ...erasureSchema.entries, email: line(254) }),
  reply: done,
});
