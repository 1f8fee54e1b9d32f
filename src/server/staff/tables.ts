import type { Role } from '#src/contracts/back-office.ts';
import type { CountryCode } from '#src/domain/countries.ts';

export interface StaffRow {
  id: string;
  email: string;
  name: string;
  role: Role;
  /** Null until the member follows their link and chooses one. */
  password_hash: string | null;
  created_at: string;
}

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
    staff: StaffRow;
    /** One that a page opened needs its proof at every call. */
    staff_sessions: { token_hash: string; staff_id: string; needs_proof: 0 | 1; expires_at: string };
    /** The link with no member is the one that makes the first. `made_by` is an actor, or null if unknown. */
    staff_links: { token_hash: string; staff_id: string | null; made_by: string | null; expires_at: string };
    audit_log: AuditRow;
  }
}
