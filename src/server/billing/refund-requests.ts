/** A student asks for a refund, and staff decide. */
import * as v from 'valibot';
import { refundRequestCalls, type ListedRequest } from '#src/contracts/billing-admin.ts';
import { nullable, paragraph } from '#src/contracts/fields.ts';
import { askForRefund, MAX_REASON_LENGTH } from '#src/contracts/refund-requests.ts';
import { formatMoney } from '#src/domain/money.ts';
import { isUnderWay } from '#src/domain/payments.ts';
import { billingMailMessages } from '#src/i18n/messages/billing-mail.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { countryOfOrder } from '#src/settings/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../db/tables.ts';
import { pageOf } from '../db/page.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { noteInAudit } from '../http/env.ts';
import { found, parseOrRefuse, Refusal } from '../http/refusal.ts';
import { idempotencyKey } from '../http/request.ts';
import { letterheadOf, toMail, type Letterhead } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { summaryOf } from './admin/order-detail.ts';
import { LockedOrder } from './orders/locked-order.ts';
import { courseNamesOf, findOrder, ledgerOf } from './orders/read.ts';
import { openRequest, presentRequest, refundStandingOf, requestsOf } from './orders/refund-requests.ts';
import { refund } from './payments/refund.ts';
import { billingRefusal } from './refusals.ts';
import type { RefundRequestRow } from './tables.ts';

const requestSchema = v.object({ reason: nullable(paragraph(MAX_REASON_LENGTH)) });

function findRequest(db: Database, id: string): Promise<RefundRequestRow> {
  return db
    .selectFrom('refund_requests')
    .selectAll()
    .where('id', '=', id)
    .executeTakeFirstOrThrow(() => new Refusal('notFound'));
}

async function listed(db: Database, country: CountrySettings, row: RefundRequestRow): Promise<ListedRequest> {
  const { order, state, payments } = await findOrder(db, country, row.order_id);
  const byHand = payments.filter(({ provider }) => provider === 'manual');
  return {
    ...presentRequest(row),
    ...{ id: row.id, refusal: row.refusal, actor: row.actor, order: summaryOf(country, order) },
    held: state.held,
    heldByHand: byHand.reduce((sum, { amount, refunded }) => sum + amount - refunded, 0),
    hasAccess: order.has_access === 1,
  };
}

/** Refunds what is left of each payment. Safe to repeat, so whatever fails here is left for the schedule. */
async function giveBack(
  services: Services,
  country: CountrySettings,
  request: RefundRequestRow,
): Promise<void> {
  const { order, payments, refunds } = await findOrder(services.db, country, request.order_id);
  for (const payment of payments) {
    if (payment.status !== 'approved' || payment.currency !== order.currency) continue;
    if (refunds.some((each) => each.payment_id === payment.id && isUnderWay(each))) continue;
    await refund(services, country, payment, {
      ...{ amount: undefined, withdrawAccess: true, actor: request.actor ?? '' },
      ...{ idempotencyKey: request.id, requestId: request.id },
    }).catch((err: unknown) => services.log.warn({ err }, 'requested refund not made yet'));
  }
}

/** Finishes the approvals that a provider's outage or a restart cut short. */
export async function followApprovals(services: Services): Promise<void> {
  const approved = await services.db
    .selectFrom('refund_requests')
    .innerJoin('orders', 'orders.id', 'order_id')
    .selectAll('refund_requests')
    .select('orders.country')
    .where('refund_requests.status', '=', 'approved')
    .execute();
  for (const request of approved)
    await giveBack(services, countryOfOrder(services.workspace, request.country), request);
}

async function mailDecline(
  { db, row, now }: LockedOrder,
  reason: string,
  country: CountrySettings,
  letterhead: Letterhead,
): Promise<void> {
  const t = billingMailMessages(country.locale);
  const { refunded } = (await ledgerOf(db, row)).state;
  const mail = toMail(letterhead, {
    kind: 'refund.declined',
    to: row.email,
    subject: t.declinedSubject,
    opening: t.declinedOpening(row.number, new Intl.ListFormat(country.locale).format(courseNamesOf(row))),
    details: [
      t.declinedReason(reason),
      refunded ? t.refundedInAll(formatMoney(refunded, row.currency)) : [],
      row.has_access ? t.accessStays : [],
    ].flat(),
    action: { label: t.refundAction, url: country.origin + urlBuilder(country.locale)('account') },
    closing: t.declinedClosing,
  });
  await enqueue(db, [mail], now);
}

export function refundRequestRoutes(services: Services): Answer[] {
  const { db, now, outbox, workspace } = services;

  /** The first decision stands. Its repeat changes nothing, and the opposite one is refused. */
  async function decide(
    { context, country, actor, params }: Omit<Asked<typeof refundRequestCalls.approve>, 'body'>,
    status: 'approved' | 'declined',
    reason = '',
  ): Promise<RefundRequestRow> {
    const letterhead = await letterheadOf(services, country);
    const key = { id: (await findRequest(db, params.id)).order_id, country: country.code };
    await db.transaction().execute(async (transaction) => {
      const order = found(await LockedOrder.find(transaction, key, now()));
      noteInAudit(context, { order: order.row.number });
      const { status: before } = await findRequest(transaction, params.id);
      if (before === status || (before === 'refunded' && status === 'approved')) return;
      if (before !== 'waiting') throw billingRefusal('conflict', (t) => t[`request.${before}`]);

      const { email, currency } = order.row;
      // Words about an erased buyer are not kept.
      const decision = {
        status,
        answer: email && reason,
        actor: actor.name,
        decided_at: now().toISOString(),
      };
      await transaction
        .updateTable('refund_requests')
        .set({ ...decision, refusal: null })
        .where('id', '=', params.id)
        .execute();
      if (status === 'approved') {
        const { held } = (await ledgerOf(transaction, order.row)).state;
        noteInAudit(context, { money: { amount: held, currency } });
      } else if (email) await mailDecline(order, reason, country, letterhead);
    });
    outbox.wake();
    return findRequest(db, params.id);
  }

  return [
    answer(askForRefund, async ({ context, user, params, body }) => {
      const { reason } = parseOrRefuse(requestSchema, body);
      const own = await db
        .selectFrom('orders')
        .select(['id', 'country'])
        .where((order) => order.and({ id: params.id.toLowerCase(), email: user.email }))
        .executeTakeFirst();
      if (!own || !user.proven_at) throw new Refusal('notFound');

      const country = countryOfOrder(workspace, own.country);
      return db.transaction().execute(async (transaction) => {
        const order = await LockedOrder.find(transaction, own, now());
        if (order?.row.email !== user.email) throw new Refusal('notFound');
        await openRequest(order, country, reason, idempotencyKey(context));
        const ledger = await ledgerOf(transaction, order.row);
        return {
          data: refundStandingOf(country, ledger, await requestsOf(transaction, order.row.id), now()),
        };
      });
    }),

    answer(refundRequestCalls.list, async ({ country, query }) => {
      const all = db
        .selectFrom('refund_requests')
        .innerJoin('orders', 'orders.id', 'order_id')
        .selectAll('refund_requests')
        .where('orders.country', '=', country.code)
        // Whoever has waited longest is answered first.
        .orderBy('refund_requests.created_at', query.status === 'waiting' ? 'asc' : 'desc')
        .orderBy('refund_requests.id');
      const chosen = query.status ? all.where('refund_requests.status', '=', query.status) : all;
      const page = await pageOf(chosen, query, (row) => row);
      return { ...page, data: await Promise.all(page.data.map((row) => listed(db, country, row))) };
    }),

    answer(refundRequestCalls.approve, async (asked) => {
      const { context, country } = asked;
      const decided = await decide(asked, 'approved');
      if (decided.status === 'approved') await giveBack(services, country, decided);

      const outcome = await findRequest(db, decided.id);
      const { refusal } = outcome;
      if (refusal) throw billingRefusal('conflict', (t) => t[refusal]);
      if (outcome.status === 'approved') context.status(202);
      return { data: await listed(db, country, outcome) };
    }),

    answer(refundRequestCalls.decline, async (asked) => ({
      data: await listed(db, asked.country, await decide(asked, 'declined', asked.body.reason)),
    })),
  ];
}
