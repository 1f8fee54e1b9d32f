/** What has been stored about people since it was last looked at. Each reader takes its rows off the list. */
import { sql, type RawBuilder } from 'kysely';
import type { HistoryEvent } from '#src/contracts/billing-admin.ts';
import { campaignOf } from '#src/contracts/complete-tracking.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Sign } from '#src/domain/person.ts';
import type { OrderRow } from '../billing/tables.ts';
import type { Database, ToGather } from '../db/tables.ts';
import { skipLocked } from '../db/take-turn.ts';
import { IS_HONEYPOT } from '../leads/older-leads.ts';
import type { Corrected } from '../leads/tables.ts';

export interface AddressedSign extends Omit<Sign, 'isEarlier'> {
  email: string;
  country: CountryCode;
  /** The lead or registration that this one took the place of. */
  corrects?: Corrected;
}

type Age = NonNullable<ToGather>;
type Reader = (db: Database, age: Age) => Promise<AddressedSign[]>;

const TABLES = ['leads', 'attendees', 'users', 'order_history'] as const;
const BATCH_SIZE = 200;
const CONTACT = ['email', 'country', 'name', 'phone', 'created_at as at'] as const;
const GATHERED = { to_gather: null };

function isNext(table: (typeof TABLES)[number], age: Age, locking = sql``): RawBuilder<boolean> {
  const key = sql.raw(table === 'order_history' ? 'order_id, position' : 'id');
  return sql`(${key}) in (
    select ${key} from ${sql.table(table)} where to_gather = ${age} order by created_at limit ${BATCH_SIZE} ${locking})`;
}

export async function isAnyLeft(db: Database, age: Age): Promise<boolean> {
  const left = TABLES.map(
    (table) => sql`exists (select 1 from ${sql.table(table)} where to_gather = ${age})`,
  );
  return (await sql`select 1 where ${sql.join(left, sql` or `)}`.execute(db)).rows.length > 0;
}

export function campaignIn(tracking: string): string {
  return campaignOf(JSON.parse(tracking) as Record<string, string>);
}

const leads: Reader = async (db, age) => {
  const rows = await db
    .updateTable('leads')
    .set(GATHERED)
    .where(isNext('leads', age))
    .returning([...CONTACT, 'id', 'campaign', 'corrects', IS_HONEYPOT.as('is_honeypot')])
    .execute();
  // A mistyped address may be someone else's, and their erasure would not find it here.
  const corrections = rows.flatMap(({ id, corrects }) => (corrects ? id : []));
  if (corrections.length)
    await db.updateTable('leads').set({ corrects: null }).where('id', 'in', corrections).execute();
  return rows
    .filter((row) => !row.is_honeypot)
    .map(({ corrects, ...row }) => ({
      ...row,
      kind: 'form',
      ...(corrects && { corrects: JSON.parse(corrects) as Corrected }),
    }));
};

/** The registration that has taken this one's place, after any further moves. It may have been erased. */
async function successorOf(
  db: Database,
  id: string,
): Promise<Pick<AddressedSign, 'email' | 'country' | 'at'> | undefined> {
  const row = await db
    .selectFrom('attendees')
    .select(['email', 'country', 'created_at as at', 'moved_to'])
    .where('id', '=', id)
    .executeTakeFirst();
  return row?.moved_to ? successorOf(db, row.moved_to) : row;
}

const registrations: Reader = async (db, age) => {
  const rows = await db
    .updateTable('attendees')
    .set(GATHERED)
    // An event changes many attendees in an order of its own, so waiting for one while holding others could deadlock.
    .where(isNext('attendees', age, skipLocked(db)))
    .returning([...CONTACT, 'tracking', 'moved_to'])
    .execute();
  const signs: AddressedSign[] = [];
  for (const { moved_to, tracking, ...row } of rows) {
    if (!moved_to) signs.push({ ...row, kind: 'form', campaign: campaignIn(tracking) });
    const successor = moved_to && (await successorOf(db, moved_to));
    if (successor)
      signs.push({ ...successor, kind: 'other', name: '', phone: '', campaign: '', corrects: row });
  }
  return signs;
};

async function accounts(db: Database, age: Age, now: Date): Promise<AddressedSign[]> {
  const rows = await db
    .updateTable('users')
    .set(GATHERED)
    .where(isNext('users', age))
    .returning([...CONTACT, 'proven_at'])
    .execute();
  return rows.map(({ phone, proven_at, ...row }) => ({
    ...row,
    kind: 'other',
    phone: phone ?? '',
    campaign: '',
    confirmedAt: proven_at ? (age === 'new' ? now.toISOString() : proven_at) : undefined,
  }));
}

const PAYMENTS: HistoryEvent[] = ['payment.approved', 'settledByHand', 'paid'];

function kindOf(event: HistoryEvent, { kind, status }: OrderRow): Sign['kind'] | undefined {
  if (event === 'created') return kind === 'basket' ? 'other' : 'offer';
  if (kind !== 'basket' && event === 'expired') return 'expiry';
  if (kind !== 'basket' && (event === 'cancelled' || event === 'rejected')) return 'withdrawal';
  if (event === 'refunded') return 'refund';
  if (event === 'addressCorrected') return status === 'paid' ? 'payment' : 'other';
  // Money for an order that has ended is for staff to accept or give back.
  return PAYMENTS.includes(event) && ['open', 'paid', 'refunded'].includes(status) ? 'payment' : undefined;
}

const orders: Reader = async (db, age) => {
  const entries = await db
    .updateTable('order_history')
    .set(GATHERED)
    .where(isNext('order_history', age))
    .returning(['order_id', 'position', 'event', 'created_at'])
    .execute();
  if (!entries.length) return [];
  const ids = entries.map(({ order_id }) => order_id);
  const rows = await db.selectFrom('orders').selectAll().where('id', 'in', ids).execute();
  const byId = new Map(rows.map((order) => [order.id, order]));

  return entries
    .sort((one, other) => one.position - other.position)
    .flatMap(({ order_id, event, created_at: at }) => {
      const order = byId.get(order_id);
      const kind = order && kindOf(event, order);
      if (!order || !kind) return [];
      const { email, country, name, phone, tracking } = order;
      const confirmedAt = kind === 'payment' ? order.created_at : undefined;
      return {
        kind,
        email,
        country,
        name,
        phone: phone ?? '',
        campaign: campaignIn(tracking),
        at,
        confirmedAt,
      };
    });
};

/** One batch from each table, oldest first. An erased order has no address, and is about nobody. */
export async function takeSigns(transaction: Database, age: Age, now: Date): Promise<AddressedSign[]> {
  const signs: AddressedSign[] = [];
  for (const read of [leads, registrations, orders, accounts])
    signs.push(...(await read(transaction, age, now)));
  return signs.filter(({ email }) => email).sort((one, other) => Date.parse(one.at) - Date.parse(other.at));
}
