/** The worker's reads and writes. Those that it makes for each message cost the same however many wait. */
import { sql } from 'kysely';
import type { Database } from '../db/tables.ts';
import { logMail } from './mail-log.ts';
import { recipientOf } from './queue.ts';
import type { OutboxRow } from './tables.ts';

/** Longer than any attempt, so that only the messages of a server that died are taken twice. */
const LEASE_MS = 90_000;
const FIRST_RETRY_MS = 5000;
const LONGEST_RETRY_MS = { ordinary: 60 * 60_000, urgent: 60_000 };
/** A message is given up on once it has had both. */
export const MAX_ATTEMPTS = 64;
const LEAST_TRYING_MS = 48 * 60 * 60_000;

/** The messages that wait for one another: a channel's urgent ones, or its others. */
export type Queue = Pick<OutboxRow, 'channel' | 'is_urgent'>;

export interface Failure {
  /** It holds no personal data. */
  reason: string;
  /** The receiver refused this very message, so trying again cannot help. */
  isFinal: boolean;
}

function after(now: Date, ms: number): string {
  return new Date(now.getTime() + ms).toISOString();
}

/** Hops along the index from one channel to the next, where `distinct` would read every waiting row. */
export async function dueQueues(db: Database, now: Date): Promise<Queue[]> {
  const { rows } = await sql<Queue>`
    with recursive waiting (channel) as (
      select min(channel) from outbox where state = 'pending'
      union all
      select (select min(channel) from outbox where state = 'pending' and channel > waiting.channel)
      from waiting where channel is not null
    )
    select channel, is_urgent
    from waiting, (select 1 as is_urgent union all select 0) as pace
    where (
      select min(due_at) from outbox
      where state = 'pending' and channel = waiting.channel and is_urgent = pace.is_urgent
    ) <= ${now.toISOString()}
    order by is_urgent desc`.execute(db);
  return rows;
}

export function claim(db: Database, queue: Queue, count: number, now: Date): Promise<OutboxRow[]> {
  const oldest = db
    .selectFrom('outbox')
    .select('id')
    .where((row) => row.and({ state: 'pending', channel: queue.channel, is_urgent: queue.is_urgent }))
    .where('due_at', '<=', now.toISOString())
    .orderBy('due_at')
    .limit(count);
  return (
    db
      .updateTable('outbox')
      .set((row) => ({ due_at: after(now, LEASE_MS), attempts: row('attempts', '+', 1) }))
      .where('id', 'in', oldest)
      // Said again, because PostgreSQL rechecks only these after waiting for another server's claim.
      // As a `case`, or a planner may take them for the way in, and read the whole backlog.
      .where(sql<boolean>`case when state = 'pending' then due_at <= ${now.toISOString()} end`)
      .returningAll()
      .execute()
  );
}

async function change(db: Database, { id }: OutboxRow, changes: Partial<OutboxRow>): Promise<void> {
  await db.updateTable('outbox').set(changes).where('id', '=', id).execute();
}

/** Ends a lease early, so that another server need not wait to try. */
export function handBack(db: Database, message: OutboxRow, now: Date): Promise<void> {
  return change(db, message, { due_at: now.toISOString() });
}

/** The payload goes too: it is a second copy of personal data. */
export async function markSent(db: Database, message: OutboxRow, now: Date): Promise<void> {
  await change(db, message, { state: 'sent', payload: '{}', last_error: null, due_at: now.toISOString() });
  await logMail(db, message, now);
}

/** Only the recipient stays, so that staff can see who went without. */
export async function markExpired(db: Database, message: OutboxRow, now: Date): Promise<void> {
  const payload = JSON.stringify({ to: recipientOf(message) });
  const attempts = message.attempts - 1;
  await change(db, message, { state: 'expired', payload, attempts, due_at: now.toISOString() });
  await logMail(db, message, now);
}

export async function withdraw(db: Database, { id }: OutboxRow): Promise<void> {
  await db.deleteFrom('outbox').where('id', '=', id).execute();
}

function nextAttempt({ attempts, is_urgent, expires_at }: OutboxRow, now: Date): string {
  const longest = LONGEST_RETRY_MS[is_urgent ? 'urgent' : 'ordinary'];
  const wait = Math.min(FIRST_RETRY_MS * 2 ** (attempts - 1), longest);
  // The jitter keeps a backlog from arriving all at once at a service that has just come back.
  const due = after(now, wait * (0.75 + Math.random() / 4));
  return expires_at && expires_at < due ? expires_at : due;
}

export async function markFailed(
  db: Database,
  message: OutboxRow,
  failure: Failure,
  now: Date,
): Promise<OutboxRow['state']> {
  const isSpent = message.attempts >= MAX_ATTEMPTS && message.created_at <= after(now, -LEAST_TRYING_MS);
  const state = failure.isFinal || isSpent ? 'dead' : 'pending';
  await db
    .updateTable('outbox')
    .set({ state, last_error: failure.reason, due_at: nextAttempt(message, now) })
    .where('id', '=', message.id)
    .where('state', '=', 'pending')
    .execute();
  if (state === 'dead') await logMail(db, message, now);
  return state;
}

/** Makes every waiting message due, except those that some server may be sending now. */
export async function endWaits(db: Database, beingSent: string[], now: Date): Promise<void> {
  const waiting = db
    .updateTable('outbox')
    .set({ due_at: now.toISOString() })
    .where('state', '=', 'pending')
    .where('due_at', '>', now.toISOString())
    .where((row) => row.or([row('attempts', '=', 0), row('due_at', '>', after(now, 2 * LEASE_MS))]));
  await (beingSent.length ? waiting.where('id', 'not in', beingSent) : waiting).execute();
}
