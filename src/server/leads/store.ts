import { hash, randomUUID } from 'node:crypto';
import type { LeadFields } from '#src/contracts/leads.ts';
import { NOT_SET, SALE_FIELDS } from '#src/contracts/tracking.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { inSharedCommit } from '../db/shared-commit.ts';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { enqueue } from '../outbox/queue.ts';
import { leadMessages } from './delivery.ts';
import { lookupColumns } from './lookup.ts';
import type { LeadRow } from './tables.ts';

export interface NewLead {
  country: CountrySettings;
  fields: LeadFields;
  tracking: Record<string, string>;
  idempotencyKey: string | undefined;
}

const WINDOW_MS = 10 * 60_000;
const MAX_PER_EMAIL_IN_WINDOW = 10;

function rowOf({ country, fields, tracking, idempotencyKey }: NewLead, now: Date): LeadRow {
  const fingerprint = hash(
    'sha256',
    JSON.stringify([country.code, fields, ...SALE_FIELDS.flatMap((name) => tracking[name] ?? [])]),
    'base64url',
  );
  return {
    ...fields,
    ...lookupColumns(fields, tracking),
    id: randomUUID(),
    country: country.code,
    consent: fields.consent ? 1 : 0,
    source_id: fields.source_id ?? null,
    course_id: fields.course_id ?? null,
    tracking: JSON.stringify(tracking),
    // A form without scripts sends no key. This one makes its double tap collide in the database.
    idempotency_key: idempotencyKey ?? `${fingerprint}@${Math.floor(now.getTime() / WINDOW_MS)}`,
    fingerprint,
    created_at: now.toISOString(),
  };
}

/** False when the lead's key is already taken. */
async function insertOnce(
  db: Database,
  { country, tracking }: NewLead,
  row: LeadRow,
  now: Date,
): Promise<boolean> {
  const inserted = await db
    .insertInto('leads')
    .values(row)
    .onConflict((conflict) => conflict.columns(['country', 'idempotency_key']).doNothing())
    .returning('id')
    .executeTakeFirst();
  if (inserted) await enqueue(db, leadMessages(country, row, tracking), now);
  return Boolean(inserted);
}

async function storeOnce(db: Database, lead: NewLead, now: Date): Promise<string> {
  const row = rowOf(lead, now);
  const recent = await db
    .selectFrom('leads')
    .select(['id', 'fingerprint'])
    .where('email', '=', row.email)
    .where('created_at', '>', new Date(now.getTime() - WINDOW_MS).toISOString())
    .execute();

  const twin = recent.find(({ fingerprint }) => fingerprint === row.fingerprint);
  // A program's new key means a new lead. A person who reloads and types the same again means no such thing.
  const isFromPerson = !lead.idempotencyKey || lead.tracking.UserTimestamp !== NOT_SET;
  if (twin && isFromPerson) return twin.id;

  if (recent.length < MAX_PER_EMAIL_IN_WINDOW && (await insertOnce(db, lead, row, now))) return row.id;

  const first = await db
    .selectFrom('leads')
    .select(['id', 'fingerprint'])
    .where('country', '=', row.country)
    .where('idempotency_key', '=', row.idempotency_key)
    .executeTakeFirst();
  if (!first) throw new Refusal('tooManyRequests', { retryAfterSeconds: WINDOW_MS / 1000 });
  if (first.fingerprint !== row.fingerprint) throw new Refusal('keyReused');
  return first.id;
}

/** Commits the lead with its messages and gives its id. A repeat stores nothing and gives the first one's id. */
export function saveLead(db: Database, lead: NewLead, now: Date): Promise<string> {
  return inSharedCommit(db, (transaction) => storeOnce(transaction, lead, now));
}
