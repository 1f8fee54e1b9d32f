import type { CountryCode } from '#src/domain/countries.ts';
import type { LostReason, Stage } from '#src/domain/stages.ts';

/** Forms, registrations, orders and the account keep the address that was typed, and hang on the person by it. */
export interface PersonRow {
  id: string;
  country: CountryCode;
  /** The one of their addresses that staff see first. */
  email: string;
  name: string;
  phone: string;
  stage: Stage;
  lost_reason: LostReason | null;
  consultant_id: string | null;
  next_step: string | null;
  next_step_at: string | null;
  /**
   * When they sent a form that nobody has acted on yet. A stage, a next step, an offer or a payment ends
   * the wait, and what was stored before the desk existed never starts one.
   */
  waiting_since: string | null;
  /** When staff, a proven account or a paid order last gave the name and phone. */
  confirmed_at: string | null;
  /** These two are copies for staff's filters: the first campaign that brought them, and their folded details. */
  campaign: string;
  search: string;
  created_at: string;
  /** When they last did something. */
  active_at: string;
}

export interface AddressRow {
  email: string;
  person_id: string;
  /** What its own record said, as JSON, for as long as it shares one. */
  before_merge: string | null;
  /** The name or phone that staff have changed on the shared record, as JSON. */
  typed_since_merge: string | null;
}

/** What staff wrote or did. It hangs on an address, and so follows that through a merge and out again. */
export interface NoteRow {
  id: string;
  email: string;
  /** Written on a merged record, so it may be about any of its addresses. */
  is_shared: 0 | 1;
  kind: 'note' | 'stage' | 'whatsapp' | 'assigned' | 'merged' | 'separated';
  /** A note's words, a stage with its reason after a space, or the new consultant's name, if any. */
  text: string;
  /** As the audit log names them. */
  author: string;
  created_at: string;
}

declare module '../db/tables.ts' {
  interface Tables {
    people: PersonRow;
    /** A person has several once staff have merged records. */
    person_addresses: AddressRow;
    person_notes: NoteRow;
  }
}
