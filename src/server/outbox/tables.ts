import type { Insertable, Selectable, Generated } from 'kysely';
import type { Delivery } from '#src/contracts/back-office.ts';
import type { MailKind } from '#src/contracts/mail.ts';

interface OutboxTable {
  id: string;
  channel: string;
  is_urgent: Generated<0 | 1>;
  mail_kind: MailKind | null;
  payload: string;
  state: Delivery;
  attempts: number;
  last_error: string | null;
  /** Its next attempt; while it is being sent, the end of its lease; once sent or expired, when that was. */
  due_at: string;
  expires_at: string | null;
  /** Digests by which capped mail is counted, since a sent message forgets its recipient. */
  mailbox_key: string | null;
  address_key: string | null;
  created_at: string;
}

/** An address with no row has turned nothing down. Only someone who reads its mail can change one. */
interface MailChoiceRow {
  email: string;
  /** A choice holds for every spelling that reaches the same inbox. */
  mailbox: string;
  wants_marketing: 0 | 1;
  wants_reminders: 0 | 1;
  chosen_at: string;
}

export type OutboxRow = Selectable<OutboxTable>;
export type NewOutboxRow = Insertable<OutboxTable>;

declare module '../db/tables.ts' {
  interface Tables {
    outbox: OutboxTable;
    mail_choices: MailChoiceRow;
    /** Leads that reached the CRM, and whose message has since been pruned. */
    delivered_leads: { lead_id: string };
  }
}
