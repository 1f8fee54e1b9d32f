/** The outbox table. `due_at` is both a message's next attempt and, while it is being sent, its lease. */
import { randomUUID } from 'node:crypto';
import type { MailKind } from '#src/contracts/mail.ts';
import type { Database } from '../db/tables.ts';
import type { OutboxRow } from './tables.ts';

const BATCH_SIZE = 10;
/** Longer than any attempt, so that only the messages of a server that died are taken twice. */
const LEASE_MS = 90_000;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = 60 * 60_000;
/** About two days of trying. */
export const MAX_ATTEMPTS = 64;

export interface NewMessage {
  /** The receiver sees it on every attempt, and can drop repeats by it. */
  id?: string;
  /** Messages of one channel share a receiver, and one channel never holds up another. */
  channel: string;
  mailKind?: MailKind;
  payload: object;
}

export interface Failure {
  reason: string;
  /** Trying again cannot help, until someone mends a setting and replays the message. */
  isFinal: boolean;
}

function after(now: Date, ms: number): string {
  return new Date(now.getTime() + ms).toISOString();
}

/** Call it in the transaction that stores whatever the messages are about. */
export async function enqueue(db: Database, messages: NewMessage[], now: Date): Promise<void> {
  if (!messages.length) return;
  const rows = messages.map(({ id = randomUUID(), channel, mailKind, payload }): OutboxRow => ({
    id,
    channel,
    mail_kind: mailKind ?? null,
    payload: JSON.stringify(payload),
    state: 'pending',
    attempts: 0,
    last_error: null,
    due_at: now.toISOString(),
    created_at: now.toISOString(),
  }));
  await db.insertInto('outbox').values(rows).execute();
}

export async function dueChannels(db: Database, now: Date): Promise<string[]> {
  const rows = await db
    .selectFrom('outbox')
    .select('channel')
    .distinct()
    .where('state', '=', 'pending')
    .where('due_at', '<=', now.toISOString())
    .execute();
  return rows.map(({ channel }) => channel);
}

export function claim(db: Database, channel: string, now: Date): Promise<OutboxRow[]> {
  const oldest = db
    .selectFrom('outbox')
    .select('id')
    .where('state', '=', 'pending')
    .where('due_at', '<=', now.toISOString())
    .where('channel', '=', channel)
    .orderBy('due_at')
    .limit(BATCH_SIZE);
  return (
    db
      .updateTable('outbox')
      .set((row) => ({ due_at: after(now, LEASE_MS), attempts: row('attempts', '+', 1) }))
      .where('id', 'in', oldest)
      // Said again, because PostgreSQL rechecks only these after waiting for another server's claim.
      .where('state', '=', 'pending')
      .where('due_at', '<=', now.toISOString())
      .returningAll()
      .execute()
  );
}

/** Ends a lease early, so that another server need not wait to try. */
export async function handBack(db: Database, { id }: OutboxRow, now: Date): Promise<void> {
  await db.updateTable('outbox').set({ due_at: now.toISOString() }).where('id', '=', id).execute();
}

/** The payload goes too: it is a second copy of personal data, and may hold a password link. */
export async function markSent(db: Database, { id }: OutboxRow): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ state: 'sent', payload: '{}', last_error: null })
    .where('id', '=', id)
    .execute();
}

export async function markFailed(
  db: Database,
  { id, attempts }: OutboxRow,
  failure: Failure,
  now: Date,
): Promise<OutboxRow['state']> {
  const state = failure.isFinal || attempts >= MAX_ATTEMPTS ? 'dead' : 'pending';
  // The jitter keeps a backlog from arriving all at once at a service that has just come back.
  const wait = Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), LONGEST_RETRY_MS) * (0.75 + Math.random() / 4);
  await db
    .updateTable('outbox')
    .set({ state, last_error: failure.reason, due_at: after(now, wait) })
    .where('id', '=', id)
    .where('state', '=', 'pending')
    .execute();
  return state;
}

/** Gives one dead message, or all of them, a fresh start. Returns how many there were. */
export async function replay(db: Database, now: Date, id?: string): Promise<number> {
  const dead = db
    .updateTable('outbox')
    .set({ state: 'pending', attempts: 0, due_at: now.toISOString() })
    .where('state', '=', 'dead');
  const { numUpdatedRows } = await (id ? dead.where('id', '=', id) : dead).executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}
