import type { CountryCode } from '#src/domain/countries.ts';

export interface PreviewLinkRow {
  /** For the audit log, which must not hold the token. */
  id: string;
  /** Kept as it is, so that staff can copy a link again. It opens nothing that this database does not hold. */
  token: string;
  collection: string;
  key: string;
  country: CountryCode;
  /** Empty for whenever it is opened. */
  moment: string;
  has_other_drafts: 0 | 1;
  /** The member whose pane it is. Empty for a link that was made to be shared. */
  owner: string;
  expires_at: string;
}

declare module '../db/tables.ts' {
  interface Tables {
    preview_links: PreviewLinkRow;
  }
}
