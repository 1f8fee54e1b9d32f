import type { CountryCode } from '#src/domain/countries.ts';

export interface UserRow {
  id: string;
  email: string;
  name: string;
  phone: string | null;
  /** Null for an account that staff made, until its owner sets a password. */
  password_hash: string | null;
  country: CountryCode;
  created_at: string;
}

interface SessionRow {
  id: string;
  user_id: string;
  refresh_hash: string;
  previous_hash: string | null;
  rotated_at: string;
  expires_at: string;
}

export interface AccountTables {
  users: UserRow;
  sessions: SessionRow;
  password_resets: { token_hash: string; user_id: string; expires_at: string };
  user_tags: { user_id: string; tag: string };
  enrolments: { user_id: string; product: string; created_at: string };
  throttles: { key: string; count: number; expires_at: string };
}
