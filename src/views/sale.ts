import { formatInTimeZone } from '#date-fns-tz';
import { isDark } from '#src/brand/palette.ts';
import { offerOf, saleOfferOf, type SaleOffer } from '#src/content/offers.ts';
import type { Direction, Sale } from '#src/content/snapshot.ts';
import { CATALOGUE_PAGE_SIZE, type Facets } from '#src/domain/catalogue-filter.ts';
import { memo } from '#src/domain/memo.ts';
import { itemsOnPage, pageCountOf } from '#src/domain/paging.ts';
import { saleMessages } from '#src/i18n/messages/sale.ts';
import { redirectsOfSalePage } from '#src/routing/redirects.ts';
import { routes } from '#src/routing/routes.ts';
import { fillPath } from '#src/routing/urls.ts';
import { shownTint } from './brand.ts';
import { cardOf, type CourseCard } from './price.ts';
import { found, without, type View, type WholeSite } from './site.ts';

/** A course, and what one sale does for it. */
export interface SaleCardView {
  course: CourseCard;
  inSale: SaleOffer | undefined;
  sale: Pick<Sale, 'slug' | 'displayMode'>;
}

interface SaleListing {
  props: SaleCardView;
  facets: Facets;
}

/** What all of a sale's pages have in common, `cards` being every one that they show. */
interface WholeSale {
  /** A page shows only a few of a sale's offers, and has those in its cards. */
  sale: Omit<Sale, 'offers'>;
  /** The sale's own colour, if it is one for light text. */
  darkTint: string | undefined;
  /** The rules that a buyer should know before choosing. */
  highlights: string[];
  deadline: { until: string; label: string } | undefined;
  directions: Pick<Direction, 'name' | 'slug'>[];
  cards: SaleCardView[];
  total: number;
  pageCount: number;
}

const knownListings = memo<SaleListing[]>();

/** In the sale's own order. A sale's pages share them. */
export function saleListings(site: WholeSite, sale: Sale): SaleListing[] {
  return knownListings(site, sale.slug, () => {
    const byId = new Map(site.listings.map((listing) => [listing.course.id, listing]));
    const terms = { slug: sale.slug, displayMode: sale.displayMode };
    return sale.offers.map(({ courseId, soldOut }) => {
      const { course, facets } = found(byId.get(courseId), `course ${courseId}`);
      const inSale = saleOfferOf(sale, courseId);
      const props = { course: cardOf(site, course), inSale, sale: terms };
      return {
        props,
        facets: soldOut ? { ...facets, flags: offerOf(course, [], 0, inSale).course.flags } : facets,
      };
    });
  });
}

function highlightsOf({ locale, copy }: WholeSite, sale: Sale): string[] {
  if (sale.displayMode === 'companyCatalog') return [];
  const t = saleMessages(locale);
  const { instalments, refund } = copy.school.promises;
  const own = [sale.pairing && t[sale.pairing], sale.promoCode && t.partnerCode(sale.promoCode)];
  return [...own, instalments, refund].flatMap((text) => text ?? []);
}

function deadlineOf({ locale, settings }: WholeSite, { endDate: until }: Sale): WholeSale['deadline'] {
  if (!until) return undefined;
  const onClock = (format: string): string => formatInTimeZone(until, settings.timeZone, format);
  return { until, label: saleMessages(locale).endsOn(onClock('dd.MM.yyyy'), onClock('HH:mm')) };
}

const knownSales = memo<WholeSale>();

function wholeSale(site: WholeSite, sale: Sale): WholeSale {
  const all = saleListings(site, sale);
  const shown = all.filter(({ facets }) => (sale.defaultType ?? facets.type) === facets.type);
  return {
    sale: { ...without(sale, ['offers']), tint: shownTint(sale.tint, site.palette) },
    darkTint: isDark(sale.tint, site.palette) ? sale.tint : undefined,
    highlights: highlightsOf(site, sale),
    deadline: deadlineOf(site, sale),
    directions: site.menuDirections.filter(({ slug }) => all.some(({ facets }) => facets.direction === slug)),
    cards: shown.map(({ props }) => props),
    total: shown.length,
    pageCount: pageCountOf(shown.length, CATALOGUE_PAGE_SIZE),
  };
}

export const saleView = ((site, page) => {
  const { route, params, pageNumber } = page;
  const { url, locale, snapshot } = site;
  const sale = found(
    snapshot.sales.find(({ slug }) => slug === params.sale),
    `sale ${params.sale}`,
  );
  const whole = knownSales(site, sale.slug, () => wholeSale(site, sale));
  const path = fillPath(routes[route].path, locale, params);

  return {
    ...whole,
    cards: itemsOnPage(whole.cards, pageNumber, CATALOGUE_PAGE_SIZE),
    /** Where the page leads while its sale is not running. */
    redirects: redirectsOfSalePage(site, page).map((rule) => without(rule, ['from', 'status'])),
    design: route === 'sale-new-design' ? 'new' : sale.design,
    /** The first page's path. */
    path,
    // A sale shown under another page, such as an event, ends on a thank-you page there.
    thankYouPath: path.startsWith(url('sale')) ? url('sale-thankyou') : `${path}/thankyou`,
  };
}) satisfies View;

export type SaleView = ReturnType<typeof saleView>;
