/** Reading people's records, and who may. */
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Person } from '#src/contracts/desk.ts';
import { sellingRefusals } from '#src/i18n/messages/office-selling.ts';
import type { Database, Tables } from '../db/tables.ts';
import type { Actor } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import type { PersonRow } from '../people/tables.ts';

export type FoundPerson = PersonRow & { consultant_name: string | null };
export type PeopleQuery = SelectQueryBuilder<Tables, 'people', FoundPerson>;

/** Every query that staff make of people starts here. A consultant sees their own and the unassigned. */
export function peopleSeenBy(db: Database, actor: Actor): PeopleQuery {
  const consultant = db.selectFrom('staff').where('staff.id', '=', sql.ref<string>('people.consultant_id'));
  const people = db
    .selectFrom('people')
    .selectAll('people')
    .select(consultant.select('staff.name').as('consultant_name'));
  if (actor.role !== 'consultant') return people;
  return people.where((row) =>
    row('people.consultant_id', 'is', null).or('people.consultant_id', '=', actor.id),
  );
}

/** Someone else's person is not found, like one who does not exist. */
export async function personSeenBy(db: Database, actor: Actor, id: string): Promise<FoundPerson> {
  const missing = (): Refusal =>
    new Refusal('notFound', { message: (locale) => sellingRefusals(locale).notSeen });
  return peopleSeenBy(db, actor).where('people.id', '=', id).executeTakeFirstOrThrow(missing);
}

/** Holds the rows until the transaction ends. An update is the one way that SQLite and PostgreSQL share. */
export function lockPeople(transaction: Database, ids: string[]): Promise<PersonRow[]> {
  return transaction
    .updateTable('people')
    .set((person) => ({ active_at: person.ref('active_at') }))
    .where('id', 'in', ids)
    .returningAll()
    .execute();
}

export function presentPerson(row: FoundPerson): Person {
  const { id, country, name, email, phone, stage, campaign } = row;
  return {
    ...{ id, country, name, email, phone, stage, campaign },
    lostReason: row.lost_reason,
    consultant: row.consultant_id ? { id: row.consultant_id, name: row.consultant_name ?? '' } : null,
    nextStep: row.next_step_at ? { text: row.next_step ?? '', at: row.next_step_at } : null,
    waitingSince: row.waiting_since,
    createdAt: row.created_at,
    activeAt: row.active_at,
  };
}

/** Whether any of these addresses has an order that is paid, or is being paid in parts. */
export async function hasPaidOrder(db: Database, addresses: string[]): Promise<boolean> {
  const payment = db
    .selectFrom('payments')
    .select('payments.id')
    .where('order_id', '=', sql.ref<string>('orders.id'))
    .where('payments.status', '=', 'approved');
  const order = await db
    .selectFrom('orders')
    .select('id')
    .where('email', 'in', addresses)
    .where((row) => row('status', '=', 'paid').or(row('status', '=', 'open').and(row.exists(payment))))
    .executeTakeFirst();
  return Boolean(order);
}
