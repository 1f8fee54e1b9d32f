import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import {
  refundSchema,
  reviewSchema,
  type CourseChoice,
  type CreatedOrder,
} from '#src/contracts/billing-admin.ts';
import { ORDER_KINDS, ORDER_STATUSES, type OrderKind } from '#src/domain/payments.ts';
import { billingErrorMessages } from '#src/i18n/messages/billing-errors.ts';
import { offerOf } from '#src/snapshot/offers.ts';
import { pageOf } from '../../db/page.ts';
import type { ServerEnv } from '../../http/env.ts';
import { paging, readQuery, soughtEmail, yesOrNo } from '../../http/query.ts';
import { Refusal } from '../../http/refusal.ts';
import { idempotencyKey, readJson, readOptionalJson } from '../../http/request.ts';
import { letterheadOf, type Letterhead } from '../../mail/compose.ts';
import type { Services } from '../../services.ts';
import { orderUrl } from '../addresses.ts';
import { itemOf } from '../cart.ts';
import { reviewLoan } from '../loans/review.ts';
import { LockedOrder } from '../orders/locked-order.ts';
import { refund } from '../payments/refund.ts';
import { settle } from '../payments/settle.ts';
import { detailOf, summaryOf } from './order-detail.ts';
import { createStaffOrder } from './staff-order.ts';

const ordersQuery = {
  ...paging,
  /** Or an order's number. */
  q: soughtEmail,
  kind: v.optional(v.picklist(ORDER_KINDS)),
  status: v.optional(v.picklist(ORDER_STATUSES)),
  flagged: v.optional(yesOrNo),
};

type Change = (order: LockedOrder, letterhead: Letterhead) => Promise<void>;

/** The calls that contracts/billing-admin.ts lists. */
export function billingAdminRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, content, outbox } = services;

  async function create(context: Context<ServerEnv>, kind: Exclude<OrderKind, 'basket'>): Promise<Response> {
    const order = await createStaffOrder(context, services, kind);
    const data: CreatedOrder = {
      id: order.id,
      total: order.total,
      url: orderUrl(context.var.country, order),
    };
    return context.json({ data }, 201);
  }

  async function change(context: Context<ServerEnv>, id: string, apply: Change): Promise<Response> {
    const { country } = context.var;
    const letterhead = await letterheadOf({ content }, country);
    await db.transaction().execute(async (transaction) => {
      const order = await LockedOrder.find(transaction, { id, country: country.code }, now());
      if (!order) throw new Refusal('notFound');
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
      const { courses } = await content.of(context.var.country.code);
      return context.json<{ data: CourseChoice[] }>({
        data: courses.map((course) => itemOf(offerOf(course))),
      });
    })

    .get('/orders', async (context) => {
      const { country } = context.var;
      const { q, kind, status, flagged, ...page } = readQuery(context, ordersQuery);
      let matching = db.selectFrom('orders').where('country', '=', country.code);
      if (q.includes('@')) matching = matching.where('email', '=', q);
      else if (q) matching = matching.where('number', '=', q.toUpperCase());
      if (kind) matching = matching.where('kind', '=', kind);
      if (status) matching = matching.where('status', '=', status);
      if (flagged) matching = matching.where('flag', 'is not', null);

      const ordered = matching.selectAll().orderBy('created_at', 'desc').orderBy('id');
      return context.json(await pageOf(ordered, page, (row) => summaryOf(country, row)));
    })

    .get('/orders/:id', async (context) =>
      context.json({ data: await detailOf(db, context.var.country, context.req.param('id')) }),
    )

    .post('/orders/:id/cancel', (context) =>
      change(context, context.req.param('id'), async (order, letterhead) => {
        const { country } = context.var;
        if (order.row.status === 'cancelled') return;
        if (!['requested', 'review', 'open'].includes(order.row.status)) {
          throw new Refusal('conflict', { message: (locale) => billingErrorMessages(locale).notCancellable });
        }
        await order.close('cancelled');
        await settle(order, country, letterhead);
      }),
    )

    .post('/orders/:id/resolve', (context) =>
      change(context, context.req.param('id'), async (order) => {
        if (!order.row.flag) return;
        await order.set({ flag: null });
        await order.record('resolved');
      }),
    )

    .post('/loan-requests/:id/review', async (context) => {
      const review = await readJson(context, reviewSchema);
      return change(context, context.req.param('id'), (order, letterhead) =>
        reviewLoan(order, review, context.var.country, letterhead),
      );
    })

    .post('/payments/:id/refunds', async (context) => {
      const { country } = context.var;
      const { amount } = await readOptionalJson(context, refundSchema);
      const request = { paymentId: context.req.param('id'), amount, idempotencyKey: idempotencyKey(context) };
      return context.json(
        { data: await detailOf(db, country, await refund(services, country, request)) },
        201,
      );
    });
}
