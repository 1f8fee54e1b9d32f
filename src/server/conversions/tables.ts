/** A browser that had accepted cookies has refused them. Only its stored forms tie the id to a person. */
export interface CookieRefusalRow {
  consent_id: string;
  created_at: string;
}

declare module '../db/tables.ts' {
  interface Tables {
    cookie_refusals: CookieRefusalRow;
  }
}
