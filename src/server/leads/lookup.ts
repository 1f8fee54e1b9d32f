import { campaignOf } from '#src/contracts/complete-tracking.ts';
import { foldText } from '#src/domain/text.ts';
import type { LeadRow } from './tables.ts';

/** PostgreSQL refuses an index entry over 2,700 bytes. */
const MAX_SEARCH_LENGTH = 400;

/** The copies by which staff find a lead without reading every row. */
export function lookupColumns(
  { name, email, phone, company }: Pick<LeadRow, 'name' | 'email' | 'phone' | 'company'>,
  tracking: Record<string, string>,
): Pick<LeadRow, 'campaign' | 'search'> {
  return {
    campaign: campaignOf(tracking),
    search: foldText([phone, email, name, company].join(' ')).slice(0, MAX_SEARCH_LENGTH),
  };
}
