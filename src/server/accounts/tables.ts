import type { Generated } from 'kysely';
import type { CountryCode } from '#src/domain/countries.ts';
import type { ToGather } from '../db/tables.ts';

export interface UserRow {
  id: string;
  email: string;
  name: string;
  phone: string | null;
  /** Null for an account that staff made, until its owner sets a password. */
  password_hash: string | null;
  country: CountryCode;
  created_at: string;
  /** When a link that was mailed to the address was first used. Until then the account may be a stranger's. */
  proven_at: string | null;
  /** From an order or from staff. They replace what the sign-up said once the address is proven. */
  enrolled_name: string | null;
  enrolled_phone: string | null;
  /** The digest of the sign-up's `Idempotency-Key`. */
  sign_up_key: string | null;
  /** What the sign-up form showed and what was done with it, as JSON. */
  consent: string | null;
  to_gather: ToGather;
}

/** Something bought or granted. Only what an account held before addresses were proven needs no proof. */
interface GrantRow {
  user_id: string;
  needs_proof: 0 | 1;
}

interface EnrolmentRow extends GrantRow {
  product: string;
  /** The student was told that the school will be in touch, and is owed a mail once the course has an address. */
  is_waiting: Generated<0 | 1>;
  created_at: string;
}

interface SessionRow {
  id: string;
  user_id: string;
  refresh_hash: string;
  previous_hash: string | null;
  /** Null for one that began before this was recorded. */
  started_at: string | null;
  rotated_at: string;
  expires_at: string;
}

/** A link that was mailed to the account's address. It logs in, or sets a password. */
export interface LinkRow {
  token_hash: string;
  user_id: string;
  expires_at: string;
  /** The course that logging in by it leads to. */
  course_id: number | null;
  used_at: string | null;
}

/** A course as a country's catalogue last had it. */
export interface KnownCourseRow {
  country: CountryCode;
  course_id: number;
  title: string;
  study_url: string | null;
}

declare module '../db/tables.ts' {
  interface Tables {
    users: UserRow;
    sessions: SessionRow;
    password_resets: LinkRow;
    known_courses: KnownCourseRow;
    user_tags: GrantRow & { tag: string };
    enrolments: EnrolmentRow;
    throttles: { key: string; count: number; next_at: string; expires_at: string };
  }
}
