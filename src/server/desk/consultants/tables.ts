import type { CountryCode } from '#src/domain/countries.ts';

declare module '../../db/tables.ts' {
  interface Tables {
    /** Who was dealt each country's last lead. */
    lead_turns: { country: CountryCode; staff_id: string };
    /** Leads that the checkout made, which are dealt only if they do not pay in time. */
    people_at_checkout: { person_id: string; deal_at: string };
  }
}
