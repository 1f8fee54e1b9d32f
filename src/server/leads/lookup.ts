import { NOT_SET } from '#src/contracts/tracking.ts';
import { foldText } from '#src/domain/text.ts';
import type { LeadRow } from './tables.ts';

/** PostgreSQL refuses an index entry over 2,700 bytes, and attribution must never cost the lead. */
const MAX_INDEXED_LENGTH = { campaign: 120, search: 400 };

export function campaignOf({ utm_campaign = NOT_SET }: Partial<Record<string, string>>): string {
  // Nor does it store a NUL, which only JSON's escapes let into `tracking`.
  const name = utm_campaign.replace(/\p{Cc}/gu, '').trim();
  return name === NOT_SET ? '' : name.slice(0, MAX_INDEXED_LENGTH.campaign);
}

/** The copies by which staff find a lead without reading every row. */
export function lookupColumns(
  { name, email, phone, company }: Pick<LeadRow, 'name' | 'email' | 'phone' | 'company'>,
  tracking: Record<string, string>,
): Pick<LeadRow, 'campaign' | 'search'> {
  return {
    campaign: campaignOf(tracking),
    search: foldText([phone, email, name, company].join(' ')).slice(0, MAX_INDEXED_LENGTH.search),
  };
}
