/** What staff see of the messages on their way out. */
import * as v from 'valibot';
import { ADMIN_BASE, OUTBOX_STATES, type Delivery, type Paged } from './back-office.ts';
import { call, data, FILE, json } from './call.ts';
import { line } from './fields.ts';
import type { MailKind } from './mail.ts';
import { paging } from './query.ts';

export interface OutboxMessage {
  id: string;
  channel: string;
  /** Null for a CRM's message, and for mail that an earlier version queued. */
  mailKind: MailKind | null;
  state: Delivery;
  isUrgent: boolean;
  /** Empty once it is sent, when the outbox forgets the content. */
  recipient: string;
  attempts: number;
  lastError: string | null;
  dueAt: string;
  expiresAt: string | null;
  createdAt: string;
}

export const RECEIVERS = ['mail', 'crm', 'ads'] as const;
export type Receiver = (typeof RECEIVERS)[number];

/** How long the outbox keeps a message that is over and done with. */
export const KEPT_DAYS = 30;
/** How long the first screen tells of mail that did not go. */
export const WARNING_DAYS = 7;

/** What the first screen warns of. */
export interface OutboxWarnings {
  /** Messages that wait for a receiver that is failing. */
  stuck: { to: Receiver; count: number; since: string; lastError: string }[];
  /** Given up on, until staff send them again. */
  deadForCrm: number;
  deadMail: number;
  expiredMail: number;
  /** Requests come through a proxy while TRUST_PROXY_HOPS is unset. */
  isProxyUncounted: boolean;
}

/** A mail that was kept because no SMTP server is set. */
export interface KeptMail {
  id: string;
  to: string;
  subject: string;
  text: string;
  createdAt: string;
}

const reply = data<{ replayed: number }>();

export const outboxCalls = {
  list: call(ADMIN_BASE, 'GET /outbox', 'manager', {
    query: {
      ...paging,
      state: v.optional(v.picklist(OUTBOX_STATES)),
      channel: line(60),
      to: v.optional(v.picklist(RECEIVERS)),
    },
    reply: json<Paged<OutboxMessage>>(),
  }),
  warnings: call(ADMIN_BASE, 'GET /outbox/warnings', 'manager', { reply: data<OutboxWarnings>() }),
  countOlderLeads: call(ADMIN_BASE, 'GET /outbox/older-leads', 'manager', {
    reply: data<{ count: number }>(),
  }),
  sendOlderLeads: call(ADMIN_BASE, 'POST /outbox/older-leads', 'manager', {
    reply: data<{ queued: number }>(),
  }),
  replayAll: call(ADMIN_BASE, 'POST /outbox/replay', 'manager', { reply }),
  replay: call(ADMIN_BASE, 'POST /outbox/:id/replay', 'manager', { reply }),
};

/** A kept mail may hold a password link, so reading one is audited. */
export const mailCalls = {
  names: call(ADMIN_BASE, 'GET /mail', 'administrator', { query: paging, reply: json<Paged<string>>() }),
  mailbox: call(ADMIN_BASE, 'GET /mailbox', 'administrator', {
    query: paging,
    reply: json<Paged<KeptMail>>(),
    isExport: true,
  }),
  file: call(ADMIN_BASE, 'GET /mail/:name', 'administrator', { reply: FILE, isExport: true }),
};
