/** Reminders to pay: a Pix or a slip before it expires, and a loan's instalment before and after its date. */
import { addHours } from 'date-fns/addHours';
import { addMinutes } from 'date-fns/addMinutes';
import { sql } from 'kysely';
import { DELAY_HOURS, SLIP_NOTICE, slipReminderAt } from '#src/domain/follow-ups.ts';
import { orderUrl } from '../billing/addresses.ts';
import { isPayable, linesOf, type Ledger, type Part } from '../billing/orders/read.ts';
import { readReference, referenceOf } from '../billing/providers/provider.ts';
import { askProvider, hasMovedOn, ledgerIn, linesOnSale } from './orders.ts';
import { causeTimes, isUndecided, type Occasion, type Reason, type Scene } from './reason.ts';

function hasBegun({ parts }: Ledger): boolean {
  return parts.some(({ status }) => status === 'paid');
}

/** Whoever has paid a part owes the rest, whatever has happened to the course. Staff's warnings come first. */
async function partOwed(scene: Scene, ledger: Ledger, number: number): Promise<Part | undefined> {
  const { order, parts } = ledger;
  const part = parts.find((each) => each.number === number);
  if (!part || !isPayable(order, part) || order.flag) return undefined;
  if (hasBegun(ledger)) return part;
  const lines = linesOf(order);
  const isOnSale = (await linesOnSale(scene, lines)).length === lines.length;
  return isOnSale && !(await hasMovedOn(scene.db, order)) ? part : undefined;
}

function aboutPart({ order }: Ledger, { number, due }: Part): Omit<Reason, 'url'> {
  return {
    email: order.email,
    name: order.name,
    courses: linesOf(order).map(({ name }) => name),
    amount: { amount: due, currency: order.currency },
    part: referenceOf(order.id, number),
  };
}

export const slip: Occasion = {
  async due({ db, country }, { from, to }) {
    const slips = await db
      .selectFrom('slips')
      .select(['payment_id', 'created_at', 'expires_at'])
      .where('country', '=', country.code)
      .where('expires_at', '>', addMinutes(to, SLIP_NOTICE.leastMinutes).toISOString())
      .where('expires_at', '<=', addHours(to, SLIP_NOTICE.mostHours).toISOString())
      .where(isUndecided('slip', sql.ref('slips.payment_id')))
      .execute();
    return slips.flatMap(({ payment_id, created_at, expires_at }) => {
      const time = slipReminderAt(new Date(created_at), new Date(expires_at), country.timeZone);
      return time >= from && time <= to ? payment_id : [];
    });
  },

  async reason(scene, id) {
    const issued = await scene.db
      .selectFrom('slips')
      .innerJoin('payments', 'payments.id', 'payment_id')
      .select(['order_id', 'part', 'method', 'url', 'expires_at', 'amount'])
      .where('payment_id', '=', id)
      .executeTakeFirst();
    const ledger = issued && (await ledgerIn(scene, issued.order_id));
    if (!ledger) return undefined;
    const latest = ledger.payments.findLast(
      ({ part, status }) => part === issued.part && status === 'pending',
    );
    const part = latest?.id === id && (await partOwed(scene, ledger, issued.part));
    // Some of the part was paid in another way, so the slip would be too much.
    if (!part || issued.amount > part.due) return undefined;
    return {
      ...aboutPart(ledger, { ...part, due: issued.amount }),
      method: issued.method,
      deadline: issued.expires_at,
      url: issued.url,
      expiresAt: addMinutes(issued.expires_at, -SLIP_NOTICE.leastMinutes / 2),
    };
  },

  async catchUp(scene, id) {
    const payments = scene.db.selectFrom('payments').select(['order_id', 'part']);
    const { order_id, part } = await payments.where('id', '=', id).executeTakeFirstOrThrow();
    await askProvider(scene, order_id, part);
  },
};

export function instalment(kind: 'due' | 'late'): Occasion {
  return {
    async due({ db, country }, period) {
      const { from, to } = causeTimes(period, DELAY_HOURS[kind]);
      // Not a join, which a planner may begin with all of the country's orders.
      const itsCountry = sql`(select country from orders where orders.id = order_id)`;
      const reference = sql<string>`order_id || '_' || number`;
      const parts = await db
        .selectFrom('order_parts')
        .select(reference.as('reference'))
        .where((part) => part.between('due_at', from, to))
        .where(itsCountry, '=', country.code)
        .where(isUndecided(kind, reference))
        .execute();
      return parts.map((part) => part.reference);
    },

    async reason(scene, reference) {
      const { orderId, part: number } = readReference(reference);
      const ledger = await ledgerIn(scene, orderId);
      // Someone who never began is asked once, and not every month.
      if (!ledger || (number > 1 && !hasBegun(ledger))) return undefined;
      const part = await partOwed(scene, ledger, number);
      // A slip that is pending may have been paid days ago.
      if (!part?.due_at || part.status === 'pending') return undefined;
      return {
        ...aboutPart(ledger, part),
        instalment: [number, ledger.parts.length],
        deadline: part.due_at,
        url: orderUrl(scene.country, ledger.order),
      };
    },

    catchUp(scene, reference) {
      const { orderId, part } = readReference(reference);
      return askProvider(scene, orderId, part);
    },
  };
}
