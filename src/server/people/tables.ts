import type { CountryCode } from '#src/domain/countries.ts';
import type { Stage } from '#src/domain/stages.ts';

/** Forms, registrations, orders and the account keep the address that was typed, and hang on the person by it. */
export interface PersonRow {
  id: string;
  country: CountryCode;
  /** The one of their addresses that staff see first. */
  email: string;
  name: string;
  phone: string;
  stage: Stage;
  lost_reason: string | null;
  consultant_id: string | null;
  next_step: string | null;
  next_step_at: string | null;
  created_at: string;
  /** When they last did something. */
  active_at: string;
}

declare module '../db/tables.ts' {
  interface Tables {
    people: PersonRow;
    /** A person has several once staff have merged records. */
    person_addresses: { email: string; person_id: string };
  }
}
