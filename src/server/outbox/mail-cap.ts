/**
 * Anyone can type anyone's address, so the mail that this causes is capped. Mail that a payment
 * causes has no cap and counts toward none, and so a stranger cannot use it up.
 */
import { hash } from 'node:crypto';
import type { MailKind, MailRules } from '#src/contracts/mail.ts';
import { mailboxOf } from '#src/domain/email.ts';
import type { Database } from '../db/tables.ts';
import { takeTurn } from '../db/take-turn.ts';
import type { OutboxRow } from './tables.ts';

const HOUR_MS = 60 * 60_000;
/** Another server's clock may be this far ahead. A later time was written before ours was set back. */
const SKEW_MS = 60_000;
const ACCOUNT_MAILS_AN_HOUR = { address: 3, mailbox: 10 };
const NOTICES = { anHour: 10, aDay: 30 };

export interface CappedMail {
  cap: NonNullable<MailRules['cap']>;
  kind: MailKind;
  to: string;
  isKnownAddress: boolean;
}

type Keys = Record<'mailbox_key' | 'address_key', string>;
type Counted = Pick<OutboxRow, 'state' | 'due_at' | 'address_key'>;

const digest = (text: string): string => hash('sha256', text, 'base64url');

export function mailboxKey(cap: CappedMail['cap'], address: string): string {
  return digest(`${cap} ${mailboxOf(address)}`);
}

export function capKeys({ cap, kind, to }: CappedMail): Keys {
  return { mailbox_key: mailboxKey(cap, to), address_key: digest(`${kind} ${to}`) };
}

/** What was sent in that time, and what is still to be. A refused or dropped mail reached nobody. */
function inLast(hours: number, mails: Counted[], now: Date): Counted[] {
  return mails.filter(({ state, due_at }) => {
    const age = now.getTime() - Date.parse(due_at);
    return state === 'pending' || (state === 'sent' && age > -SKEW_MS && age < hours * HOUR_MS);
  });
}

/** Call it in the transaction that queues the mail. */
export async function hasRoomFor(db: Database, mail: CappedMail, now: Date): Promise<boolean> {
  const { mailbox_key, address_key } = capKeys(mail);
  // Or parallel requests would each find room.
  await takeTurn(db, mailbox_key);
  const earlier = await db
    .selectFrom('outbox')
    .select(['state', 'due_at', 'address_key'])
    .where('mailbox_key', '=', mailbox_key)
    .execute();

  const lastHour = inLast(1, earlier, now);
  if (mail.cap !== 'account')
    return lastHour.length < NOTICES.anHour && inLast(24, earlier, now).length < NOTICES.aDay;
  // When an address has had its share, its owner holds that many good links, whoever asked for them.
  const toAddress = lastHour.filter((each) => each.address_key === address_key);
  const hasMailboxRoom = mail.isKnownAddress || lastHour.length < ACCOUNT_MAILS_AN_HOUR.mailbox;
  return hasMailboxRoom && toAddress.length < ACCOUNT_MAILS_AN_HOUR.address;
}
