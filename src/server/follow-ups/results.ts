/** How many follow-ups were sent, and what was paid after them. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { subDays } from 'date-fns/subDays';
import { sql, type RawBuilder } from 'kysely';
import type { Recovered, Recovery } from '#src/contracts/follow-ups.ts';
import { dayBounds, dayOf, shiftDay } from '#src/domain/days.ts';
import { FOLLOW_UP_KINDS, RECOVERY_DAYS, type FollowUpKind } from '#src/domain/follow-ups.ts';
import { courseIdsOf } from '../billing/orders/read.ts';
import { referenceOf } from '../billing/providers/provider.ts';
import type { Database } from '../db/tables.ts';
import { takeTurn } from '../db/take-turn.ts';
import type { Scene } from './reason.ts';
import { NOBODY } from './tables.ts';

/** By then what was skipped can no longer fall due. */
const SKIPPED_KEPT_DAYS = 2;

/** Copies from the outbox, which forgets, what became of the queued mail. What never left counts toward no cap. */
export function noteOutcomes(db: Database, now: Date): Promise<void> {
  const ofMail = (column: 'state' | 'due_at'): RawBuilder<string> =>
    sql`(select ${sql.ref(`outbox.${column}`)} from outbox where outbox.id = follow_ups.id)`;

  return db.transaction().execute(async (transaction) => {
    await takeTurn(transaction, 'follow-ups');
    const queued = transaction.updateTable('follow_ups').where('state', '=', 'queued');
    await queued
      .set({ state: 'sent', sent_at: ofMail('due_at') })
      .where(ofMail('state'), '=', 'sent')
      .execute();
    // A withdrawn mail is gone from the outbox.
    const isDropped = sql<boolean>`coalesce(${ofMail('state')}, 'expired') = 'expired'`;
    await queued
      .set({ state: 'skipped', ...NOBODY })
      .where(isDropped)
      .execute();
    await transaction
      .deleteFrom('follow_ups')
      .where('state', '=', 'skipped')
      .where('created_at', '<', subDays(now, SKIPPED_KEPT_DAYS).toISOString())
      .execute();
  });
}

interface Credit {
  kind: FollowUpKind;
  orderId: string;
  amount: number;
}

/** Each of a day's payments goes to the last mail before it that was about what it paid for, if there was one. */
async function creditsOn({ db, country }: Scene, day: string): Promise<Credit[]> {
  const { start, end } = dayBounds(day, country.timeZone);
  const pairs = await db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'order_id')
    .leftJoin('person_addresses as own', 'own.email', 'orders.email')
    .leftJoin('person_addresses as merged', 'merged.person_id', 'own.person_id')
    .innerJoin('follow_ups as mail', (join) =>
      join.on('mail.email', '=', sql<string>`coalesce(merged.email, orders.email)`),
    )
    .select([
      'payments.id',
      'order_id',
      'payments.part',
      'amount',
      'refunded',
      'approved_at',
      'payments.currency',
    ])
    .select(['orders.country', 'orders.course_ids', 'mail.kind', 'mail.sent_at'])
    .select(['mail.course_ids as mailCourses', 'mail.part as mailPart'])
    .where('approved_at', '>=', start)
    .where('approved_at', '<', end)
    .whereRef('mail.sent_at', '<=', 'approved_at')
    .where('mail.sent_at', '>=', subDays(start, RECOVERY_DAYS).toISOString())
    .orderBy('mail.sent_at')
    .execute();

  const credits = new Map<string, Credit>();
  for (const pair of pairs) {
    const { id, order_id, part, kind, mailCourses, mailPart } = pair;
    const amount = pair.amount - pair.refunded;
    // Not in the query, where a planner may take the country for the way in, and read all its orders.
    if (pair.country !== country.code || pair.currency !== country.currency || !amount) continue;
    if (new Date(pair.sent_at ?? 0) < subDays(pair.approved_at ?? start, RECOVERY_DAYS)) continue;
    const hasCourse =
      !mailCourses ||
      courseIdsOf({ course_ids: mailCourses }).some((each) => courseIdsOf(pair).includes(each));
    const isAbout = mailPart ? mailPart === referenceOf(order_id, part) : part === 1 && hasCourse;
    if (isAbout) credits.set(id, { kind, orderId: order_id, amount });
  }
  return [...credits.values()];
}

/** Over the country's last days: mail by the day that it left, and money by the day that it came. */
export async function recoveredIn(scene: Scene, days: number): Promise<Recovered> {
  const { db, country, now } = scene;
  await noteOutcomes(db, now());
  const today = dayOf(now(), country.timeZone);
  const credits: Credit[] = [];
  const sent = new Map<FollowUpKind, number>();
  for (let back = 0; back < days; back++) {
    const day = shiftDay(today, -back);
    const { start, end } = dayBounds(day, country.timeZone);
    const counts = await db
      .selectFrom('follow_ups')
      .select(({ fn }) => ['kind', fn.countAll<number>().as('count')])
      .where('country', '=', country.code)
      .where('sent_at', '>=', start)
      .where('sent_at', '<', end)
      .groupBy('kind')
      .execute();
    for (const { kind, count } of counts) sent.set(kind, (sent.get(kind) ?? 0) + Number(count));
    credits.push(...(await creditsOn(scene, day)));
    await nextTurn();
  }

  function recoveryOf(kinds: readonly FollowUpKind[]): Recovery {
    const own = credits.filter(({ kind }) => kinds.includes(kind));
    return {
      sent: kinds.reduce((sum, kind) => sum + (sent.get(kind) ?? 0), 0),
      orders: new Set(own.map(({ orderId }) => orderId)).size,
      revenue: own.reduce((sum, { amount }) => sum + amount, 0),
    };
  }
  const kinds = Object.fromEntries(FOLLOW_UP_KINDS.map((kind) => [kind, recoveryOf([kind])]));
  return { total: recoveryOf(FOLLOW_UP_KINDS), kinds: kinds as Recovered['kinds'] };
}
