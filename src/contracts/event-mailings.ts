/** What staff write to an event's attendees. */
import * as v from 'valibot';
import { ADMIN_BASE, type Paged } from './back-office.ts';
import { call, data, json } from './call.ts';
import { line, paragraph } from './fields.ts';
import { paging } from './query.ts';

/** `registered` is everyone with a place, and `absent` those of them who did not come. */
export const MAILING_AUDIENCES = ['registered', 'came', 'absent', 'waitlisted'] as const;
export type MailingAudience = (typeof MAILING_AUDIENCES)[number];

export const MAX_MAILING = { subject: 150, text: 5000 };

export interface MailingText {
  subject: string;
  text: string;
}

export interface Mailing extends MailingText {
  id: string;
  audience: MailingAudience;
  /** The staff member, as the audit log names them. */
  actor: string;
  recipients: number;
  /** Those whose mail has gone to the outbox, and those whose mail has yet to. */
  queued: number;
  waiting: number;
  createdAt: string;
}

const audience = v.picklist(MAILING_AUDIENCES);
const draft = { subject: line(MAX_MAILING.subject), text: paragraph(MAX_MAILING.text) };
const written = {
  subject: v.pipe(draft.subject, v.nonEmpty('required')),
  text: v.pipe(draft.text, v.nonEmpty('required')),
};

export const mailingCalls = {
  list: call(ADMIN_BASE, 'GET /events/:slug/mailings', 'manager', {
    query: paging,
    reply: json<Paged<Mailing>>(),
  }),
  count: call(ADMIN_BASE, 'GET /events/:slug/mailings/recipients', 'manager', {
    query: { audience },
    reply: data<{ recipients: number; declined: number }>(),
  }),
  preview: call(ADMIN_BASE, 'POST /events/:slug/mailings/preview', 'manager', {
    body: v.object(draft),
    reply: data<{ html: string }>(),
    isAutomatic: true,
  }),
  /** To whoever asks for it. */
  trial: call(ADMIN_BASE, 'POST /events/:slug/mailings/trial', 'manager', {
    body: v.object(written),
    reply: data<{ to: string }>(202),
  }),
  send: call(ADMIN_BASE, 'POST /events/:slug/mailings', 'manager', {
    body: v.object({ ...written, audience }, 'required'),
    reply: data<Mailing>(202),
  }),
};
