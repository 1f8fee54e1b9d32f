import { orderCalls, type CreatedOrder } from '#src/contracts/billing-admin.ts';
import { totalsOf, type BasketItem, type BasketLine } from '#src/domain/basket.ts';
import { formatMoney, shareOut } from '#src/domain/money.ts';
import type { OrderKind } from '#src/domain/payments.ts';
import { lessPercent } from '#src/domain/pricing.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { itemOf, type Offer } from '#src/content/offers.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import { dateField } from '#src/content/fields/typed-date.ts';
import type { Asked } from '../../http/answer.ts';
import { noteInAudit } from '../../http/env.ts';
import { Refusal } from '../../http/refusal.ts';
import { idempotencyKey } from '../../http/request.ts';
import { phoneCountryOf, storedPhone } from '../../leads/form-fields.ts';
import type { Services } from '../../services.ts';
import { orderUrl } from '../addresses.ts';
import { contentToSell, findOffer } from '../cart.ts';
import { attemptOf, earlierOrder, insertOrder, type NewOrder } from '../orders/create.ts';
import { billingRefusal, invalidField } from '../refusals.ts';

/** Reads a date as content does. A bare day starts a period at its first second, and ends one at its last. */
export function instantOf(
  field: 'startsAt' | 'expiresAt',
  typed: string,
  { timeZone }: CountrySettings,
  now: Date,
): string | undefined {
  if (!typed) return undefined;
  const schema = dateField({ timeZone, firstStart: now }, field === 'startsAt' ? 'startOfDay' : 'endOfDay');
  const { data } = schema.safeParse(typed);
  if (!data) throw invalidField(field, (t) => t.dateInvalid);
  return data;
}

/** Staff may sell a course that is sold out or not yet open, but not one that does not exist. */
export function offersOf(snapshot: Snapshot, ids: number[], now: Date, field = 'courseIds'): Offer[] {
  return ids.map((id) => {
    const offer = findOffer(snapshot, id, now.getTime());
    if (!offer) throw invalidField(field, (t) => t.unknownCourse(id));
    return offer;
  });
}

/** An agreed total is shared among the courses by their list prices, to the cent. */
function linesAt(
  items: BasketItem[],
  { total, percent }: { total?: number | undefined; percent?: number | undefined },
  { currency }: CountrySettings,
): BasketLine[] {
  if (total && percent) throw invalidField('total', (t) => t.totalOrPercent);
  const lines = items.map((item) => ({
    ...item,
    total: percent ? lessPercent(item.listPrice, percent) : item.price,
  }));
  if (!total) return lines;

  const { subtotal } = totalsOf(lines);
  if (total > subtotal) throw invalidField('total', (t) => t.aboveListPrice(formatMoney(subtotal, currency)));
  const shares = shareOut(
    total,
    items.map(({ listPrice }) => listPrice),
  );
  return items.map((item, index) => ({ ...item, total: shares[index] ?? 0 }));
}

type StaffKind = Exclude<OrderKind, 'basket'>;
type StaffRequest = Asked<typeof orderCalls.createOffer>;

export function staffCatalogue(services: Services, country: CountrySettings): Promise<Snapshot> {
  // The order's page would ask the outside service for it, and find nothing.
  if (country.api.billing) throw billingRefusal('conflict', (t) => t.outsideBilling);
  return contentToSell(services, country);
}

/** Checks what staff ask for, and works out the order. */
export function draftStaffOrder(
  kind: StaffKind,
  items: BasketItem[],
  asked: StaffRequest['body'],
  country: CountrySettings,
  now: Date,
): Omit<NewOrder, 'attempt'> {
  const lines = linesAt(items, asked, country);

  const { name, email, parts: partCount = 1 } = asked;
  const { total } = totalsOf(lines);
  if (!total) throw Refusal.field('courseIds', 'invalid');
  if (partCount > (kind === 'link' ? 1 : total)) throw invalidField('parts', (t) => t.tooManyParts);
  const expires_at = instantOf('expiresAt', asked.expiresAt, country, now);
  if (expires_at && Date.parse(expires_at) <= now.getTime())
    throw invalidField('expiresAt', (t) => t.alreadyPast);
  const columns = {
    ...{ kind, name, email, currency: country.currency },
    status: kind === 'loan' ? 'requested' : 'open',
    phone: asked.phone ? storedPhone(asked.phone, phoneCountryOf({}, country)) : null,
    early_access: asked.earlyAccess ? 1 : 0,
    expires_at,
  } as const;
  return { lines, partCount, columns };
}

export async function createStaffOrder(
  { context, country, body: asked }: StaffRequest,
  services: Services,
  kind: StaffKind,
): Promise<{ data: CreatedOrder }> {
  const { db, now } = services;
  const snapshot = await staffCatalogue(services, country);
  const items = offersOf(snapshot, asked.courseIds, now()).map(itemOf);
  const draft = draftStaffOrder(kind, items, asked, country, now());

  const attempt = attemptOf(country, idempotencyKey(context), [kind, asked]);
  const created = await db
    .transaction()
    .execute((transaction) => insertOrder(transaction, { attempt, ...draft }, snapshot, now()));
  const order = created?.row ?? (await earlierOrder(db, attempt));
  if (!order) throw new Error('The order that this request repeats has vanished');
  noteInAudit(context, { order: order.number, money: { amount: order.total, currency: order.currency } });
  const sitePrice = items.reduce((sum, { price }) => sum + price, 0);
  return { data: { id: order.id, total: order.total, sitePrice, url: orderUrl(country, order) } };
}
