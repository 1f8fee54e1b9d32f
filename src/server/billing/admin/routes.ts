import type { Snapshot } from '#src/content/snapshot.ts';
import type { Context } from 'hono';
import { orderCalls, type OrderDetail } from '#src/contracts/billing-admin.ts';
import { itemOf, mainOffersOf, offerOf } from '#src/content/offers.ts';
import { pageOf } from '../../db/page.ts';
import { answer, type Answer } from '../../http/answer.ts';
import { noteInAudit, type ServerEnv } from '../../http/env.ts';
import { found, Refusal } from '../../http/refusal.ts';
import { idempotencyKey } from '../../http/request.ts';
import { letterheadFor } from '../../mail/compose.ts';
import type { Services } from '../../services.ts';
import { reviewLoan } from '../loans.ts';
import { LockedOrder } from '../orders/locked-order.ts';
import { ledgerOf } from '../orders/read.ts';
import { settleByHand } from '../payments/by-hand.ts';
import { lockChain } from '../payments/late.ts';
import { refund } from '../payments/refund.ts';
import { settle } from '../payments/settle.ts';
import { bookedCurrency } from '../providers/provider.ts';
import { billingRefusal } from '../refusals.ts';
import { detailOf, findOrders, summaryOf } from './order-detail.ts';
import { createStaffOrder } from './staff-order.ts';

type Change = (order: LockedOrder, snapshot: Snapshot) => Promise<void>;

/** A paid order can be closed once some of its money has gone back, as after a refund made at the provider. */
async function isCancellable({ db, row }: LockedOrder): Promise<boolean> {
  if (row.status === 'paid') return (await ledgerOf(db, row)).state.refunded > 0;
  return ['requested', 'review', 'open'].includes(row.status);
}

export function billingAdminRoutes(services: Services): Answer[] {
  const { db, now, content, outbox } = services;

  async function change(
    context: Context<ServerEnv>,
    id: string,
    apply: Change,
  ): Promise<{ data: OrderDetail }> {
    const { country } = context.var;
    const snapshot = await content.of(country.code);
    await db.transaction().execute(async (transaction) => {
      await lockChain(transaction, id, now());
      const order = found(await LockedOrder.find(transaction, { id, country: country.code }, now()));
      noteInAudit(context, { order: order.row.number });
      await apply(order, snapshot);
    });
    outbox.wake();
    return { data: await detailOf(db, country, id) };
  }

  return [
    answer(orderCalls.createOffer, (asked) => createStaffOrder(asked, services, 'offer')),
    answer(orderCalls.createLink, (asked) => createStaffOrder(asked, services, 'link')),
    answer(orderCalls.createLoan, (asked) => createStaffOrder(asked, services, 'loan')),

    answer(orderCalls.courses, async ({ country }) => {
      const { courses, sales } = await content.of(country.code);
      return {
        data: courses.map((course) =>
          itemOf(offerOf(course, mainOffersOf(sales, course.id), now().getTime())),
        ),
      };
    }),

    answer(orderCalls.list, ({ country, query }) =>
      pageOf(findOrders(db, country, query), query, (row) => summaryOf(country, row)),
    ),

    answer(orderCalls.get, async ({ country, params }) => ({ data: await detailOf(db, country, params.id) })),

    answer(orderCalls.cancel, ({ context, country, actor, params }) =>
      change(context, params.id, async (order, snapshot) => {
        if (order.row.status === 'cancelled') return;
        if (!(await isCancellable(order))) throw billingRefusal('conflict', (t) => t.notCancellable);
        await order.close('cancelled', '', actor.name);
        await settle(order, country, snapshot);
      }),
    ),

    answer(orderCalls.resolve, ({ context, actor, params }) =>
      change(context, params.id, async (order) => {
        if (!order.row.flag) return;
        await order.set({ flag: null });
        await order.record('resolved', { actor: actor.name });
      }),
    ),

    answer(orderCalls.settle, ({ context, country, actor, params, body }) => {
      const settlement = {
        ...body,
        part: body.part,
        actor: actor.name,
        idempotencyKey: idempotencyKey(context),
      };
      return change(context, params.id, async (order, snapshot) => {
        const amount = await settleByHand(order, settlement);
        noteInAudit(context, { money: { amount, currency: order.row.currency } });
        await settle(order, country, snapshot);
      });
    }),

    answer(orderCalls.review, ({ context, country, actor, params, body }) => {
      noteInAudit(context, { choice: body.decision });
      return change(context, params.id, (order, snapshot) =>
        reviewLoan(
          order,
          { ...body, actor: actor.name },
          country,
          letterheadFor(country, snapshot.copy.school),
        ),
      );
    }),

    answer(orderCalls.refund, async ({ context, country, actor, params, body }) => {
      const { amount, withdrawAccess } = body;
      const { number, ...payment } = await db
        .selectFrom('payments')
        .innerJoin('orders', 'orders.id', 'payments.order_id')
        .selectAll('payments')
        .select('orders.number')
        .where('payments.id', '=', params.id)
        .where('orders.country', '=', country.code)
        .executeTakeFirstOrThrow(() => new Refusal('notFound'));
      const currency = bookedCurrency(payment.currency);
      noteInAudit(context, {
        order: number,
        money: { amount: amount ?? payment.amount - payment.refunded, currency },
      });

      const request = { amount, withdrawAccess, actor: actor.name, idempotencyKey: idempotencyKey(context) };
      const outcome = await refund(services, country, payment, request);
      const data = await detailOf(db, country, payment.order_id);
      const choice =
        withdrawAccess || data.status === 'refunded'
          ? 'withdrawAccess'
          : data.hasAccess
            ? 'keepAccess'
            : undefined;
      noteInAudit(context, { money: { amount: outcome.amount, currency }, choice });
      if (outcome.status !== 'done') context.status(202);
      return { data };
    }),
  ];
}
