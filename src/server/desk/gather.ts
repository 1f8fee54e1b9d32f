/**
 * Hangs each lead, registration, order and account on its person's record. It runs after they are stored,
 * so that storing a lead costs no more. A row is marked until it is gathered, so the order of commits is of no matter.
 */
import { randomUUID } from 'node:crypto';
import { performance } from 'node:perf_hooks';
import { setTimeout as rest } from 'node:timers/promises';
import { standingAfter } from '#src/domain/person.ts';
import type { Database, ToGather } from '../db/tables.ts';
import { lockAddresses } from '../people/addresses.ts';
import type { PersonRow } from '../people/tables.ts';
import type { Services } from '../services.ts';
import { dealNewLeads } from './consultants/dealing.ts';
import { followCorrection } from './corrections.ts';
import { afterOfferEnded, withoutExpiryStep } from './ended-offers.ts';
import { givenWith, searchTextOf } from './given.ts';
import { hasPaidOrder, lockPeople } from './records.ts';
import { isAnyLeft, takeSigns, type AddressedSign } from './signs.ts';

type Gathering = Pick<Services, 'db' | 'now'>;

interface Entry {
  person: PersonRow;
  addresses: string[];
  isStored: boolean;
  /** How many signs of this batch are about them. */
  signs: number;
}

export const GATHER_EVERY_MS = 1000;
const REST_MS = 4;
const CATCH_UP_BATCHES = 3;

function firstEntry({ email, country, at }: AddressedSign): Entry {
  const person: PersonRow = {
    ...{ id: randomUUID(), email, country, name: '', phone: '', campaign: '', search: '' },
    ...{ stage: 'new', lost_reason: null, consultant_id: null, next_step: null, next_step_at: null },
    ...{ waiting_since: null, confirmed_at: null, created_at: at, active_at: at },
  };
  return { person, addresses: [email], isStored: false, signs: 0 };
}

/** The records that these addresses are on, locked, under each of their addresses. */
async function storedEntries(db: Database, emails: string[]): Promise<Map<string, Entry>> {
  const owners = db.selectFrom('person_addresses').select('person_id').where('email', 'in', emails);
  const rows = await db.selectFrom('person_addresses').selectAll().where('person_id', 'in', owners).execute();
  const byPerson = Map.groupBy(rows, ({ person_id }) => person_id);
  const people = rows.length ? await lockPeople(db, [...byPerson.keys()]) : [];
  return new Map(
    people.flatMap((person) => {
      const addresses = byPerson.get(person.id)?.map(({ email }) => email) ?? [];
      const entry = { person, addresses, isStored: true, signs: 0 };
      return addresses.map((email) => [email, entry] as const);
    }),
  );
}

async function save(db: Database, entries: Entry[]): Promise<void> {
  // Most have sent one form, which has no other phone.
  const returning = entries.flatMap(({ addresses, isStored, signs }) =>
    isStored || signs > 1 ? addresses : [],
  );
  const given = await givenWith(db, returning);
  const rows = entries.map(({ person, addresses }) => ({
    ...person,
    search: searchTextOf(person, addresses, given),
  }));
  const changing = Object.keys(rows[0] ?? {}).filter((name) => name !== 'id') as (keyof PersonRow)[];
  await db
    .insertInto('people')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet((row) =>
          Object.fromEntries(changing.map((name) => [name, row.ref(`excluded.${name}`)])),
        ),
    )
    .execute();
  const addresses = entries.flatMap(({ person: { id, email }, isStored }) =>
    isStored ? [] : { email, person_id: id },
  );
  if (addresses.length) await db.insertInto('person_addresses').values(addresses).execute();
}

async function personAfter(
  db: Database,
  { person, addresses }: Entry,
  sign: AddressedSign,
  isEarlier: boolean,
): Promise<PersonRow> {
  const { kind } = sign;
  if (kind === 'expiry' || kind === 'withdrawal') return afterOfferEnded(db, person, addresses, sign);
  if (kind === 'refund' && (await hasPaidOrder(db, addresses))) return person;
  const after = standingAfter(person, { ...sign, isEarlier });
  return kind === 'offer' || kind === 'payment' ? withoutExpiryStep(after) : after;
}

/** False when nothing of that age was left. */
async function gatherBatch({ db, now }: Gathering, age: NonNullable<ToGather>): Promise<boolean> {
  if (!(await isAnyLeft(db, age))) return false;
  await db.transaction().execute(async (transaction) => {
    await lockAddresses(transaction);
    const signs = await takeSigns(transaction, age, now());
    if (!signs.length) return;
    for (const { corrects, email } of signs)
      if (corrects) await followCorrection(transaction, corrects, email);

    const entries = await storedEntries(transaction, [...new Set(signs.map(({ email }) => email))]);
    for (const sign of signs) {
      const entry = entries.get(sign.email) ?? firstEntry(sign);
      entries.set(sign.email, entry);
      entry.signs++;
      entry.person = await personAfter(transaction, entry, sign, age === 'earlier');
    }
    const changed = [...new Set(entries.values())];
    if (changed.length) await save(transaction, changed);
    const people = changed.map(({ person }) => person);
    if (age === 'new') await dealNewLeads(transaction, people, now());
  });
  return true;
}

/** The job. While the server is busy with visitors it does one batch a turn, and catches up afterwards. */
export async function gather(services: Gathering): Promise<void> {
  const end = performance.now() + GATHER_EVERY_MS * 0.9;
  while ((await gatherBatch(services, 'new')) || (await gatherBatch(services, 'earlier'))) {
    const before = performance.eventLoopUtilization();
    await rest(REST_MS);
    if (performance.eventLoopUtilization(before).utilization > 0.5 || performance.now() > end) return;
  }
}

/** Before staff read, so that they see a lead at once. It leaves a long backlog to the job. */
export async function catchUp(services: Gathering): Promise<void> {
  for (let batch = 0; batch < CATCH_UP_BATCHES; batch++) if (!(await gatherBatch(services, 'new'))) return;
}
