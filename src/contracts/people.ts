import * as v from 'valibot';
import { ADMIN_BASE } from './back-office.ts';
import { call, data, NO_CONTENT } from './call.ts';
import { emailShapeField } from './fields.ts';
import { theirEmail } from './query.ts';

/** The parts of a person's export. */
export type RecordKind =
  | 'contact'
  | 'leads'
  | 'accounts'
  | 'orders'
  | 'prizes'
  | 'chatMessages'
  | 'registrations'
  | 'feedback'
  | 'followUps'
  | 'mailChoices'
  | 'unsentMessages'
  | 'mailLog'
  | 'keptMail';
export type PersonalRecords = Partial<
  Record<Exclude<RecordKind, 'contact'>, object[]> & {
    accounts: AccountRecord[];
    contact: { email: string }[];
  }
>;

/** The part of an exported account that the back office reads. */
export interface AccountRecord {
  enrolments: { product: string }[];
}

/** In a body, because an address in a path would end up in proxies' logs. */
const body = v.object({ email: theirEmail(emailShapeField) });

export const peopleCalls = {
  export: call(ADMIN_BASE, 'POST /people/export', 'administrator', { body, reply: data<PersonalRecords>() }),
  erase: call(ADMIN_BASE, 'POST /people/erase', 'administrator', { body, reply: NO_CONTENT }),
};
