/**
 * Columns use only what SQLite and PostgreSQL share: times are ISO 8601 text in UTC, flags are 0 or
 * 1, JSON is text, and ids are made by the server.
 */
import type { Kysely } from 'kysely';
import type { CountryCode } from '#src/domain/countries.ts';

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
  created_at: string;
}

export interface Tables {
  leads: LeadRow;
}

export type Database = Kysely<Tables>;
