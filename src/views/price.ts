import {
  closingOf,
  instalmentCount,
  isOpenForEnrolment,
  mainOffersOf,
  offerOf,
  type Offer,
  type SaleOffer,
} from '#src/content/offers.ts';
import type { Course } from '#src/content/snapshot.ts';
import type { Locale } from '#src/domain/countries.ts';
import { memo } from '#src/domain/memo.ts';
import { formatMoney, splitAmount } from '#src/domain/money.ts';
import { turningPoints } from '#src/domain/sales.ts';
import { courseMessages } from '#src/i18n/messages/course.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { beforeAndAfter, without, type TimedAttributes, type WholeSite } from './site.ts';

export interface PriceView {
  total: string;
  /** Set when the course is paid in parts. `amount` is the first part, which is the largest. */
  instalment: { count: number; amount: string } | undefined;
  /** Set when the course is reduced. `from` compares with the figure that is shown large. */
  reduction: { percent: number; from: string } | undefined;
}

/** An offer for a stretch of time. `until` is the first moment of the next. */
export interface TimedOffer extends Offer<CourseCard> {
  from: number;
  until: number | undefined;
  /** Unset for an offer that never changes. */
  when: TimedAttributes | undefined;
}

export interface PricedCourse extends Course {
  /** What the main sales do for it, whatever their dates. */
  mainOffers: SaleOffer[];
  /** When one of them last began or ended, or enrolment closed. Unlike the present moment, that stays the same from build to build. */
  asOf: number;
}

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
  'classes',
  'blocks',
] as const;
export type CourseCard = Omit<PricedCourse, (typeof PAGE_ONLY)[number]>;

/** The line above a card's name: "Curso · 3 meses". */
export function kindOf({ type, months }: CourseCard, locale: Locale): string {
  const t = courseMessages(locale);
  return months ? `${t[type]} · ${t.months(months)}` : t[type];
}

/** Undefined for a course with no price to show: a free one, or one that is not on sale yet. */
export function priceView(
  { course, price }: Offer<CourseCard>,
  settings: CountrySettings,
): PriceView | undefined {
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

/** A course's offer now, and then each that a main sale's start or end will bring. A page holds them all. */
export function timedOffers(course: CourseCard, chosen?: SaleOffer): [TimedOffer, ...TimedOffer[]] {
  const { mainOffers, asOf: since } = course;
  const offerAt = (moment: number): Offer<CourseCard> => offerOf(course, mainOffers, moment, chosen);
  const shownAt = (moment: number): string => {
    const offer = offerAt(moment);
    return `${offer.price.amount} ${offer.course.includes.join()}`;
  };
  const changes = turningPoints(mainOffers).filter(
    (moment) => moment > since && shownAt(moment) !== shownAt(moment - 1),
  );

  const stretch = (from: number, until: number | undefined): TimedOffer => ({
    ...offerAt(from || since),
    from,
    until,
    when: changes.length
      ? { 'data-when': (until ? [from, until] : [from]).join(), hidden: from > 0 }
      : undefined,
  });
  return [stretch(0, changes[0]), ...changes.map((from, index) => stretch(from, changes[index + 1]))];
}

/** Enrolment for a stretch of time. */
export interface Stage {
  isOpen: boolean;
  /** Unset for the only one. */
  when: TimedAttributes | undefined;
}

/** Enrolment as it is now, and then closed if a date will close it. A page holds both. */
export function enrolmentStages(course: CourseCard): Stage[] {
  const isOpen = isOpenForEnrolment(course, course.asOf);
  if (!isOpen || !course.enrolmentEnds) return [{ isOpen, when: undefined }];
  return beforeAndAfter(closingOf(course)).map((when) => ({ isOpen: !when.hidden, when }));
}

const [knownCourses, knownCards] = [memo<PricedCourse>(), memo<CourseCard>()];

export function pricedCourse(site: WholeSite, course: Course): PricedCourse {
  return knownCourses(site, course.slug, () => {
    const mainOffers = mainOffersOf(site.snapshot.sales, course.id);
    const periods = [...mainOffers, { endDate: course.enrolmentEnds }];
    const asOf = turningPoints(periods).findLast((moment) => moment <= site.now) ?? 0;
    return { ...course, mainOffers, asOf };
  });
}

export function cardOf(site: WholeSite, course: Course): CourseCard {
  return knownCards(site, course.slug, () => without(pricedCourse(site, course), PAGE_ONLY));
}

export function cardsOf(site: WholeSite, courses: Course[]): CourseCard[] {
  return courses.map((course) => cardOf(site, course));
}
