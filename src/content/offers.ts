import type { BasketItem } from '#src/domain/basket.ts';
import { memo } from '#src/domain/memo.ts';
import { lessPercent, priceOf, reducedTo, type Price } from '#src/domain/pricing.ts';
import { isPaired, isRunning } from '#src/domain/sales.ts';
import type { Course, Sale } from './snapshot.ts';

/** What one sale does for one course. */
export type SaleOffer = Sale['offers'][number] &
  Pick<Sale, 'slug' | 'startDate' | 'endDate' | 'pairing' | 'promoPercent'>;

/** What an offer is worked out from. */
type Listed = Parameters<typeof priceOf>[0] &
  Pick<Course, 'type' | 'cover' | 'includes' | 'flags' | 'comingSoon' | 'enrolmentEnds'>;

/** A course as it is sold in one place, at one moment. */
export interface Offer<Sold = Course> {
  course: Sold;
  price: Price;
  /** The slug of the sale that it is sold in. */
  sale: string | undefined;
  isPairable: boolean;
  /** Whether a sale gives it a pair or a gift, which a lower price elsewhere may not make up for. */
  hasExtras: boolean;
  isAvailable: boolean;
}

const NO_CHARGE = reducedTo(0, 0);
const knownOffers = memo<Map<number, SaleOffer>>();

export function saleOfferOf(sale: Sale, courseId: number): SaleOffer | undefined {
  const { slug, startDate, endDate, pairing, promoPercent } = sale;
  const terms = { slug, startDate, endDate, pairing, promoPercent };
  const byCourse = (): Map<number, SaleOffer> =>
    new Map(sale.offers.map((offer) => [offer.courseId, { ...offer, ...terms }]));
  return knownOffers(sale, 'offers', byCourse).get(courseId);
}

/** What the main sales do for a course, whatever their dates. A company's catalogue has no prices to give. */
export function mainOffersOf(sales: Sale[], courseId: number): SaleOffer[] {
  return sales
    .filter(({ main, displayMode }) => main && displayMode !== 'companyCatalog')
    .flatMap((sale) => saleOfferOf(sale, courseId) ?? [])
    .filter(({ soldOut }) => !soldOut);
}

/** The first moment at which it is too late to enrol. */
export function closingOf({ enrolmentEnds }: Pick<Course, 'enrolmentEnds'>): number {
  return enrolmentEnds ? Date.parse(enrolmentEnds) + 1 : Infinity;
}

/** The one rule of whether a visitor can get a course. If not, it offers its waiting list. */
export function isOpenForEnrolment(
  course: Pick<Course, 'flags' | 'comingSoon' | 'enrolmentEnds'>,
  now: number,
): boolean {
  return !course.comingSoon && !course.flags.includes('soldOut') && now < closingOf(course);
}

function priceIn({ price, promoPercent = 0 }: SaleOffer): Price {
  const withPartnerCode = lessPercent(price.listAmount, promoPercent);
  return withPartnerCode < price.amount ? reducedTo(withPartnerCode, price.listAmount) : price;
}

/**
 * The one source of a price, for cards, pages, baskets and orders alike. A course has the lowest price
 * and all the gifts of the catalogue, the main sales that are running, and the sale that it was chosen in.
 */
export function offerOf<Sold extends Listed>(
  listed: Sold,
  mainOffers: SaleOffer[] = [],
  now = 0,
  chosen?: SaleOffer,
): Offer<Sold> {
  const running = mainOffers
    .filter((offer) => isRunning(offer, now))
    .sort((a, b) => priceIn(a).amount - priceIn(b).amount);
  const inSales = chosen ? [chosen, ...running] : running;
  const includes = [...new Set([listed, ...inSales].flatMap((each) => each.includes))];
  const sellsOut = chosen?.soldOut && !listed.flags.includes('soldOut');
  const flags = sellsOut ? [...listed.flags, 'soldOut'] : listed.flags;
  const course: Sold = { ...listed, cover: chosen?.cover ?? listed.cover, includes, flags };
  const lowest = [...inSales.map(priceIn), priceOf(listed)].reduce((a, b) => (b.amount < a.amount ? b : a));
  const isPairable = isPaired(inSales[0]?.pairing, course.type);
  return {
    course,
    price: course.flags.includes('free') ? NO_CHARGE : lowest,
    sale: inSales[0]?.slug,
    isPairable,
    hasExtras: isPairable || includes.length > listed.includes.length,
    isAvailable: isOpenForEnrolment(course, now),
  };
}

export function itemOf({ course, price, sale, isPairable }: Offer): BasketItem {
  const { id, slug, name, type, includes } = course;
  const amounts = { listPrice: price.listAmount, price: price.amount };
  return { id, slug, name, type, includes, ...amounts, isOnSale: sale !== undefined, sale, isPairable };
}

/** In how many card payments these courses can be bought together: never more than the checkout offers. */
export function instalmentCount(
  courses: Pick<Course, 'instalments'>[],
  { payments }: { payments: { maxInstalments: number } },
): number {
  return Math.min(payments.maxInstalments, ...courses.map(({ instalments }) => instalments));
}
