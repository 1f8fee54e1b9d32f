import { addHours } from 'date-fns/addHours';
import type { Context } from 'hono';
import * as v from 'valibot';
import { cartSchema } from '#src/contracts/basket.ts';
import { mailboxOf } from '#src/domain/email.ts';
import { promoMessages } from '#src/i18n/messages/promo.ts';
import type { ServerEnv } from '../../http/env.ts';
import { networkOf, RateLimit } from '../../http/rate-limit.ts';
import { Refusal, type Wording } from '../../http/refusal.ts';
import { idempotencyKey, textFieldsOf } from '../../http/request.ts';
import { leadSchemaFor, takeLead } from '../../leads/take.ts';
import type { Services } from '../../services.ts';
import type { Pricer, Quote } from '../cart.ts';
import { settle } from '../payments/settle.ts';
import { providerOf } from '../providers/choose.ts';
import { billingRefusal, invalidField } from '../refusals.ts';
import type { OrderRow } from '../tables.ts';
import { attemptOf, earlierOrder, insertOrder } from './create.ts';
import { followOn } from './follow-on.ts';

/** How long an unpaid order keeps its price and its use of a code. A pending payment keeps the price longer. */
const OPEN_HOURS = 1;
/** Counted by network and phone too, so that a stranger who types someone's address uses up nothing of theirs. */
const recentOrders = new RateLimit(20, 3600);

const orderSchema = v.object(
  {
    ...cartSchema.entries,
    items: v.pipe(cartSchema.entries.items, v.nonEmpty('required')),
    expectedTotal: v.nullish(v.number()),
  },
  'required',
);

function refuseUnsellable(
  { cart, code }: Quote,
  { email, promoCode }: { email: string; promoCode: string },
): void {
  for (const { id, name, isClosed } of cart.unavailable) {
    if (name) throw billingRefusal('soldOut', (t) => (isClosed ? t.closed : t.soldOut)(name));
    throw invalidField('items', (t) => t.unknownCourse(id));
  }
  if (code?.email && mailboxOf(code.email) !== mailboxOf(email)) {
    throw new Refusal('invalid', { fields: { email: (locale) => promoMessages(locale).wonByAnother } });
  }

  // A code that loses to the sale costs the buyer nothing, so the order goes on without it.
  const { promo } = cart;
  if (!promo || promo.applied || promo.status === 'smallerDiscount' || !promoCode) return;
  const message: Wording = () => promo.message;
  if (promo.status === 'exhausted') throw new Refusal('soldOut', { message });
  if (promo.status === 'exception') throw new Refusal('unavailable', { message });
  throw new Refusal('invalid', { fields: { promoCode: message } });
}

/** Turns a basket into an order. The buyer is stored as a lead first, so a refused order loses no one. */
export async function placeOrder(
  context: Context<ServerEnv>,
  services: Services,
  price: Pricer,
  body: Record<string, unknown>,
): Promise<OrderRow> {
  const { db, now, outbox } = services;
  const { country } = context.var;
  const buyer = { ...textFieldsOf(body), form: 'basket' };
  const basket = v.safeParse(orderSchema, body);
  if (!basket.success) {
    // With the buyer's faults too, so that one answer names every field that is wrong.
    const { issues = [] } = v.safeParse(leadSchemaFor(buyer, country, true), buyer);
    throw new Refusal('invalid', { issues: [...basket.issues, ...issues] });
  }
  const { expectedTotal, ...request } = basket.output;

  const form = { ...buyer, course_id: String(request.items[0]), promo_code: request.promoCode };
  const { fields, tracking } = await takeLead(context, services, form, { consentRequired: true });
  const { name, email, phone } = fields;

  const attempt = attemptOf(country, idempotencyKey(context), [
    { ...request, replaces: '', takesOver: undefined },
    name,
    email,
    phone,
  ]);
  // Who holds the code's uses is judged below, with the buyer's address and under the code's lock.
  const priced = await price(context, { ...request, takesOver: Boolean(request.promoCode) });
  // After the quote, which sees a duplicate's use of the code only once that one is committed.
  const earlier = await earlierOrder(db, attempt);
  const counted = (order: OrderRow): Promise<OrderRow> =>
    services.experiments.countOrder(context, order).then(() => order);
  if (earlier) return counted(earlier);

  const { cart, snapshot, sales, code } = priced;
  refuseUnsellable(priced, { email, promoCode: request.promoCode });
  if ((expectedTotal ?? cart.total) !== cart.total)
    throw billingRefusal('priceChanged', (t) => t.priceChanged);
  recentOrders.enforce(`${networkOf(context.var.clientAddress)} ${mailboxOf(email)} ${phone}`);
  if (cart.total) providerOf(services, country);

  const placed = await db.transaction().execute(async (transaction) => {
    const columns = {
      ...({ kind: 'basket', status: 'open', name, email, phone, currency: cart.currency } as const),
      promo_code: code?.code,
      sale: sales[0]?.slug,
      referral_campaign_id: sales.find((sale) => sale.referralCampaignId)?.referralCampaignId,
      tracking: JSON.stringify(tracking),
      expires_at: addHours(now(), OPEN_HOURS).toISOString(),
    };
    const order = await insertOrder(
      transaction,
      { attempt, lines: cart.lines, partCount: 1, columns },
      snapshot,
      now(),
    );
    if (!order) return undefined;

    await followOn(order, request.replaces);
    await settle(order, country, snapshot);
    return order.row;
  });
  outbox.wake();

  const order = placed ?? (await earlierOrder(db, attempt));
  if (!order) throw new Error('The order that this request repeats has vanished');
  return counted(order);
}
