/** Offers from the desk, which are held to the consultant's limit. */
import { itemOf, mainOffersOf, offerOf, type Offer } from '#src/content/offers.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import { sellingCalls, USUAL_OFFER_DAYS } from '#src/contracts/consultants.ts';
import { priceBasket } from '#src/domain/basket.ts';
import { dayOf, shiftDay } from '#src/domain/days.ts';
import { formatMoney } from '#src/domain/money.ts';
import { lessAtMost } from '#src/domain/pricing.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { draftStaffOrder, offersOf, staffCatalogue } from '../../billing/admin/staff-order.ts';
import { attemptOf, earlierOrder, insertOrder, type NewOrder } from '../../billing/orders/create.ts';
import { LockedOrder } from '../../billing/orders/locked-order.ts';
import { ledgerOf } from '../../billing/orders/read.ts';
import { invalidField } from '../../billing/refusals.ts';
import type { Database } from '../../db/tables.ts';
import { answer, type Answer, type Asked } from '../../http/answer.ts';
import { noteInAudit, type Actor } from '../../http/env.ts';
import { found } from '../../http/refusal.ts';
import { idempotencyKey } from '../../http/request.ts';
import { addressesOf } from '../../people/addresses.ts';
import type { PersonRow } from '../../people/tables.ts';
import type { Services } from '../../services.ts';
import { ownDetailsOf } from '../own-details.ts';
import { personSeenBy } from '../records.ts';
import { changePerson } from '../work.ts';
import { claim } from './assigning.ts';
import { presentOffer, writerFor } from './cards.ts';
import { interestsOf } from './interests.ts';
import { conflict, invalid } from './refusals.ts';

type Request = Asked<typeof sellingCalls.makeOffer>;

interface Shop {
  country: CountrySettings;
  snapshot: Snapshot;
  /** Null for a manager, who may also sell what is sold out or closed. */
  discountLimit: number | null;
}

/** An offer is in the person's country, whichever the screen has chosen. */
async function shopFor(services: Services, actor: Actor, person: PersonRow): Promise<Shop> {
  const country = services.workspace.countries[person.country];
  if (!country) throw conflict((t) => t.countryLeft);
  const member = await services.db
    .selectFrom('staff')
    .select('discount_limit')
    .where('id', '=', actor.id)
    .executeTakeFirst();
  const discountLimit = actor.role === 'consultant' ? (member?.discount_limit ?? 0) : null;
  return { country, snapshot: await staffCatalogue(services, country), discountLimit };
}

const maySell = ({ discountLimit }: Shop, offer: Offer): boolean =>
  offer.isAvailable || discountLimit === null;

/** Whatever way the price is given, it becomes one total, and that is compared with the site's basket. */
function draftOffer(
  shop: Shop,
  person: PersonRow,
  asked: Request['body'],
  now: Date,
): Omit<NewOrder, 'attempt'> {
  const { country, snapshot, discountLimit } = shop;
  const offers = offersOf(snapshot, asked.courseIds, now);
  const closed = offers.find((offer) => !maySell(shop, offer));
  if (closed) throw invalid('courseIds', (t) => t.notOnSale(closed.course.name));
  if (asked.total && asked.percent) throw invalidField('total', (t) => t.totalOrPercent);

  const items = offers.map(itemOf);
  const sitePrice = priceBasket(items).total;
  if (!sitePrice) throw invalid('courseIds', (t) => t.nothingToPay);
  const total = asked.total ?? lessAtMost(sitePrice, asked.percent ?? 0);
  const lowest = lessAtMost(sitePrice, discountLimit ?? 100);
  if (total < lowest) {
    const price = formatMoney(lowest, country.currency);
    throw invalid(asked.total ? 'total' : 'percent', (t) =>
      discountLimit ? t.overLimit(discountLimit, price) : t.noDiscount(price),
    );
  }

  const expiresAt = shiftDay(dayOf(now, country.timeZone), asked.days ?? USUAL_OFFER_DAYS);
  const buyer = { name: person.name, email: person.email, phone: '' };
  const terms = {
    courseIds: asked.courseIds,
    total,
    percent: undefined,
    parts: asked.parts,
    expiresAt,
    earlyAccess: false,
  };
  const draft = draftStaffOrder('offer', items, { ...buyer, ...terms }, country, now);
  return { ...draft, columns: { ...draft.columns, phone: person.phone || null } };
}

async function cancel(db: Database, person: PersonRow, actor: Actor, id: string, now: Date): Promise<string> {
  const { consultant_id, ...key } = found(
    await db
      .selectFrom('orders')
      .select(['id', 'country', 'consultant_id'])
      .where('id', '=', id)
      .where('kind', '=', 'offer')
      .where('email', 'in', await addressesOf(db, person.email))
      .executeTakeFirst(),
  );
  // Whoever inherits a person inherits their offers from the desk.
  if (actor.role === 'consultant' && (!consultant_id || person.consultant_id !== actor.id))
    throw conflict((t) => t.notYourOffer);

  const order = found(await LockedOrder.find(db, key, now));
  if (order.row.status === 'cancelled') return order.row.number;
  const { payments } = await ledgerOf(db, order.row);
  if (payments.some(({ status, approved_at }) => approved_at ?? status === 'pending'))
    throw conflict((t) => t.hasPayment);
  if (order.row.status !== 'open') throw conflict((t) => t.notOpen);
  await order.close('cancelled', '', actor.name);
  return order.row.number;
}

export function offerRoutes(services: Services): Answer[] {
  const { db, now } = services;
  return [
    answer(sellingCalls.offerTerms, async ({ actor, params }) => {
      const person = await personSeenBy(db, actor, params.id);
      const shop = await shopFor(services, actor, person);
      const { courses: all, sales } = shop.snapshot;
      const courses = all
        .map((course) => offerOf(course, mainOffersOf(sales, course.id), now().getTime()))
        .filter((offer) => offer.price.amount > 0 && maySell(shop, offer))
        .map(itemOf);
      const addresses = await db
        .selectFrom('person_addresses')
        .selectAll()
        .where('person_id', '=', person.id)
        .execute();
      const wanted = (await interestsOf(services, addresses)).get(person.id)?.courseId;
      const courseId = courses.find(({ id }) => id === wanted)?.id ?? null;
      return {
        data: { courses, currency: shop.country.currency, courseId, discountLimit: shop.discountLimit },
      };
    }),

    answer(sellingCalls.makeOffer, async (asked) => {
      const { context, actor, params, body } = asked;
      const seen = await personSeenBy(db, actor, params.id);
      const shop = await shopFor(services, actor, seen);
      const attempt = attemptOf(shop.country, idempotencyKey(context), [actor.name, params.id, body]);

      await changePerson(services, asked, async (person, transaction) => {
        // A repeat gets its offer, even if the price or the limit has changed since.
        if (await earlierOrder(transaction, attempt)) return {};
        const buyer = { ...person, ...(await ownDetailsOf(transaction, person)) };
        const { columns, ...draft } = draftOffer(shop, buyer, body, now());
        const consultant_id = await claim(transaction, person, actor, now());
        await insertOrder(
          transaction,
          { ...draft, attempt, columns: { ...columns, consultant_id } },
          shop.snapshot,
          now(),
        );
        return { consultant_id };
      });

      const order = found(await earlierOrder(db, attempt));
      noteInAudit(context, { order: order.number, money: { amount: order.total, currency: order.currency } });
      return { data: await presentOffer(services, await writerFor(services, actor), seen, order) };
    }),

    answer(sellingCalls.cancelOffer, async (asked) => {
      await changePerson(services, asked, async (person, transaction) => {
        noteInAudit(asked.context, {
          order: await cancel(transaction, person, asked.actor, asked.params.offer, now()),
        });
        return {};
      });
    }),
  ];
}
