/** The first steps of a school: what `vereda check` finds, and trials of its payments and mail. */
import * as v from 'valibot';
import type { CountryCode } from '#src/domain/countries.ts';
import { ADMIN_BASE, type Delivery } from './back-office.ts';
import { call, data } from './call.ts';
import { emailShapeField } from './fields.ts';

export type GapCause =
  | 'name'
  | 'contact'
  | 'privacy'
  | 'study'
  | 'sample'
  | 'sandbox'
  | 'paymentKeys'
  | 'mail'
  | 'domain'
  | 'server'
  | 'release'
  | 'unknownId'
  | 'broken';

/** One thing that stands between a school and production. */
export interface Gap {
  cause: GapCause;
  /** For whoever hosts the site, in English: a place, then what to do there. */
  line: string;
  country?: CountryCode;
}

export type PaymentTrial =
  | 'works'
  | 'notChosen'
  | 'sandbox'
  | 'outside'
  | 'noKeys'
  | 'noDomain'
  | 'testKeys'
  | 'wrongKeys'
  | 'refused'
  | 'unreachable';

export interface MailTrial {
  state: Delivery;
  lastError: string | null;
  /** No mail server is set, so the mail is only kept for staff to read. */
  isKept: boolean;
}

export const guideCalls = {
  gaps: call(ADMIN_BASE, 'GET /guide', 'administrator', { reply: data<Gap[]>() }),
  /** Asks the provider for a payment page, as a buyer's order would. Nothing is charged or stored. */
  tryPayments: call(ADMIN_BASE, 'POST /guide/payment-trial', 'administrator', {
    reply: data<PaymentTrial>(),
  }),
  tryMail: call(ADMIN_BASE, 'POST /guide/mail-trials', 'administrator', {
    body: v.object({ to: emailShapeField }),
    reply: data<{ id: string }>(202),
  }),
  mailTrial: call(ADMIN_BASE, 'GET /guide/mail-trials/:id', 'administrator', { reply: data<MailTrial>() }),
};
