import type { Facets } from '#src/domain/catalogue-filter.ts';
import type { Locale } from '#src/domain/countries.ts';
import { turningPoints } from '#src/domain/sales.ts';
import { foldText } from '#src/domain/text.ts';
import type { SiteContent, Page } from '#src/routing/page.ts';
import type { RouteName } from '#src/routing/routes.ts';
import { urlBuilder, type UrlBuilder } from '#src/routing/urls.ts';
import { mainOffersOf, type SaleOffer } from '#src/content/offers.ts';
import type { Copy, Course, Direction, Topic } from '#src/content/snapshot.ts';

/** A course with the things it refers to. */
export interface Listing {
  course: Course;
  direction: Direction;
  topics: Topic[];
  facets: Facets;
}

/** One country's site, as templates see it. */
export interface Site extends SiteContent {
  locale: Locale;
  copy: Copy;
  url: UrlBuilder;
  pages: Page[];
  has: (route: RouteName) => boolean;
  listings: Listing[];
  /** The directions that have a page: those with at least one course. */
  openDirections: Direction[];
  /** What the main sales do for each course, by its id, so that a page depends on its own courses only. */
  mainOffers: Record<number, SaleOffer[]>;
  /** When a main sale last began or ended. Pages are priced as of then, so they can be reused until the next time. */
  mainSalesSince: number;
}

/** What every page template receives. */
export interface TemplateProps {
  page: Page;
}

/** For a lookup that the route table has already vouched for. */
export function found<Item>(item: Item | undefined, what: string): Item {
  if (item === undefined) throw new Error(`The snapshot has no ${what}`);
  return item;
}

function listingOf(course: Course, { directions, topics: allTopics }: SiteContent['snapshot']): Listing {
  const direction = found(
    directions.find(({ id }) => id === course.directionId),
    `direction for ${course.slug}`,
  );
  const topics = allTopics.filter(({ id }) => course.topicIds.includes(id));
  const name = course.name.includes(course.shortName) ? course.name : `${course.name} ${course.shortName}`;
  const words = [name, direction.name, ...topics.map((topic) => topic.name)];
  // The same two words in Portuguese and Spanish.
  if (course.flags.includes('free')) words.push('gratis gratuito');
  const facets = {
    direction: direction.slug,
    topics: topics.map(({ slug }) => slug),
    type: course.type,
    months: course.months,
    flags: course.flags,
    name,
    text: foldText(words.join(' ')),
  };
  return { course, direction, topics, facets };
}

export function createSite(content: SiteContent, pages: Page[], now: number): Site {
  const { settings, snapshot } = content;
  const routes = new Set(pages.map(({ route }) => route));
  return {
    ...content,
    locale: settings.locale,
    copy: snapshot.copy,
    url: urlBuilder(settings.locale),
    pages,
    has: (route) => routes.has(route),
    listings: snapshot.courses.map((course) => listingOf(course, snapshot)),
    mainOffers: Object.fromEntries(snapshot.courses.map(({ id }) => [id, mainOffersOf(snapshot.sales, id)])),
    mainSalesSince:
      turningPoints(snapshot.sales.filter(({ main }) => main)).findLast((moment) => moment <= now) ?? 0,
    openDirections: snapshot.directions.filter(({ id }) =>
      snapshot.courses.some((course) => course.directionId === id),
    ),
  };
}
