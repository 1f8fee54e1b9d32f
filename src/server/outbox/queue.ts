/** How messages enter the outbox. */
import { randomUUID } from 'node:crypto';
import { addHours } from 'date-fns/addHours';
import type { MailKind } from '#src/contracts/mail.ts';
import type { Database } from '../db/tables.ts';
import { capKeys, hasRoomFor, type CappedMail } from './mail-cap.ts';
import { choiceOver, mailChoicesOf } from './mail-choices.ts';
import type { NewOutboxRow, OutboxRow } from './tables.ts';

export interface NewMessage {
  /** The receiver sees it on every attempt, and can drop repeats by it. */
  id?: string;
  /** Messages of one channel share a receiver, and one channel never holds up another. */
  channel: string;
  /** It waits for no ordinary message of its channel. */
  isUrgent?: boolean;
  mailKind?: MailKind;
  /** When it is dropped if still unsent: at a time, or after a wait. */
  expiry?: Date | { hours: number } | undefined;
  capped?: CappedMail | undefined;
  payload: object;
}

function rowOf(message: NewMessage, now: Date): NewOutboxRow {
  const { id = randomUUID(), channel, expiry, capped } = message;
  const expiresAt = expiry && 'hours' in expiry ? addHours(now, expiry.hours) : expiry;
  return {
    id,
    channel,
    is_urgent: message.isUrgent ? 1 : 0,
    mail_kind: message.mailKind ?? null,
    payload: JSON.stringify(message.payload),
    state: 'pending',
    attempts: 0,
    due_at: now.toISOString(),
    expires_at: expiresAt?.toISOString() ?? null,
    ...(capped ? capKeys(capped) : { mailbox_key: null, address_key: null }),
    created_at: now.toISOString(),
  };
}

async function isTurnedDown(db: Database, message: NewMessage, row: NewOutboxRow): Promise<boolean> {
  const choice = choiceOver(message);
  return choice !== undefined && !(await mailChoicesOf(db, recipientOf(row)))[choice];
}

/**
 * Call it in the transaction that stores whatever the messages are about. Gives the number queued, which
 * leaves out a mail over its cap, what its person has turned down, and a message whose id is already there.
 */
export async function enqueue(db: Database, messages: NewMessage[], now: Date): Promise<number> {
  const rows: NewOutboxRow[] = [];
  for (const message of messages) {
    const row = rowOf(message, now);
    if (await isTurnedDown(db, message, row)) continue;
    if (!message.capped || (await hasRoomFor(db, message.capped, now))) rows.push(row);
  }
  if (!rows.length) return 0;
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('outbox')
    .values(rows)
    .onConflict((conflict) => conflict.column('id').doNothing())
    .executeTakeFirstOrThrow();
  return Number(numInsertedOrUpdatedRows);
}

/** Gives one dead message, or all of them, a fresh start. Returns how many there were. */
export async function replay(db: Database, now: Date, id?: string): Promise<number> {
  const dead = db
    .updateTable('outbox')
    .set({ state: 'pending', attempts: 0, last_error: null, due_at: now.toISOString() })
    .where('state', '=', 'dead');
  const { numUpdatedRows } = await (id ? dead.where('id', '=', id) : dead).executeTakeFirstOrThrow();
  return Number(numUpdatedRows);
}

/** The address of the person whom a mail goes to, or whom a message for the CRM is about. */
export function recipientOf({ payload }: Pick<OutboxRow, 'payload'>): string {
  const { to, email, cio_client_id } = JSON.parse(payload) as Partial<Record<string, string>>;
  return email ?? cio_client_id ?? to ?? '';
}

/** Copies of a person's data that are on their way out. A sent message has already forgotten its content. */
export async function unsentTo(db: Database, email: string): Promise<OutboxRow[]> {
  const likely = await db
    .selectFrom('outbox')
    .selectAll()
    .where('state', 'in', ['pending', 'dead', 'expired'])
    .where('payload', 'like', `%"${email}"%`)
    .execute();
  return likely.filter((message) => recipientOf(message) === email);
}
