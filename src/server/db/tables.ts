/**
 * Columns use only what SQLite and PostgreSQL share: times are ISO 8601 text in UTC, flags are 0 or
 * 1, JSON is text, and ids are made by the server.
 */
import type { Kysely } from 'kysely';
import type { MailKind } from '#src/contracts/mail.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { BillingTables } from '../billing/tables.ts';
import type { ChatTables } from '../chat/tables.ts';
import type { EventTables } from '../events/tables.ts';
import type { PublishingTables } from '../publishing/tables.ts';
import type { StaffTables } from '../staff/tables.ts';

export interface LeadRow {
  id: string;
  country: CountryCode;
  name: string;
  email: string;
  phone: string;
  consent: 0 | 1;
  form: string;
  source_id: number | null;
  course_id: number | null;
  company: string;
  comment: string;
  tracking: string;
  idempotency_key: string;
  /** A hash of what the visitor entered, by which a repeat is recognised. */
  fingerprint: string;
  /** These two are copies for staff's filters; see leads/lookup.ts. */
  campaign: string;
  search: string;
  created_at: string;
}

export const OUTBOX_STATES = ['pending', 'sent', 'dead'] as const;

export interface OutboxRow {
  id: string;
  channel: string;
  mail_kind: MailKind | null;
  payload: string;
  state: (typeof OUTBOX_STATES)[number];
  attempts: number;
  last_error: string | null;
  due_at: string;
  created_at: string;
}

export interface UserRow {
  id: string;
  email: string;
  name: string;
  phone: string | null;
  /** Null for an account that staff made, until its owner sets a password. */
  password_hash: string | null;
  country: CountryCode;
  created_at: string;
}

interface SessionRow {
  id: string;
  user_id: string;
  refresh_hash: string;
  previous_hash: string | null;
  rotated_at: string;
  expires_at: string;
}

export interface Tables extends BillingTables, EventTables, ChatTables, PublishingTables, StaffTables {
  leads: LeadRow;
  outbox: OutboxRow;
  users: UserRow;
  sessions: SessionRow;
  password_resets: { token_hash: string; user_id: string; expires_at: string };
  user_tags: { user_id: string; tag: string };
  enrolments: { user_id: string; product: string; created_at: string };
  throttles: { key: string; count: number; expires_at: string };
}

export type Database = Kysely<Tables>;
