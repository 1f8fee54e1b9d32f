import { priceOf, type Price } from '#src/domain/pricing.ts';
import type { Course, Sale } from './schema.ts';

/** A course as one page sells it. */
export interface Offer {
  course: Course;
  price: Price;
  isOnSale: boolean;
  isAvailable: boolean;
}

const NO_CHARGE: Price = { amount: 0, listAmount: 0, discountPercent: 0 };

/** The one source of a price, for pages, baskets and orders alike. */
export function offerOf(listed: Course, inSale?: Sale['offers'][number]): Offer {
  const course: Course = inSale
    ? {
        ...listed,
        cover: inSale.cover ?? listed.cover,
        includes: inSale.includes,
        flags: [...new Set([...listed.flags, ...(inSale.soldOut ? (['soldOut'] as const) : [])])],
      }
    : listed;
  return {
    course,
    price: course.flags.includes('free') ? NO_CHARGE : (inSale?.price ?? priceOf(course.pricing)),
    isOnSale: inSale !== undefined,
    isAvailable: !course.comingSoon && !course.flags.includes('soldOut'),
  };
}
