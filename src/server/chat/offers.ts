/** The offer that a host shows on cue. It is one of its room's settings, and so reaches every reader as a pin does. */
import { randomUUID } from 'node:crypto';
import type { LiveOffer } from '#src/contracts/chat.ts';
import { liveOfferCalls, type OfferChoice, type OfferEnding } from '#src/contracts/events-admin.ts';
import { checkoutLink } from '#src/domain/checkout-link.ts';
import { isOnAir } from '#src/domain/event-status.ts';
import { normaliseCode } from '#src/domain/promo-codes.ts';
import { liveOfferMessages } from '#src/i18n/messages/office-live-offer.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { quote } from '../billing/cart.ts';
import { promoMessage } from '../billing/promo/choose.ts';
import { knownEventOf } from '../events/announced.ts';
import { keyOf, listingsIn, type Listing } from '../events/listing.ts';
import type { EventOfferRow } from '../events/tables.ts';
import { answer, type Answer } from '../http/answer.ts';
import { noteInAudit } from '../http/env.ts';
import { Refusal, type Wording } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { append, readRoom, type LockedRoom } from './journal.ts';
import { roomId } from './routes.ts';

type Priced = Omit<LiveOffer, 'id'>;
type Obstacle = { field: 'courseId' | 'promoCode'; cause: Wording };

/** As the checkout would price it now, or why its button would not give what the card says. */
async function price(
  services: Services,
  country: CountrySettings,
  { courseId, promoCode: typed, text }: OfferChoice,
): Promise<Priced | Obstacle> {
  const promoCode = normaliseCode(typed);
  const { cart, code } = await quote(services, country, { items: [courseId], promoCode });
  const { promo, lines, total, currency, instalment } = cart;
  const line = lines.find(({ id }) => id === courseId);
  if (!line?.price) return { field: 'courseId', cause: (locale) => liveOfferMessages(locale).notForSale };
  if (promo?.status === 'exception') throw new Refusal('unavailable');

  if (promoCode && code?.code !== promoCode) {
    // A partner's code that does better is used in its place.
    const result = promo?.code === promoCode && promo.status !== 'smallerDiscount' && promo;
    const cause: Wording = (locale) =>
      result ? promoMessage(result, { ...country, locale }) : liveOfferMessages(locale).noBetter;
    return { field: 'promoCode', cause };
  }
  if (code?.email) return { field: 'promoCode', cause: (locale) => liveOfferMessages(locale).isPrize };

  const page = urlBuilder(country.locale)('course', { slug: line.slug });
  return {
    ...{ course: line.name, text, promoCode, listPrice: line.listPrice, total, currency, instalment },
    gift: lines.find(({ reason }) => reason === 'gift')?.name,
    url: country.origin + checkoutLink(page, country.locale, promoCode),
  };
}

async function priceOrRefuse(...asked: Parameters<typeof price>): Promise<Priced> {
  const priced = await price(...asked);
  if ('cause' in priced) throw new Refusal('invalid', { fields: { [priced.field]: priced.cause } });
  return priced;
}

function choiceIn({ course_id, promo_code, text }: EventOfferRow): OfferChoice {
  return { courseId: course_id, promoCode: promo_code, text };
}

function broadcast(room: LockedRoom, offer: LiveOffer | undefined): Promise<void> {
  return append(room, { type: 'settings', settings: { ...room.settings, offer } });
}

function isShowing({ settings: { offer } }: LockedRoom, priced: Priced): boolean {
  return JSON.stringify(offer) === JSON.stringify({ ...priced, id: offer?.id });
}

async function noteEnd({ db, settings, now }: LockedRoom, ending: OfferEnding): Promise<void> {
  const offer = db.updateTable('event_offers').where('id', '=', settings.offer?.id ?? '');
  await offer.set({ ended_at: now.toISOString(), ending }).execute();
}

async function takeDown(room: LockedRoom, ending: OfferEnding): Promise<void> {
  if (!room.settings.offer) return;
  await noteEnd(room, ending);
  await broadcast(room, undefined);
}

/** Showing the same one again changes nothing. */
async function show(room: LockedRoom, listing: Listing, course_id: number, priced: Priced): Promise<void> {
  if (isShowing(room, priced)) return;
  await noteEnd(room, 'host');
  const [id, { promoCode: promo_code, text }] = [randomUUID(), priced];
  await room.db
    .insertInto('event_offers')
    .values({ ...keyOf(listing), id, course_id, promo_code, text, shown_at: room.now.toISOString() })
    .execute();
  await broadcast(room, { ...priced, id });
}

/** Keeps each offer's price true, and takes down one that can no longer be had. */
export async function reviewOffers(services: Services): Promise<void> {
  const { db, chat, now, workspace } = services;
  const shown = await db.selectFrom('event_offers').selectAll().where('ended_at', 'is', null).execute();
  for (const row of shown) {
    const country = workspace.countries[row.country];
    const listings = country ? await listingsIn(country, services) : [];
    const listing = listings.find(({ event }) => event.id === row.event_id);
    const isOn = listing && isOnAir(listing.event.topics, now().getTime());
    const priced = isOn ? await price(services, listing.country, choiceIn(row)) : undefined;

    await chat.change(roomId(row.country, row.event_id), async (room) => {
      if (room.settings.offer?.id !== row.id) return;
      if (!priced) await takeDown(room, 'offAir');
      else if ('cause' in priced) await takeDown(room, priced.field === 'courseId' ? 'course' : 'code');
      else if (!isShowing(room, priced)) await broadcast(room, { ...priced, id: row.id });
    });
  }
}

export function offerRoutes(services: Services): Answer[] {
  const { db, chat, now } = services;
  const idOf = ({ country, event }: Listing): string => roomId(country.code, event.id);
  const canShow = ({ isRemoved, event }: Listing): boolean =>
    !isRemoved && isOnAir(event.topics, now().getTime());

  return [
    answer(liveOfferCalls.get, async ({ context }) => {
      const listing = await knownEventOf(context, services);
      const last = await db
        .selectFrom('event_offers')
        .selectAll()
        .where((row) => row.and(keyOf(listing)))
        .orderBy('shown_at', 'desc')
        .orderBy((row) => row('ended_at', 'is not', null))
        .limit(1)
        .executeTakeFirst();
      const { settings } = await readRoom(db, idOf(listing));
      return {
        data: {
          isOnAir: canShow(listing),
          watching: await chat.watching(idOf(listing)),
          shown: settings.offer,
          last: last && {
            ...choiceIn(last),
            shownAt: last.shown_at,
            endedAt: last.ended_at,
            ending: last.ending,
          },
        },
      };
    }),

    answer(liveOfferCalls.preview, async ({ context, body }) => {
      const { country } = await knownEventOf(context, services);
      return { data: await priceOrRefuse(services, country, body) };
    }),

    answer(liveOfferCalls.show, async ({ context, body }) => {
      const listing = await knownEventOf(context, services);
      noteInAudit(context, { subject: listing.event.name });
      const priced = await priceOrRefuse(services, listing.country, body);
      if (!canShow(listing))
        throw new Refusal('conflict', { message: (locale) => liveOfferMessages(locale).notOnAir });
      await chat.change(idOf(listing), (room) => show(room, listing, body.courseId, priced));
      return { data: priced };
    }),

    answer(liveOfferCalls.takeDown, async ({ context }) => {
      const listing = await knownEventOf(context, services);
      noteInAudit(context, { subject: listing.event.name });
      await chat.change(idOf(listing), (room) => takeDown(room, 'host'));
    }),
  ];
}
