import type { CountryCode } from '#src/domain/countries.ts';
import type { ToGather } from '../db/tables.ts';

export interface LeadRow {
  id: string;
  country: CountryCode;
  name: string;
  email: string;
  phone: string;
  consent: 0 | 1;
  /** A `ConsentRecord`; read it with `storedConsent`. */
  consent_record: string | null;
  form: string;
  source_id: number | null;
  course_id: number | null;
  company: string;
  comment: string;
  /** To its form's own questions; read them with `storedAnswers`. */
  answers: string | null;
  tracking: string;
  idempotency_key: string;
  /** Counts a lead's corrections from 1. Null for one that cannot be corrected. */
  revision: number | null;
  /** The id of an earlier revision that the CRM may have received. */
  replaces: string | null;
  /** A hash of what the visitor entered, by which a repeat is recognised. */
  fingerprint: string;
  /** These two are copies for staff's filters; see `lookupColumns`. */
  campaign: string;
  search: string;
  to_gather: ToGather;
  /** Until it is gathered: the `Corrected` lead that it took the place of, as JSON. */
  corrects: string | null;
  created_at: string;
}

export type Corrected = Pick<LeadRow, 'email' | 'name' | 'phone'>;

declare module '../db/tables.ts' {
  interface Tables {
    leads: LeadRow;
  }
}
