import type { CountryCode, Locale } from '#src/domain/countries.ts';
import type { FollowUpKind } from '#src/domain/follow-ups.ts';

/** The one decision on whether to follow something up. Its id is also its mail's, in the outbox. */
export interface FollowUpRow {
  id: string;
  kind: FollowUpKind;
  /** The id of an order, a payment or a registration, or an instalment's reference. */
  about: string;
  country: CountryCode;
  state: 'skipped' | 'queued' | 'sent';
  /** These are null once it is skipped, or its person erased. */
  email: string | null;
  mailbox: string | null;
  /** Opens the unsubscribe page, and nothing else. */
  token: string | null;
  /** What a payment must be for, to be credited to it: one of these courses, or this part of an order. */
  course_ids: string | null;
  part: string | null;
  created_at: string;
  sent_at: string | null;
}

export const NOBODY = { email: null, mailbox: null, token: null };

declare module '../db/tables.ts' {
  interface Tables {
    follow_ups: FollowUpRow;
    follow_up_texts: { kind: FollowUpKind; locale: Locale; subject: string; text: string };
    /** `on_since` is null while it is off. A kind with no row has its default. */
    follow_up_switches: { kind: FollowUpKind; on_since: string | null };
  }
}
