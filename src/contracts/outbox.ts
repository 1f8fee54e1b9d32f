/** What staff see of the messages on their way out. */
import type { MailKind } from './mail.ts';

export type Delivery = 'pending' | 'sent' | 'dead';

export interface OutboxMessage {
  id: string;
  channel: string;
  /** Null for a CRM's message, and for mail that an earlier version queued. */
  mailKind: MailKind | null;
  state: Delivery;
  /** Empty once it is sent, when the outbox forgets the content. */
  recipient: string;
  attempts: number;
  lastError: string | null;
  dueAt: string;
  createdAt: string;
}

/** A mail that was kept because no SMTP server is set. */
export interface KeptMail {
  id: string;
  to: string;
  subject: string;
  text: string;
  createdAt: string;
}
