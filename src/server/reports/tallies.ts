import type { Figures } from '#src/contracts/back-office.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Database } from '../db/tables.ts';

export type Tally = Figures & { campaign: string };

/** What came in between two instants. A campaign may have several tallies, which add up. */
export async function tallies(
  db: Database,
  country: CountryCode,
  { start, end }: { start: string; end: string },
): Promise<Tally[]> {
  const leads = await db
    .selectFrom('leads')
    .select(({ fn }) => ['campaign', fn.countAll().as('count')])
    .where('country', '=', country)
    .where('created_at', '>=', start)
    .where('created_at', '<', end)
    .groupBy('campaign')
    .execute();
  return leads.map(({ campaign, count }) => ({ campaign, leads: Number(count), orders: 0, revenue: 0 }));
}
