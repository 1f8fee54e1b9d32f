import type { CountryCode } from '#src/domain/countries.ts';

/** One day's leads or registrations, counted by where they came from. Any row can be deleted, and is made again. */
export interface LeadCountsRow {
  country: CountryCode;
  kind: 'leads' | 'attendees';
  /** The day's first instant. */
  starts_at: string;
  /** How many were counted and the newest one's time, by which a day that has changed is known. */
  total: number;
  newest_at: string;
  /** JSON: a count for each touch and course, by first campaign and by last. */
  by_first: string;
  by_last: string;
}

export interface SpendRow {
  id: string;
  country: CountryCode;
  campaign: string;
  first_day: string;
  last_day: string;
  amount: number;
  /** Of the request that made it, by which a repeat is recognised. */
  fingerprint: string;
  created_at: string;
}

declare module '../db/tables.ts' {
  interface Tables {
    lead_counts: LeadCountsRow;
    campaign_spend: SpendRow;
  }
}
