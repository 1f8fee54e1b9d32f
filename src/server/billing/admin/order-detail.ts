import type { OrderDetail, OrderSummary } from '#src/contracts/billing-admin.ts';
import type { LoanDetails } from '#src/contracts/loans.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../../db/tables.ts';
import { orderUrl } from '../addresses.ts';
import { courseNamesOf, findOrder, viewOf } from '../orders/read.ts';
import type { OrderRow } from '../tables.ts';

export function summaryOf(country: CountrySettings, order: OrderRow): OrderSummary {
  const { id, number, kind, status, name, email, phone, total, currency, flag } = order;
  return {
    ...{ id, number, kind, status, name, email, phone, total, currency, flag },
    courses: courseNamesOf(order),
    promoCode: order.promo_code,
    url: orderUrl(country, order),
    createdAt: order.created_at,
  };
}

export async function detailOf(db: Database, country: CountrySettings, id: string): Promise<OrderDetail> {
  const ledger = await findOrder(db, country, id);
  const { order, payments } = ledger;
  return {
    ...summaryOf(country, order),
    ...viewOf(country, ledger),
    sale: order.sale,
    referralCampaignId: order.referral_campaign_id,
    tracking: JSON.parse(order.tracking) as Record<string, string>,
    loan: JSON.parse(order.loan ?? 'null') as LoanDetails | null,
    payments: payments.map(
      ({ id, provider, provider_id, part, status, amount, refunded, currency, created_at }) => ({
        ...{ id, provider, part, status, amount, refunded, currency },
        providerId: provider_id,
        createdAt: created_at,
      }),
    ),
    history: await db
      .selectFrom('order_history')
      .select(['event', 'part', 'amount', 'note', 'created_at as at'])
      .where('order_id', '=', order.id)
      .orderBy('position')
      .execute(),
  };
}
