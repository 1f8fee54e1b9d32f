/** What staff see of the messages on their way out. */
import type { MailKind } from './mail.ts';

/** Only mail expires: a message for the CRM is worth having however late. */
export type Delivery = 'pending' | 'sent' | 'dead' | 'expired';

export interface OutboxMessage {
  id: string;
  channel: string;
  /** Null for a CRM's message, and for mail that an earlier version queued. */
  mailKind: MailKind | null;
  state: Delivery;
  isUrgent: boolean;
  /** Empty once it is sent, when the outbox forgets the content. */
  recipient: string;
  attempts: number;
  lastError: string | null;
  dueAt: string;
  expiresAt: string | null;
  createdAt: string;
}

/** How long the outbox keeps a message that is over and done with. */
export const KEPT_DAYS = 30;
/** How long the first screen tells of mail that did not go. */
export const WARNING_DAYS = 7;

/** What the first screen warns of. */
export interface OutboxWarnings {
  /** Messages that wait for a receiver that is failing. */
  stuck: { to: 'mail' | 'crm'; count: number; since: string; lastError: string }[];
  /** Given up on, until staff send them again. */
  deadForCrm: number;
  deadMail: number;
  expiredMail: number;
  /** Requests come through a proxy while TRUST_PROXY_HOPS is unset. */
  isProxyUncounted: boolean;
}

/** A mail that was kept because no SMTP server is set. */
export interface KeptMail {
  id: string;
  to: string;
  subject: string;
  text: string;
  createdAt: string;
}
