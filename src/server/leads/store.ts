import { hash, randomUUID } from 'node:crypto';
import { creditOfLead } from '#src/contracts/attribution.ts';
import type { LeadFields } from '#src/contracts/leads.ts';
import { NOT_SET, SALE_FIELDS } from '#src/contracts/tracking.ts';
import type { ConsentRecord } from '#src/domain/consent-record.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { campaignOf } from '#src/contracts/complete-tracking.ts';
import { foldText } from '#src/domain/text.ts';
import { inSharedCommit } from '../db/shared-commit.ts';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { enqueue } from '../outbox/queue.ts';
import type { SentAnswer } from './answers.ts';
import { leadMessages } from './delivery.ts';
import type { LeadRow } from './tables.ts';

/** PostgreSQL refuses an index entry over 2,700 bytes. */
const MAX_SEARCH_LENGTH = 400;

/** The copies by which staff find a lead without reading every row. */
export function lookupColumns(
  { name, email, phone, company }: Pick<LeadRow, 'name' | 'email' | 'phone' | 'company'>,
  tracking: Record<string, string>,
): Pick<LeadRow, 'campaign' | 'search'> {
  return {
    campaign: campaignOf(tracking),
    search: foldText([phone, email, name, company].join(' ')).slice(0, MAX_SEARCH_LENGTH),
  };
}

export interface NewLead {
  country: CountrySettings;
  fields: LeadFields;
  answers?: SentAnswer[];
  /** What the live content makes of it. That may change between two tries, so a repeat is known by what was sent. */
  filed?: Partial<Pick<LeadRow, 'form' | 'source_id' | 'answers' | 'comment'>>;
  tracking: Record<string, string>;
  idempotencyKey: string | undefined;
  /** Absent when no form was shown. */
  consent?: ConsentRecord;
  /** Under one key, a higher revision replaces a lower one. */
  revision?: number | undefined;
}

const WINDOW_MS = 10 * 60_000;
/** To the CRM and to two marketing tools. */
const MAX_MESSAGES = 3;
const MAX_PER_EMAIL_IN_WINDOW = 10;

function rowOf(lead: NewLead, now: Date): LeadRow {
  const { country, fields, tracking, idempotencyKey, consent, revision, answers = [], filed } = lead;
  const fingerprint = hash(
    'sha256',
    JSON.stringify([
      country.code,
      fields,
      ...SALE_FIELDS.flatMap((name) => tracking[name] ?? []),
      ...answers,
    ]),
    'base64url',
  );
  return {
    ...fields,
    source_id: fields.source_id ?? null,
    answers: null,
    ...filed,
    ...lookupColumns(fields, tracking),
    // Someone who has come back by themselves is still the lead of their last ad.
    ...(tracking.last_touch && {
      campaign: creditOfLead({ tracking, createdAt: now.toISOString() }).last.campaign,
    }),
    id: randomUUID(),
    country: country.code,
    consent: fields.consent ? 1 : 0,
    consent_record: consent ? JSON.stringify(consent) : null,
    revision: revision ?? null,
    replaces: null,
    to_gather: 'new',
    corrects: null,
    course_id: fields.course_id ?? null,
    tracking: JSON.stringify(tracking),
    // A form without scripts sends no key. This one makes its double tap collide in the database.
    idempotency_key: idempotencyKey ?? `${fingerprint}@${Math.floor(now.getTime() / WINDOW_MS)}`,
    fingerprint,
    created_at: now.toISOString(),
  };
}

/** False when the lead's key is already taken. */
async function insertOnce(db: Database, { country, tracking }: NewLead, row: LeadRow): Promise<boolean> {
  const inserted = await db
    .insertInto('leads')
    .values(row)
    .onConflict((conflict) => conflict.columns(['country', 'idempotency_key']).doNothing())
    .returning('id')
    .executeTakeFirst();
  if (!inserted) return false;

  const messages = leadMessages(country, row, tracking).map((message, index) => ({
    ...message,
    id: message.id ?? `${row.id}-${index}`,
  }));
  await enqueue(db, messages, new Date(row.created_at));
  return true;
}

/** Takes back the messages about a lead that have not gone. True if the CRM has not been tried with it. */
async function withdrawMessages(db: Database, id: string): Promise<boolean> {
  const ids = [id, ...Array.from({ length: MAX_MESSAGES }, (_, index) => `${id}-${index}`)];
  const withdrawn = await db
    .deleteFrom('outbox')
    .where('id', 'in', ids)
    .where('state', '!=', 'sent')
    .returning(['id', 'attempts'])
    .execute();
  return withdrawn.some((message) => message.id === id && message.attempts === 0);
}

/** For a key that is taken: a repeat changes nothing, and of revisions in any order the highest stays. */
async function storeRevision(db: Database, lead: NewLead, row: LeadRow): Promise<string | undefined> {
  const stored = await db
    .selectFrom('leads')
    .select(['id', 'revision', 'replaces', 'fingerprint'])
    .where('country', '=', row.country)
    .where('idempotency_key', '=', row.idempotency_key)
    .executeTakeFirst();
  if (!stored) return undefined;

  const { revision } = row;
  const isSame = stored.fingerprint === row.fingerprint;
  if (!revision || !stored.revision || revision === stored.revision) {
    if (!isSame) throw new Refusal('keyReused');
    return stored.id;
  }
  if (revision < stored.revision) return stored.id;
  if (isSame) {
    await db
      .updateTable('leads')
      .set({ revision })
      .where('id', '=', stored.id)
      .where('revision', '<', revision)
      .execute();
    return stored.id;
  }

  // The correction gets an id of its own, since a CRM drops a message whose id it has seen.
  const removed = await db.deleteFrom('leads').where('id', '=', stored.id).returningAll().executeTakeFirst();
  if (removed) {
    const { email, name, phone } = removed;
    const corrects = removed.to_gather ? removed.corrects : JSON.stringify({ email, name, phone });
    const replaces = (await withdrawMessages(db, stored.id)) ? stored.replaces : stored.id;
    if (await insertOnce(db, lead, { ...row, replaces, corrects })) return row.id;
  }
  // Another server was correcting it too.
  return storeRevision(db, lead, row);
}

async function storeOnce(db: Database, lead: NewLead, now: Date): Promise<string> {
  const row = rowOf(lead, now);
  const recent = await db
    .selectFrom('leads')
    .select(['id', 'fingerprint', 'tracking'])
    .where('email', '=', row.email)
    .where('created_at', '>', new Date(now.getTime() - WINDOW_MS).toISOString())
    // Rows from a clock that ran fast would otherwise count until their time came.
    .where('created_at', '<', new Date(now.getTime() + WINDOW_MS).toISOString())
    .execute();

  const duplicate = recent.find(({ fingerprint }) => fingerprint === row.fingerprint);
  // A program's new key means a new lead. A person who reloads and types the same again means no such thing.
  const isFromPerson = !lead.idempotencyKey || lead.tracking.UserTimestamp !== NOT_SET;
  const isCorrection = (lead.revision ?? 1) > 1;
  if (duplicate && isFromPerson && !isCorrection) return duplicate.id;

  // Counted by sender too, or a stranger could use up an address's leads and so block its owner's checkout.
  const fromSender = recent.filter(
    ({ tracking }) => (JSON.parse(tracking) as NewLead['tracking']).ClientIP === lead.tracking.ClientIP,
  );
  if (fromSender.length < MAX_PER_EMAIL_IN_WINDOW && (await insertOnce(db, lead, row))) return row.id;

  const id = await storeRevision(db, lead, row);
  if (!id) throw new Refusal('tooManyRequests', { retryAfterSeconds: WINDOW_MS / 1000 });
  return id;
}

/** Commits the lead with its messages and gives its id. A repeat stores nothing and gives the first one's id. */
export function saveLead(db: Database, lead: NewLead, now: Date): Promise<string> {
  return inSharedCommit(db, (transaction) => storeOnce(transaction, lead, now));
}
