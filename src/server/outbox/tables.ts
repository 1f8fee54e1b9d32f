import type { MailKind } from '#src/contracts/mail.ts';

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

export interface OutboxTables {
  outbox: OutboxRow;
}
