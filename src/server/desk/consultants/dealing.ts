/** New leads go to a country's consultants in turn. */
import { addMinutes } from 'date-fns/addMinutes';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Database } from '../../db/tables.ts';
import { lockAddresses } from '../../people/addresses.ts';
import type { PersonRow } from '../../people/tables.ts';
import type { Services } from '../../services.ts';
import type { StaffRow } from '../../staff/tables.ts';
import { lockPeople } from '../records.ts';

/** The checkout stores its buyer as a lead. One who pays by themselves is no consultant's sale. */
const CHECKOUT_MINUTES = 30;
const BATCH_SIZE = 500;

/** Null stands for all of the school's, also those that it adds later. */
export function countriesOf({ countries }: Pick<StaffRow, 'countries'>): CountryCode[] | null {
  return countries === null ? null : (JSON.parse(countries) as CountryCode[]);
}

const needsConsultant = ({ waiting_since, consultant_id, stage }: PersonRow): boolean =>
  waiting_since !== null && !consultant_id && stage !== 'won';

async function dealInTurn(transaction: Database, leads: PersonRow[]): Promise<void> {
  if (!leads.length) return;
  const receiving = await transaction
    .selectFrom('staff')
    .select(['id', 'countries'])
    .where('role', '=', 'consultant')
    .where('receives_leads', '=', 1)
    // Until they follow their invitation, nobody would answer.
    .where('password_hash', 'is not', null)
    .execute();

  for (const [country, ofCountry] of Map.groupBy(leads, (lead) => lead.country)) {
    const ring = receiving
      .flatMap((each) => ((countriesOf(each)?.includes(country) ?? true) ? each.id : []))
      .sort();
    const [first] = ring;
    if (!first) continue;

    const turn = await transaction
      .selectFrom('lead_turns')
      .selectAll()
      .where('country', '=', country)
      .executeTakeFirst();
    let last = turn?.staff_id ?? '';
    const hands = Map.groupBy(ofCountry, () => (last = ring.find((id) => id > last) ?? first));
    for (const [consultant_id, hand] of hands) {
      const ids = hand.map(({ id }) => id);
      await transaction.updateTable('people').set({ consultant_id }).where('id', 'in', ids).execute();
    }
    await transaction
      .insertInto('lead_turns')
      .values({ country, staff_id: last })
      .onConflict((conflict) => conflict.column('country').doUpdateSet({ staff_id: last }))
      .execute();
  }
}

/** Call it with these people saved and locked, under `lockAddresses`, by which servers take turns. */
export async function dealNewLeads(transaction: Database, people: PersonRow[], now: Date): Promise<void> {
  const leads = people.filter(needsConsultant);
  if (!leads.length) return;
  const baskets = await transaction
    .selectFrom('person_addresses')
    .innerJoin('leads', 'leads.email', 'person_addresses.email')
    .select('person_id')
    .where(
      'person_id',
      'in',
      leads.map(({ id }) => id),
    )
    .where('form', '=', 'basket')
    .where('leads.created_at', '>', addMinutes(now, -CHECKOUT_MINUTES).toISOString())
    .execute();
  const paying = new Set(baskets.map(({ person_id }) => person_id));
  if (paying.size) {
    const deal_at = addMinutes(now, CHECKOUT_MINUTES).toISOString();
    await transaction
      .insertInto('people_at_checkout')
      .values([...paying].map((person_id) => ({ person_id, deal_at })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  await dealInTurn(
    transaction,
    leads.filter(({ id }) => !paying.has(id)),
  );
}

/** The job. Run it after `catchUp`, so that it knows of every payment. */
export async function dealUnpaidCheckouts({ db, now }: Services): Promise<void> {
  const due = db
    .selectFrom('people_at_checkout')
    .select('person_id')
    .where('deal_at', '<=', now().toISOString())
    .limit(BATCH_SIZE);
  if (!(await due.executeTakeFirst())) return;
  await db.transaction().execute(async (transaction) => {
    await lockAddresses(transaction);
    const rows = await transaction
      .deleteFrom('people_at_checkout')
      .where('person_id', 'in', due)
      .returning('person_id')
      .execute();
    const people = rows.length
      ? await lockPeople(
          transaction,
          rows.map(({ person_id }) => person_id),
        )
      : [];
    await dealInTurn(transaction, people.filter(needsConsultant));
  });
}
