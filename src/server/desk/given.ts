/** The names and phones that were given with an address, which its record may not show. */
import { sql } from 'kysely';
import { foldText } from '#src/domain/text.ts';
import type { Database } from '../db/tables.ts';
import { IS_HONEYPOT } from '../leads/older-leads.ts';
import type { PersonRow } from '../people/tables.ts';

export type Details = Pick<PersonRow, 'name' | 'phone'>;

interface Given extends Details {
  email: string;
  created_at: string;
}

/** PostgreSQL refuses an index entry over 2,700 bytes. */
const MAX_SEARCH_LENGTH = 500;

/** Oldest first, each as it was first given. A robot's lead and a registration that has moved are about nobody. */
export async function givenWith(db: Database, addresses: string[]): Promise<Given[]> {
  if (!addresses.length) return [];
  const stored = sql`email, name, coalesce(phone, '') as phone, created_at`;
  const isTheirs = sql`email in (${sql.join(addresses)})`;
  const { rows } = await sql<Given>`
    select email, name, phone, min(created_at) as created_at from (
      select ${stored} from leads where ${isTheirs} and not (${IS_HONEYPOT})
      union all select ${stored} from attendees where ${isTheirs} and moved_to is null
      union all select ${stored} from orders where ${isTheirs}
      union all select ${stored} from users where ${isTheirs}) as given
    group by email, name, phone order by 4`.execute(db);
  return rows;
}

/** What staff find a record by. Of the other phones that were given, the latest are kept if not all fit. */
export function searchTextOf({ name, phone }: Details, addresses: string[], given: Given[]): string {
  const phones = given.flatMap((each) => (addresses.includes(each.email) ? each.phone : [])).reverse();
  const words = new Set([phone, name, ...addresses, ...phones]);
  return foldText([...words].join(' ')).slice(0, MAX_SEARCH_LENGTH);
}
