/** A consultant's day, and what a manager decides about it. Amounts are in minor units. */
import * as v from 'valibot';
import { MAX_BASKET_ITEMS, type BasketItem } from '#src/domain/basket.ts';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import type { Currency } from '#src/domain/money.ts';
import { MAX_PARTS } from '#src/domain/payments.ts';
import { ADMIN_BASE, type Role } from './back-office.ts';
import { call, data, NO_CONTENT } from './call.ts';
import type { Person } from './desk.ts';
import { courseIds, line, nullable } from './fields.ts';
import { MAX_INTEGER, whole, wholeNumber } from './query.ts';

/** In the order of the screen. A person is in the first that fits. */
export const TODAY_SECTIONS = ['due', 'waiting', 'offered', 'talking', 'unassigned'] as const;
export type TodaySection = (typeof TODAY_SECTIONS)[number];

export const CARDS_AT_FIRST = 10;
export const MAX_CARDS = 200;
/** A section is counted no further. */
export const MAX_COUNTED = 1000;

export const USUAL_OFFER_DAYS = 3;
/** An offer keeps its price, so one without an end would outlast any sale. */
export const MAX_OFFER_DAYS = 30;

export interface OpenOffer {
  id: string;
  courses: string[];
  total: number;
  currency: Currency;
  parts: number;
  expiresAt: string;
  /** The page where they pay. */
  url: string;
  /** Opens WhatsApp with a message that has that page. Null without a phone. */
  whatsAppUrl: string | null;
}

export interface Card extends Person {
  /** The last course, event and page that they asked about, and the last campaign that brought them. */
  interest: Partial<Record<'course' | 'event' | 'page' | 'campaign', string | undefined>>;
  whatsAppUrl: string | null;
  offers: OpenOffer[];
}

export type Today = Record<TodaySection, { cards: Card[]; total: number }>;

export interface OfferTerms {
  /** As the person's country sells them now. */
  courses: BasketItem[];
  currency: Currency;
  /** The one to suggest. */
  courseId: number | null;
  /** In percent of the site's price. Null for a manager. */
  discountLimit: number | null;
}

const cards = v.optional(v.pipe(wholeNumber, v.maxValue(MAX_CARDS)), String(CARDS_AT_FIRST));
const person = data<Person>();

export const sellingCalls = {
  today: call(ADMIN_BASE, 'GET /desk/today', 'consultant', {
    query: { due: cards, waiting: cards, offered: cards, talking: cards, unassigned: cards },
    reply: data<Today>(),
  }),
  card: call(ADMIN_BASE, 'GET /desk/people/:id/card', 'consultant', { reply: data<Card>() }),
  take: call(ADMIN_BASE, 'POST /desk/people/:id/take', 'consultant', { reply: person }),
  noteContact: call(ADMIN_BASE, 'POST /desk/people/:id/whatsapp', 'consultant', { reply: person }),
  offerTerms: call(ADMIN_BASE, 'GET /desk/people/:id/offer-terms', 'consultant', {
    reply: data<OfferTerms>(),
  }),
  makeOffer: call(ADMIN_BASE, 'POST /desk/people/:id/offers', 'consultant', {
    body: v.object(
      {
        courseIds: v.pipe(courseIds(MAX_BASKET_ITEMS), v.nonEmpty('required')),
        /** Off the site's price, and not off the list price as on the orders screen. */
        percent: whole(0, 99),
        total: whole(1, MAX_INTEGER),
        parts: whole(1, MAX_PARTS),
        /** It ends with that day after today, on the person's clock. */
        days: whole(0, MAX_OFFER_DAYS),
      },
      'required',
    ),
    reply: data<OpenOffer>(201),
  }),
  cancelOffer: call(ADMIN_BASE, 'POST /desk/people/:id/offers/:offer/cancel', 'consultant', {
    reply: NO_CONTENT,
  }),
};

/** A member who can have people. Only the role of consultant is dealt leads and held to a limit. */
export interface Seller {
  id: string;
  name: string;
  email: string;
  role: Role;
  hasPassword: boolean;
  /** Null stands for all. */
  countries: CountryCode[] | null;
  receivesLeads: boolean;
  discountLimit: number;
  people: number;
}

/** A member's id. Left out, the people become unassigned. */
const recipient = v.object({ to: nullable(line(100)) });

export const consultantCalls = {
  list: call(ADMIN_BASE, 'GET /consultants', 'manager', { reply: data<Seller[]>() }),
  setTerms: call(ADMIN_BASE, 'PATCH /consultants/:id', 'manager', {
    body: v.object({
      countries: v.nullish(v.pipe(v.array(v.picklist(COUNTRY_CODES)), v.nonEmpty('required'))),
      receivesLeads: v.optional(v.boolean()),
      discountLimit: whole(0, 99),
    }),
    reply: NO_CONTENT,
  }),
  handOver: call(ADMIN_BASE, 'POST /consultants/:id/hand-over', 'manager', {
    body: recipient,
    reply: data<{ moved: number }>(),
  }),
  assign: call(ADMIN_BASE, 'PUT /consultants/people/:id', 'manager', { body: recipient, reply: person }),
};
