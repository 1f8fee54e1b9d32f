/**
 * Columns use only what SQLite and PostgreSQL share: times are ISO 8601 text in UTC, flags are 0 or
 * 1, JSON is text, and ids are made by the server.
 */
import type { Kysely } from 'kysely';
import type { AccountTables } from '../accounts/tables.ts';
import type { PromoTables } from '../billing/promo/tables.ts';
import type { BillingTables } from '../billing/tables.ts';
import type { ChatTables } from '../chat/tables.ts';
import type { EventTables } from '../events/tables.ts';
import type { LeadTables } from '../leads/tables.ts';
import type { OutboxTables } from '../outbox/tables.ts';
import type { PublishingTables } from '../publishing/tables.ts';
import type { StaffTables } from '../staff/tables.ts';

export type Tables = AccountTables &
  PromoTables &
  BillingTables &
  ChatTables &
  EventTables &
  LeadTables &
  OutboxTables &
  PublishingTables &
  StaffTables;

export type Database = Kysely<Tables>;
