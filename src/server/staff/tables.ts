import type { Generated, Selectable } from 'kysely';
import type { Role } from '#src/contracts/back-office.ts';
import type { CountryCode } from '#src/domain/countries.ts';

interface StaffTable {
  id: string;
  email: string;
  name: string;
  role: Role;
  /** Null until the member follows their link and chooses one. */
  password_hash: string | null;
  /** A JSON list of the countries whose leads a consultant is dealt. Null stands for all. */
  countries: string | null;
  receives_leads: Generated<0 | 1>;
  /** The most that a consultant may take off the site's price, in percent. */
  discount_limit: Generated<number>;
  /** A removed member's row stays, without address, password or power, so that past sales keep their name. */
  removed_at: string | null;
  created_at: string;
}

export type StaffRow = Selectable<StaffTable>;

export interface AuditRow {
  id: string;
  actor: string;
  route: string;
  target: string;
  /** AuditDetails, as JSON. */
  details: string;
  country: CountryCode | null;
  status: number | null;
  created_at: string;
}

declare module '../db/tables.ts' {
  interface Tables {
    staff: StaffTable;
    /** One that a page opened needs its proof at every call. */
    staff_sessions: { token_hash: string; staff_id: string; needs_proof: 0 | 1; expires_at: string };
    /** The link with no member is the one that makes the first. `made_by` is an actor, or null if unknown. */
    staff_links: { token_hash: string; staff_id: string | null; made_by: string | null; expires_at: string };
    audit_log: AuditRow;
  }
}
