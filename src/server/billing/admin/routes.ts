import { Hono, type Context } from 'hono';
import {
  refundSchema,
  reviewSchema,
  settlementSchema,
  type CourseChoice,
} from '#src/contracts/billing-admin.ts';
import type { OrderKind } from '#src/domain/payments.ts';
import { billingErrorMessages } from '#src/i18n/messages/billing-errors.ts';
import { itemOf, mainOffersOf, offerOf } from '#src/content/offers.ts';
import { pageOf } from '../../db/page.ts';
import type { ServerEnv } from '../../http/env.ts';
import { paging, readQuery } from '../../http/query.ts';
import { Refusal } from '../../http/refusal.ts';
import { idempotencyKey, readJson, readOptionalJson } from '../../http/request.ts';
import { letterheadOf, type Letterhead } from '../../mail/compose.ts';
import type { Services } from '../../services.ts';
import { noteInAudit } from '../../staff/audit.ts';
import { reviewLoan } from '../loans/review.ts';
import { LockedOrder } from '../orders/locked-order.ts';
import { ledgerOf } from '../orders/read.ts';
import { settleByHand } from '../payments/by-hand.ts';
import { lockChain } from '../payments/late.ts';
import { refund } from '../payments/refund.ts';
import { settle } from '../payments/settle.ts';
import { bookedCurrency } from '../providers/provider.ts';
import { detailOf, summaryOf } from './order-detail.ts';
import { findOrders, orderFilters } from './order-search.ts';
import { createStaffOrder } from './staff-order.ts';

type Change = (order: LockedOrder, letterhead: Letterhead) => Promise<void>;

/** A paid order can be closed once some of its money has gone back, as after a refund made at the provider. */
async function isCancellable({ db, row }: LockedOrder): Promise<boolean> {
  if (row.status === 'paid') return (await ledgerOf(db, row)).state.refunded > 0;
  return ['requested', 'review', 'open'].includes(row.status);
}

/** The calls that contracts/billing-admin.ts lists. */
export function billingAdminRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, content, outbox } = services;

  async function create(context: Context<ServerEnv>, kind: Exclude<OrderKind, 'basket'>): Promise<Response> {
    return context.json({ data: await createStaffOrder(context, services, kind) }, 201);
  }

  async function change(context: Context<ServerEnv>, id: string, apply: Change): Promise<Response> {
    const { country } = context.var;
    const letterhead = await letterheadOf({ content }, country);
    await db.transaction().execute(async (transaction) => {
      await lockChain(transaction, id, now());
      const order = await LockedOrder.find(transaction, { id, country: country.code }, now());
      if (!order) throw new Refusal('notFound');
      noteInAudit(context, { order: order.row.number });
      await apply(order, letterhead);
    });
    outbox.wake();
    return context.json({ data: await detailOf(db, country, id) });
  }

  return new Hono<ServerEnv>()
    .post('/offers', (context) => create(context, 'offer'))
    .post('/payment-links', (context) => create(context, 'link'))
    .post('/loan-requests', (context) => create(context, 'loan'))

    .get('/courses', async (context) => {
      const { courses, sales } = await content.of(context.var.country.code);
      return context.json<{ data: CourseChoice[] }>({
        data: courses.map((course) =>
          itemOf(offerOf(course, mainOffersOf(sales, course.id), now().getTime())),
        ),
      });
    })

    .get('/orders', async (context) => {
      const { country } = context.var;
      const query = readQuery(context, { ...paging, ...orderFilters });
      return context.json(
        await pageOf(findOrders(db, country, query), query, (row) => summaryOf(country, row)),
      );
    })

    .get('/orders/:id', async (context) =>
      context.json({ data: await detailOf(db, context.var.country, context.req.param('id')) }),
    )

    .post('/orders/:id/cancel', (context) =>
      change(context, context.req.param('id'), async (order, letterhead) => {
        const { country, actor } = context.var;
        if (order.row.status === 'cancelled') return;
        if (!(await isCancellable(order)))
          throw new Refusal('conflict', { message: (locale) => billingErrorMessages(locale).notCancellable });
        await order.close('cancelled', '', actor.name);
        await settle(order, country, letterhead);
      }),
    )

    .post('/orders/:id/resolve', (context) =>
      change(context, context.req.param('id'), async (order) => {
        if (!order.row.flag) return;
        await order.set({ flag: null });
        await order.record('resolved', { actor: context.var.actor.name });
      }),
    )

    .post('/orders/:id/settle', async (context) => {
      const { country, actor } = context.var;
      const asked = await readJson(context, settlementSchema);
      const settlement = {
        ...asked,
        part: asked.part,
        actor: actor.name,
        idempotencyKey: idempotencyKey(context),
      };
      return change(context, context.req.param('id'), async (order, letterhead) => {
        const amount = await settleByHand(order, settlement);
        noteInAudit(context, { money: { amount, currency: order.row.currency } });
        await settle(order, country, letterhead);
      });
    })

    .post('/loan-requests/:id/review', async (context) => {
      const { country, actor } = context.var;
      const review = await readJson(context, reviewSchema);
      noteInAudit(context, { choice: review.decision });
      return change(context, context.req.param('id'), (order, letterhead) =>
        reviewLoan(order, { ...review, actor: actor.name }, country, letterhead),
      );
    })

    .post('/payments/:id/refunds', async (context) => {
      const { country, actor } = context.var;
      const { amount, withdrawAccess } = await readOptionalJson(context, refundSchema);
      const { number, ...payment } = await db
        .selectFrom('payments')
        .innerJoin('orders', 'orders.id', 'payments.order_id')
        .selectAll('payments')
        .select('orders.number')
        .where('payments.id', '=', context.req.param('id'))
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
      return context.json({ data }, outcome.status === 'done' ? 201 : 202);
    });
}
