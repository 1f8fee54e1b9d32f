/** All that has happened with a person, read from where each feature keeps it. */
import { sql } from 'kysely';
import type { SchoolEvent } from '#src/content/snapshot.ts';
import { CHARGEBACK_EVENTS, type HistoryEvent } from '#src/contracts/billing-admin.ts';
import { TIMELINE_LIMIT, type TimelineEntry } from '#src/contracts/desk.ts';
import type { LostReason, Stage } from '#src/domain/stages.ts';
import { linesOf } from '../billing/orders/read.ts';
import type { Actor } from '../http/env.ts';
import { findLeads, presentLead, withNames } from '../leads/search.ts';
import type { Services } from '../services.ts';
import { mayRemoveNote } from './notes.ts';
import { campaignIn } from './signs.ts';

type Source = (services: Services, email: string, actor: Actor) => Promise<TimelineEntry[]>;

/** The rest of an order's history is bookkeeping, and is on the order. */
const TOLD_OF_ORDERS: HistoryEvent[] = [
  ...(['payment.pending', 'payment.rejected', 'payment.approved', 'settledByHand', 'refund'] as const),
  ...(['review', 'rejected', 'expired', 'cancelled', CHARGEBACK_EVENTS.lost] as const),
];

const forms: Source = async ({ db, content }, email) => {
  const rows = await findLeads(db, { email }, 'UTC').limit(TIMELINE_LIMIT).execute();
  const leads = await Promise.all(rows.map((row) => withNames(content, presentLead(row))));
  return leads
    .filter(({ tracking }) => tracking.screening !== 'honeypot')
    .map(({ createdAt, name, phone, campaign, form, pageTitle, courseName, company, comment, answers }) => ({
      ...{ kind: 'form', at: createdAt, email, name, phone, campaign },
      ...{ form, pageTitle, courseName, company, comment, answers },
    }));
};

const events: Source = async ({ db }, email) => {
  const rows = await db
    .selectFrom('attendees')
    .leftJoin('announced_events as known', (join) =>
      join
        .onRef('known.country', '=', 'attendees.country')
        .onRef('known.event_id', '=', 'attendees.event_id'),
    )
    .selectAll('attendees')
    .select('known.event')
    .where('email', '=', email)
    .orderBy('created_at', 'desc')
    .limit(TIMELINE_LIMIT)
    .execute();
  return rows.flatMap((row): TimelineEntry[] => {
    const { name, phone, status, came_at, seconds_present: seconds } = row;
    const event = row.event ? (JSON.parse(row.event) as SchoolEvent).name : '';
    const typed = { name, phone, campaign: campaignIn(row.tracking) };
    const registration = {
      kind: 'registration',
      at: row.created_at,
      email,
      event,
      status,
      ...typed,
    } as const;
    if (!came_at) return [registration];
    const sawOffer = Boolean(row.saw_offer_at);
    return [registration, { kind: 'attendance', at: came_at, email, event, seconds, sawOffer }];
  });
};

const orders: Source = async ({ db }, email) => {
  const rows = await db
    .selectFrom('orders')
    .leftJoin('staff', 'staff.id', 'orders.consultant_id')
    .selectAll('orders')
    .select('staff.name as by')
    .where('orders.email', '=', email)
    .orderBy('orders.created_at', 'desc')
    .limit(TIMELINE_LIMIT)
    .execute();
  if (!rows.length) return [];
  const ids = rows.map(({ id }) => id);
  const history = await db
    .selectFrom('order_history')
    .select(['order_id', 'event', 'amount', 'created_at as at'])
    .where('order_id', 'in', ids)
    .where('event', 'in', TOLD_OF_ORDERS)
    .orderBy('position')
    .execute();

  return rows.flatMap((row): TimelineEntry[] => {
    const { id, country, number, kind, status, currency, name, by } = row;
    const about = { email, currency, order: { id, country, number, kind, status } };
    const typed = { name, phone: row.phone ?? '', campaign: campaignIn(row.tracking) };
    const courses = linesOf(row).map((line) => line.name);
    return [
      { kind: 'order', at: row.created_at, amount: row.total, courses, by, ...about, ...typed },
      ...history
        .filter(({ order_id }) => order_id === id)
        .map(({ event, amount, at }) => ({ kind: 'orderEvent', event, amount, at, ...about }) as const),
    ];
  });
};

const account: Source = async ({ db }, email) => {
  const rows = await db.selectFrom('users').select('created_at as at').where('email', '=', email).execute();
  return rows.map(({ at }) => ({ kind: 'account', at, email }));
};

const mail: Source = async ({ db }, email) => {
  const rows = await db
    .selectFrom('mail_log')
    .select(['kind as mail', 'outcome', 'created_at as at'])
    .where('email', '=', email)
    .orderBy('created_at', 'desc')
    .limit(TIMELINE_LIMIT)
    .execute();
  return rows.map((row) => ({ kind: 'mail', email, ...row }));
};

const notes: Source = async ({ db }, email, actor) => {
  const rows = await db
    .selectFrom('person_notes')
    .leftJoin('staff', 'staff.email', 'author')
    .selectAll('person_notes')
    .select(sql<string>`coalesce(staff.name, author)`.as('by'))
    .where('person_notes.email', '=', email)
    .execute();
  return rows.map(({ id, kind, text, by, author, created_at: at }) => {
    if (kind === 'note') return { kind, at, email, by, id, text, mayRemove: mayRemoveNote(actor, author) };
    if (kind === 'assigned') return { kind, at, email, by, to: text };
    if (kind !== 'stage') return { kind, at, email, by };
    const [stage, reason = null] = text.split(' ') as [Stage, LostReason?];
    return { kind, at, email, by, stage, reason };
  });
};

/** Newest first. Of things in one instant, such as a checkout's form and its order, the cause comes out lower. */
export async function timelineOf(
  services: Services,
  addresses: string[],
  actor: Actor,
): Promise<TimelineEntry[]> {
  const entries: TimelineEntry[] = [];
  for (const email of addresses)
    for (const source of [forms, events, orders, account, mail, notes])
      entries.push(...(await source(services, email, actor)));
  return entries.sort((one, other) => Date.parse(one.at) - Date.parse(other.at)).reverse();
}
