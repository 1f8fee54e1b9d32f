/** The follow-up mails, for staff. */
import * as v from 'valibot';
import type { Locale } from '#src/domain/countries.ts';
import type { FollowUpKind } from '#src/domain/follow-ups.ts';
import { ADMIN_BASE, MAX_REPORT_DAYS } from './back-office.ts';
import { call, data, NO_CONTENT } from './call.ts';
import { line, paragraph } from './fields.ts';
import { wholeNumber } from './query.ts';

export interface Wording {
  subject: string;
  text: string;
}

export interface FollowUpText extends Wording {
  locale: Locale;
  isEdited: boolean;
  /** Those that it may use, with their braces. */
  placeholders: string[];
}

export interface FollowUp {
  kind: FollowUpKind;
  isOn: boolean;
  /** One for each of the school's languages, the chosen country's first. */
  texts: FollowUpText[];
}

export interface Recovery {
  sent: number;
  orders: number;
  /** Less refunds. */
  revenue: number;
}

export interface Recovered {
  total: Recovery;
  kinds: Record<FollowUpKind, Recovery>;
}

const wording = v.object(
  {
    subject: v.pipe(line(150), v.nonEmpty('required')),
    text: v.pipe(paragraph(2000), v.nonEmpty('required')),
  },
  'required',
);

export const followUpCalls = {
  list: call(ADMIN_BASE, 'GET /follow-ups', 'manager', { reply: data<FollowUp[]>() }),
  recovered: call(ADMIN_BASE, 'GET /follow-ups/recovered', 'manager', {
    query: { days: v.optional(v.pipe(wholeNumber, v.minValue(1), v.maxValue(MAX_REPORT_DAYS)), '30') },
    reply: data<Recovered>(),
  }),
  setOn: call(ADMIN_BASE, 'PATCH /follow-ups/:kind', 'manager', {
    body: v.object({ isOn: v.boolean() }, 'required'),
    reply: NO_CONTENT,
  }),
  saveText: call(ADMIN_BASE, 'PUT /follow-ups/:kind/texts/:locale', 'manager', {
    body: wording,
    reply: NO_CONTENT,
  }),
  restoreText: call(ADMIN_BASE, 'DELETE /follow-ups/:kind/texts/:locale', 'manager', {
    reply: data<Wording>(),
  }),
  preview: call(ADMIN_BASE, 'POST /follow-ups/:kind/texts/:locale/preview', 'manager', {
    body: wording,
    isAutomatic: true,
    /** Text with a mistake has no mail. That is no refusal, since it is still being typed. */
    reply: data<{ mail: { subject: string; html: string } | null; mistakes: Partial<Wording> }>(),
  }),
  trial: call(ADMIN_BASE, 'POST /follow-ups/:kind/texts/:locale/trial', 'manager', {
    body: wording,
    /** `isKept`: no mail server is set, so it is only kept for staff to read. */
    reply: data<{ to: string; isKept: boolean }>(),
  }),
};
