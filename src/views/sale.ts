import { formatInTimeZone } from 'date-fns-tz';
import { CATALOGUE_PAGE_SIZE, type Facets } from '#src/domain/catalogue-filter.ts';
import { memo } from '#src/domain/memo.ts';
import { itemsOnPage, pageCountOf } from '#src/domain/paging.ts';
import { saleMessages } from '#src/i18n/messages/sale.ts';
import type { Redirect } from '#src/routing/manifest.ts';
import { routes } from '#src/routing/routes.ts';
import { redirectsOfSalePage } from '#src/routing/redirects.ts';
import { fillPath } from '#src/routing/urls.ts';
import { offerOf, saleOfferOf, type SaleOffer } from '#src/content/offers.ts';
import type { Course, Direction, Sale } from '#src/content/snapshot.ts';
import { pageView } from './dependencies.ts';
import { found, type Site } from './site.ts';

/** A course, and what one sale does for it. */
export interface SaleEntry {
  course: Course;
  inSale: SaleOffer | undefined;
}

export interface SaleListing {
  entry: SaleEntry;
  facets: Facets;
}

/** A sale without its offers, of which a page shows few and should depend on no more. */
export type SaleTerms = Omit<Sale, 'offers'>;

export interface SaleView {
  sale: SaleTerms;
  design: Sale['design'];
  /** The first page's path. */
  path: string;
  thankYouPath: string;
  /** The rules that a buyer should know before choosing. */
  highlights: string[];
  deadline: { until: string; label: string } | undefined;
  directions: Direction[];
  listings: SaleListing[];
  total: number;
  pageCount: number;
  /** Where the page leads while its sale is not running. */
  redirects: Redirect[];
}

const knownListings = memo<SaleListing[]>();

/** In the sale's own order. A sale's pages share them. */
export function saleListings({ listings }: Site, sale: Sale): SaleListing[] {
  return knownListings(listings, sale.slug, () => {
    const byId = new Map(listings.map((listing) => [listing.course.id, listing]));
    return sale.offers.map(({ courseId }) => {
      const { course, facets } = found(byId.get(courseId), `course ${courseId}`);
      const inSale = saleOfferOf(sale, courseId);
      const { flags } = offerOf(course, [], 0, inSale).course;
      return { entry: { course, inSale }, facets: { ...facets, flags } };
    });
  });
}

export function saleOf({ snapshot }: Site, slug: string | undefined): Sale {
  return found(
    snapshot.sales.find((sale) => sale.slug === slug),
    `sale ${slug}`,
  );
}

export function termsOf(sale: Sale): SaleTerms {
  return Object.assign({}, sale, { offers: undefined });
}

function highlightsOf({ locale, copy }: Site, sale: Sale): string[] {
  if (sale.displayMode === 'companyCatalog') return [];
  const t = saleMessages(locale);
  const { instalments, refund } = copy.school.promises;
  const own = [sale.pairing && t[sale.pairing], sale.promoCode && t.partnerCode(sale.promoCode)];
  return [...own.flatMap((text) => text ?? []), instalments, refund];
}

function deadlineOf({ locale, settings }: Site, { endDate: until }: Sale): SaleView['deadline'] {
  if (!until) return undefined;
  const onClock = (format: string): string => formatInTimeZone(until, settings.timeZone, format);
  return { until, label: saleMessages(locale).endsOn(onClock('dd.MM.yyyy'), onClock('HH:mm')) };
}

/** What all of a sale's pages have in common, `listings` being every one that they show. */
type WholeSale = Omit<SaleView, 'design' | 'path' | 'thankYouPath' | 'redirects'>;
const knownSales = memo<WholeSale>();

function wholeSale(site: Site, sale: Sale): WholeSale {
  const all = saleListings(site, sale);
  const shown = all.filter(({ facets }) => (sale.defaultType ?? facets.type) === facets.type);
  return {
    sale: termsOf(sale),
    highlights: highlightsOf(site, sale),
    deadline: deadlineOf(site, sale),
    directions: site.openDirections.filter(({ slug }) => all.some(({ facets }) => facets.direction === slug)),
    listings: shown,
    total: shown.length,
    pageCount: pageCountOf(shown.length, CATALOGUE_PAGE_SIZE),
  };
}

export const saleView = pageView('sale', (site, page): SaleView => {
  const { route, params, pageNumber } = page;
  const { url, locale } = site;
  const sale = saleOf(site, params.sale);
  const whole = knownSales(site, sale.slug, () => wholeSale(site, sale));
  const path = fillPath(routes[route].path, locale, params);

  return {
    ...whole,
    listings: itemsOnPage(whole.listings, pageNumber, CATALOGUE_PAGE_SIZE),
    redirects: redirectsOfSalePage(site, page),
    design: route === 'sale-new-design' ? 'new' : sale.design,
    path,
    // A sale shown under another page, such as an event, ends on a thank-you page there.
    thankYouPath: path.startsWith(url('sale')) ? url('sale-thankyou') : `${path}/thankyou`,
  };
});
