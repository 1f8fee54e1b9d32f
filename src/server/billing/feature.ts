import type { OrderDetail } from '#src/contracts/billing-admin.ts';
import { campaignOf } from '#src/contracts/complete-tracking.ts';
import { countryOfOrder } from '#src/settings/countries.ts';
import type { Database } from '../db/tables.ts';
import type { Feature, PersonalData } from '../feature.ts';
import { Refusal } from '../http/refusal.ts';
import { detailOf } from './admin/order-detail.ts';
import { billingAdminRoutes } from './admin/routes.ts';
import { courseRequestRoutes } from './course-requests.ts';
import { expireOrders } from './orders/expire.ts';
import { LockedOrder } from './orders/locked-order.ts';
import { ledgerOf } from './orders/read.ts';
import { fetchOlderFees } from './payments/fees.ts';
import { reconcile } from './payments/reconcile.ts';
import { followRefunds } from './payments/refund.ts';
import { followApprovals, refundRequestRoutes } from './refund-requests.ts';
import { orderRoutes, paymentPages } from './routes.ts';
import type { OrderRow } from './tables.ts';

/** An expired order too: money that comes late is then flagged for staff, with no one left to enrol. */
const STILL_PAYABLE = ['requested', 'review', 'open', 'expired'];

function ordersOf(db: Database, email: string): Promise<Pick<OrderRow, 'id' | 'country'>[]> {
  return db
    .selectFrom('orders')
    .select(['id', 'country'])
    .where('email', '=', email)
    .orderBy('created_at')
    .execute();
}

/** Erasing a buyer halfway through their instalments would write the debt off unseen. */
async function refuseIfPartlyPaid(db: Database, row: OrderRow): Promise<void> {
  const { parts } = await ledgerOf(db, row);
  if (row.status === 'open' && parts.some(({ status }) => status === 'paid')) throw new Refusal('conflict');
}

/** The courses, amounts, payments and campaign stay, for the accounts. */
async function anonymise(order: LockedOrder): Promise<void> {
  const { db, row } = order;
  await refuseIfPartlyPaid(db, row);
  if (STILL_PAYABLE.includes(row.status)) await order.close('cancelled');

  const utm_campaign = campaignOf(JSON.parse(row.tracking) as Record<string, string>);
  await order.set({
    ...{ name: '', email: '', phone: null, loan: null, fingerprint: '', idempotency_key: row.id },
    tracking: JSON.stringify({ utm_campaign }),
  });
  await db
    .updateTable('refund_requests')
    .set({ reason: '', answer: '', idempotency_key: null })
    .where('order_id', '=', row.id)
    .execute();
  const payments = db.selectFrom('payments').select('id').where('order_id', '=', row.id);
  await db.deleteFrom('slips').where('payment_id', 'in', payments).execute();
  // What staff wrote in their own words.
  await db
    .updateTable('order_history')
    .set({ note: '' })
    .where('order_id', '=', row.id)
    .where('event', 'in', ['open', 'rejected', 'settledByHand', 'waived'])
    .execute();
}

/** Who on the staff did what is not the buyer's data, and a sale's credit may come from an address merged with theirs. */
function withoutStaff({ history, payments, ...order }: OrderDetail): object {
  const unsigned = <Entry>(entry: Entry): Entry => ({ ...entry, actor: null });
  return {
    ...order,
    credit: undefined,
    history: history.map(unsigned),
    payments: payments.map((payment) => ({ ...payment, refunds: payment.refunds.map(unsigned) })),
  };
}

export const orders: PersonalData = {
  async find({ db, workspace }, email) {
    const found = await ordersOf(db, email);
    const details = await Promise.all(
      found.map(({ id, country }) => detailOf(db, countryOfOrder(workspace, country), id)),
    );
    const slips = await db
      .selectFrom('orders')
      .innerJoin('payments', 'order_id', 'orders.id')
      .innerJoin('slips', 'payment_id', 'payments.id')
      .select(['order_id', 'method', 'url', 'slips.expires_at'])
      .where('email', '=', email)
      .execute();
    return details.map((order) => ({
      ...withoutStaff(order),
      slips: slips.filter(({ order_id }) => order_id === order.id),
    }));
  },
  async check({ db }, email) {
    for (const row of await db.selectFrom('orders').selectAll().where('email', '=', email).execute())
      await refuseIfPartlyPaid(db, row);
  },
  erase: ({ db, now }, email) =>
    db.transaction().execute(async (transaction) => {
      for (const key of await ordersOf(transaction, email)) {
        const order = await LockedOrder.find(transaction, key, now());
        if (order) await anonymise(order);
      }
    }),
};

export const billing: Feature = {
  calls: [orderRoutes, courseRequestRoutes, refundRequestRoutes, billingAdminRoutes],
  routes: paymentPages,
  schedule(services) {
    services.jobs.every('reconcile-payments', 60_000, () => reconcile(services));
    services.jobs.every('follow-refunds', 60_000, () => followRefunds(services));
    services.jobs.every('follow-approvals', 60_000, () => followApprovals(services));
    services.jobs.every('older-fees', 60_000, () => fetchOlderFees(services));
    services.jobs.every('expire-orders', 60_000, () => expireOrders(services));
  },
  personalData: { orders },
};
