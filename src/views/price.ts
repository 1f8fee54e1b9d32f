import { instalmentCount, mainOffersOf, offerOf, saleOfferOf, type Offer } from '#src/content/offers.ts';
import type { Course, Sale } from '#src/content/snapshot.ts';
import { memo } from '#src/domain/memo.ts';
import { formatMoney, splitAmount } from '#src/domain/money.ts';
import { turningPoints } from '#src/domain/sales.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { without, type WholeSite } from './site.ts';
import type { TimedAttributes } from './timed.ts';

export interface PriceView {
  total: string;
  /** Set when the course is paid in parts. `amount` is the first part, which is the largest. */
  instalment: { count: number; amount: string } | undefined;
  /** Set when the course is reduced. `from` compares with the figure that is shown large. */
  reduction: { percent: number; from: string } | undefined;
}

/** An offer for a stretch of time. `until` is the first moment of the next. */
export interface TimedOffer extends Omit<Offer, 'course'> {
  /** The names of the courses that come free with it. */
  includes: string[];
  shown: PriceView | undefined;
  from: number;
  until: number | undefined;
  /** Unset for an offer that never changes. */
  when: TimedAttributes | undefined;
}

/** A course with its offer now, and then each that a main sale's start or end will bring. */
export type PricedCourse = Course & { offers: [TimedOffer, ...TimedOffer[]] };

/** What only a course's own page shows. Any other field reaches its cards too. */
const PAGE_ONLY = [
  'summary',
  'descriptionHtml',
  'skills',
  'benefits',
  'program',
  'programFile',
  'teachers',
  'trailer',
  'detailPicture',
  'shareCard',
] as const;
export type CourseCard = Omit<PricedCourse, (typeof PAGE_ONLY)[number]>;

/** Undefined for a course with no price to show: a free one, or one that is not on sale yet. */
export function priceView({ course, price }: Offer, settings: CountrySettings): PriceView | undefined {
  const { amount, listAmount, discountPercent } = price;
  if (course.flags.includes('free') || course.comingSoon) return undefined;

  const { currency } = settings;
  const count = instalmentCount([course], settings);
  const firstPart = (total: number): string => formatMoney(splitAmount(total, count)[0] ?? total, currency);
  return {
    total: formatMoney(amount, currency),
    instalment: count > 1 ? { count, amount: firstPart(amount) } : undefined,
    reduction: discountPercent ? { percent: discountPercent, from: firstPart(listAmount) } : undefined,
  };
}

/** A page holds every price to come, so that none needs a new build. `sale` is the one that shows it. */
export function pricedCourse(
  { snapshot, settings, now }: WholeSite,
  course: Course,
  sale?: Sale,
): PricedCourse {
  const chosen = sale && saleOfferOf(sale, course.id);
  const mainOffers = mainOffersOf(snapshot.sales, course.id);
  const moments = turningPoints(mainOffers);
  const since = moments.findLast((moment) => moment <= now) ?? 0;
  const offerAt = (moment: number): Offer => offerOf(course, mainOffers, moment, chosen);
  const shownAt = (moment: number): string => {
    const offer = offerAt(moment);
    return `${offer.price.amount} ${offer.course.includes.join()}`;
  };
  const changes = moments.filter((moment) => moment > since && shownAt(moment) !== shownAt(moment - 1));

  const stretch = (from: number, until: number | undefined): TimedOffer => {
    const offer = offerAt(from || since);
    const when = { 'data-when': (until ? [from, until] : [from]).join(), hidden: from > 0 };
    return {
      ...without(offer, ['course']),
      includes: offer.course.includes,
      shown: priceView(offer, settings),
      from,
      until,
      when: changes.length ? when : undefined,
    };
  };
  const later = changes.map((from, index) => stretch(from, changes[index + 1]));
  return { ...offerAt(since).course, offers: [stretch(0, changes[0]), ...later] };
}

const knownCards = memo<CourseCard>();

export function cardOf(site: WholeSite, course: Course, sale?: Sale): CourseCard {
  return knownCards(site, `${course.id} ${sale?.slug}`, () =>
    without(pricedCourse(site, course, sale), PAGE_ONLY),
  );
}

export function cardsOf(site: WholeSite, courses: Course[]): CourseCard[] {
  return courses.map((course) => cardOf(site, course));
}
