/** A checkout that the buyer filled in and did not pay. What staff offered is never one. */
import { sql } from 'kysely';
import { checkoutLink } from '#src/domain/checkout-link.ts';
import { DELAY_HOURS } from '#src/domain/follow-ups.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { courseIdsOf, linesOf } from '../billing/orders/read.ts';
import type { OrderRow } from '../billing/tables.ts';
import type { Database } from '../db/tables.ts';
import { askProvider, hasMovedOn, isBeingPaidElsewhere, ledgerIn, linesOnSale } from './orders.ts';
import { causeTimes, hasConsented, isUndecided, type Occasion } from './reason.ts';

/** The checkout's form is stored as a lead, just before its order. */
async function gaveConsent(db: Database, { email, country, created_at }: OrderRow): Promise<boolean> {
  const forms = await db
    .selectFrom('leads')
    .select(['country', 'form', 'consent_record', 'tracking'])
    .where('email', '=', email)
    .where('created_at', '<=', created_at)
    .orderBy('created_at', 'desc')
    .limit(50)
    .execute();
  const checkout = forms.find((lead) => lead.form === 'basket' && lead.country === country);
  return checkout !== undefined && hasConsented(checkout);
}

export const abandoned: Occasion = {
  async due({ db, country }, period) {
    const { from, to } = causeTimes(period, DELAY_HOURS.abandoned);
    const orders = await db
      .selectFrom('orders')
      .select('id')
      .where('country', '=', country.code)
      .where((order) => order.between('created_at', from, to))
      .where('kind', '=', 'basket')
      .where('paid_at', 'is', null)
      .where(isUndecided('abandoned', sql.ref('orders.id')))
      .orderBy('created_at')
      .execute();
    return orders.map(({ id }) => id);
  },

  async reason(scene, id) {
    const { db, country } = scene;
    const ledger = await ledgerIn(scene, id);
    if (!ledger) return undefined;
    const { order, payments } = ledger;
    const isUnpaid = payments.every(({ status }) => status === 'rejected' || status === 'cancelled');
    if (!isUnpaid || !['open', 'expired'].includes(order.status) || order.flag) return undefined;

    // The code adds its gift again.
    const chosen = linesOf(order).filter(({ reason }) => reason !== 'gift');
    const lines = await linesOnSale(scene, chosen);
    if (!lines.length || !(await gaveConsent(db, order))) return undefined;
    if ((await hasMovedOn(db, order)) || (await isBeingPaidElsewhere(db, order))) return undefined;

    const items = lines.map(({ id, total, sale }) => ({ id, seen: total, sale }));
    const page = country.origin + urlBuilder(country.locale)('courses');
    return {
      email: order.email,
      name: order.name,
      courses: lines.map(({ name }) => name),
      url: checkoutLink(page, country.locale, order.promo_code ?? '', items),
      courseIds: courseIdsOf(order),
    };
  },

  catchUp: (scene, id) => askProvider(scene, id, 1),
};
