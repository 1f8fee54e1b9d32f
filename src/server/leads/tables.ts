import type { CountryCode } from '#src/domain/countries.ts';

export interface LeadRow {
  id: string;
  country: CountryCode;
  name: string;
  email: string;
  phone: string;
  consent: 0 | 1;
  form: string;
  source_id: number | null;
  course_id: number | null;
  company: string;
  comment: string;
  tracking: string;
  idempotency_key: string;
  /** A hash of what the visitor entered, by which a repeat is recognised. */
  fingerprint: string;
  /** These two are copies for staff's filters; see lookup.ts. */
  campaign: string;
  search: string;
  created_at: string;
}

export interface LeadTables {
  leads: LeadRow;
}
