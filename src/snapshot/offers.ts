import { priceOf, type Price } from '#src/domain/pricing.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Course, Sale } from './schema.ts';

/** A course as one page sells it. */
export interface Offer {
  course: Course;
  price: Price;
  isOnSale: boolean;
  isAvailable: boolean;
}

const NO_CHARGE: Price = { amount: 0, listAmount: 0, discountPercent: 0 };

/** The listed course itself unless the sale changes it: a build knows its digest, and not a copy's. */
function asSoldIn({ cover, includes, soldOut }: Sale['offers'][number], listed: Course): Course {
  const sellsOut = soldOut && !listed.flags.includes('soldOut');
  const hasOwnCover = cover && cover.file !== listed.cover.file;
  if (!sellsOut && !hasOwnCover && includes.join() === listed.includes.join()) return listed;
  const flags: Course['flags'] = sellsOut ? [...listed.flags, 'soldOut'] : listed.flags;
  return { ...listed, cover: cover ?? listed.cover, includes, flags };
}

/** In how many card payments these courses can be bought together: never more than the checkout offers. */
export function instalmentCount(courses: Course[], { payments }: CountrySettings): number {
  return Math.min(payments.maxInstalments, ...courses.map(({ instalments }) => instalments));
}

/** The one source of a price, for pages, baskets and orders alike. */
export function offerOf(listed: Course, inSale?: Sale['offers'][number]): Offer {
  const course = inSale ? asSoldIn(inSale, listed) : listed;
  return {
    course,
    price: course.flags.includes('free') ? NO_CHARGE : (inSale?.price ?? priceOf(course.pricing)),
    isOnSale: inSale !== undefined,
    isAvailable: !course.comingSoon && !course.flags.includes('soldOut'),
  };
}
