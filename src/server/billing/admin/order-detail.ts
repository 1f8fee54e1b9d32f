import type { OrderDetail, OrderFilters, OrderSummary, Payment } from '#src/contracts/billing-admin.ts';
import type { LoanDetails } from '#src/contracts/loans.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { sql, type SelectQueryBuilder } from 'kysely';
import * as v from 'valibot';
import { soughtEmail } from '#src/contracts/query.ts';
import { dayBounds } from '#src/domain/days.ts';
import { foldText } from '#src/domain/text.ts';
import type { Database, Tables } from '../../db/tables.ts';
import { orderUrl } from '../addresses.ts';
import { storedCredit } from '../orders/credit.ts';
import { courseNamesOf, findOrder, partViewOf, viewOf } from '../orders/read.ts';
import { presentRequest, requestsOf } from '../orders/refund-requests.ts';
import type { OrderRow, PaymentRow, RefundRow } from '../tables.ts';

/** Newest first. `paidFrom` and `paidTo` are days on the country's calendar, both included. */
export function findOrders(
  db: Database,
  { code, timeZone }: CountrySettings,
  { q, kind, status, flagged, paidFrom, paidTo }: OrderFilters,
): SelectQueryBuilder<Tables, 'orders', OrderRow> {
  let query = db.selectFrom('orders').selectAll().where('country', '=', code);
  if (/.@.+\.\w+$/.test(q)) query = query.where('email', '=', v.parse(soughtEmail, q));
  else if (q) {
    const hasWords = foldText(q)
      .split(/[ \p{Pd}]/u)
      .map((word) => sql<boolean>`search like ${`%${word.replace(/[!%_]/g, '!$&')}%`} escape '!'`);
    query = query.where((order) => order('number', '=', q.toUpperCase()).or(order.and(hasWords)));
  }
  if (kind) query = query.where('kind', '=', kind);
  if (status) query = query.where('status', '=', status);
  if (flagged) query = query.where('flag', 'is not', null);
  if (paidFrom) query = query.where('paid_at', '>=', dayBounds(paidFrom, timeZone).start);
  if (paidTo) query = query.where('paid_at', '<', dayBounds(paidTo, timeZone).end);
  return query.orderBy('created_at', 'desc').orderBy('id');
}

export function summaryOf(country: CountrySettings, order: OrderRow): OrderSummary {
  const { id, number, kind, status, name, email, phone, total, currency, flag } = order;
  return {
    ...{ id, number, kind, status, name, email, phone, total, currency, flag },
    courses: courseNamesOf(order),
    promoCode: order.promo_code,
    url: orderUrl(country, order),
    paidAt: order.paid_at,
    createdAt: order.created_at,
  };
}

function paymentOf(payment: PaymentRow, refunds: RefundRow[]): Payment {
  const { id, provider, part, status, amount, refunded, currency, chargeback } = payment;
  return {
    ...{ id, provider, part, status, amount, refunded, currency, chargeback },
    providerId: payment.provider_id,
    refunds: refunds
      .filter(({ payment_id }) => payment_id === id)
      .map(({ id, amount, status, effect, refusal, actor, created_at }) => ({
        ...{ id, amount, status, effect, refusal, actor },
        createdAt: created_at,
      })),
    createdAt: payment.created_at,
  };
}

export async function detailOf(db: Database, country: CountrySettings, id: string): Promise<OrderDetail> {
  const ledger = await findOrder(db, country, id);
  const { order, parts, payments, refunds } = ledger;
  const { first, last } = storedCredit(order);
  return {
    ...summaryOf(country, order),
    ...viewOf(country, ledger),
    parts: parts.map((part) => ({ ...partViewOf(country, order, part), waived: part.waived })),
    earlyAccess: order.early_access === 1,
    hasAccess: order.has_access === 1,
    sale: order.sale,
    referralCampaignId: order.referral_campaign_id,
    tracking: JSON.parse(order.tracking) as Record<string, string>,
    credit: { first, last },
    loan: JSON.parse(order.loan ?? 'null') as LoanDetails | null,
    payments: payments.map((payment) => paymentOf(payment, refunds)),
    refundRequests: (await requestsOf(db, order.id)).map(presentRequest),
    history: await db
      .selectFrom('order_history')
      .select(['event', 'part', 'amount', 'note', 'actor', 'created_at as at'])
      .where('order_id', '=', order.id)
      .orderBy('position')
      .execute(),
  };
}
