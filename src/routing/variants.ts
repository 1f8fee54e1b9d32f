import { HOME_SLUG } from '#src/content/slugs.ts';
import type { BlockPage, Course, Direction, Sale, Snapshot, Topic } from '#src/content/snapshot.ts';
import { CATALOGUE_PAGE_SIZE } from '#src/domain/catalogue-filter.ts';
import { eventPageCount } from '#src/domain/event-list.ts';
import { pageCountOf } from '#src/domain/paging.ts';
import { openSales } from '#src/domain/sales.ts';
import { articlesOf, BLOG_PAGE_SIZE, postsIn } from './blog.ts';
import { eventsIn, prefixOf, promotedSale, type EventPrefix } from './events.ts';
import type { Route, RouteName } from './routes.ts';

/** One set of parameters that a route is built for. */
export interface Variant {
  params?: Record<string, string>;
  /** CMS ids, which stay the same where slugs differ by language. */
  ids?: (number | string)[];
  pageCount?: number;
  /** The route that has this page's canonical address, with the same parameters. */
  aliasOf?: RouteName | undefined;
  /** What analytics calls the page, where that is not its route's name. */
  name?: string | undefined;
  /** A list with nothing on it: visitors reach it, and search engines are kept away. */
  isEmpty?: boolean;
  /** What an editor chose for this page, in place of what its route says. */
  own?: Pick<Route, 'isLandingPage' | 'noindex'>;
  /** The page's validity check: a page that fails it is not built, and so is a 404. */
  isValid?: () => boolean;
}

function listing(courses: Course[], direction?: Direction, topic?: Topic): Variant {
  const count = courses.filter(
    (course) =>
      (!direction || course.directionId === direction.id) && (!topic || course.topicIds.includes(topic.id)),
  ).length;
  return {
    params: { ...(direction && { direction: direction.slug }), ...(topic && { topic: topic.slug }) },
    ids: [direction?.id ?? '', topic?.id ?? ''],
    pageCount: pageCountOf(count, CATALOGUE_PAGE_SIZE),
    isEmpty: !count,
    isValid: () => count > 0 || !(direction ?? topic),
  };
}

function choicesOf({ hideMenu, noindex }: BlockPage): Variant {
  return { own: { isLandingPage: hideMenu, ...(noindex && { noindex }) } };
}

function blockPage(page: BlockPage, suffix = ''): Variant {
  return { ...choicesOf(page), params: { path: page.slug }, ids: [page.key], name: page.key + suffix };
}

function postList(snapshot: Snapshot, direction?: Direction): Variant {
  const count = postsIn(snapshot, direction).length;
  return {
    ...(direction && { params: { direction: direction.blogSlug }, ids: [direction.id] }),
    pageCount: pageCountOf(count, BLOG_PAGE_SIZE),
    isValid: () => count > 0,
  };
}

/** Any route that shows a sale names it in `params.sale`, whether or not its path does. */
function saleVariant(sale: Sale, { courses }: Snapshot): Variant {
  const ofDefaultType = new Set(
    courses.filter(({ type }) => (sale.defaultType ?? type) === type).map(({ id }) => id),
  );
  const count = sale.offers.filter(({ courseId }) => ofDefaultType.has(courseId)).length;
  return { params: { sale: sale.slug }, ids: [sale.id], pageCount: pageCountOf(count, CATALOGUE_PAGE_SIZE) };
}

function featuredSale(snapshot: Snapshot): Variant[] {
  return openSales(snapshot)
    .slice(0, 1)
    .map((sale) => saleVariant(sale, snapshot));
}

function eventList(snapshot: Snapshot, aliasOf: RouteName | undefined, direction?: Direction): Variant {
  const count = eventsIn(snapshot, direction).length;
  return {
    ...(direction && { params: { direction: direction.eventSlug }, ids: [direction.id] }),
    aliasOf,
    pageCount: eventPageCount(count),
    isEmpty: Boolean(direction) && !count,
  };
}

function eventPages({ events }: Snapshot, prefix: EventPrefix): Variant[] {
  return events.map((event) => ({
    params: { slug: event.slug },
    ids: [event.id],
    name: prefix === 'eventos' ? 'webinarDetailed' : undefined,
    aliasOf: prefixOf(event) === prefix ? undefined : `${prefixOf(event)}-slug`,
  }));
}

/** With `newName`, the two designs have different names, so that analytics can compare them. */
function promotions(snapshot: Snapshot, newName?: string): Variant[] {
  return snapshot.events.flatMap((event) => {
    const sale = promotedSale(snapshot, event);
    if (!sale) return [];
    const params = { slug: event.slug, sale: sale.slug };
    const name = sale.design === 'new' ? newName : undefined;
    return { ...saleVariant(sale, snapshot), params, name, ids: [event.id, sale.id] };
  });
}

function thanks(snapshot: Snapshot): Variant[] {
  return promotions(snapshot).map((variant) => ({ ...variant, pageCount: 1 }));
}

const variants: Partial<Record<RouteName, (snapshot: Snapshot) => Variant[]>> = {
  home: ({ pages }) => [pages.filter(({ slug }) => slug === HOME_SLUG).map(choicesOf)[0] ?? {}],
  page: ({ pages }) => pages.filter(({ slug }) => slug !== HOME_SLUG).map((page) => blockPage(page)),
  'page-thankyou': ({ pages }) =>
    pages.filter((page) => page.thanks).map((page) => blockPage(page, '-thankyou')),
  courses: ({ courses }) => [listing(courses)],
  'courses-topic': ({ courses, topics }) => topics.map((topic) => listing(courses, undefined, topic)),
  'courses-direction': ({ courses, directions }) =>
    directions.map((direction) => listing(courses, direction)),
  'courses-direction-topic': ({ courses, directions, topics }) =>
    directions.flatMap((direction) => topics.map((topic) => listing(courses, direction, topic))),
  course: ({ courses }) => courses.map(({ id, slug }) => ({ params: { slug }, ids: [id] })),
  'course-experimental': ({ courses }) =>
    courses.map(({ id, slug }) => ({ params: { product: slug }, ids: [id] })),
  blog: (snapshot) => [postList(snapshot)],
  'blog-direction': (snapshot) => snapshot.directions.map((direction) => postList(snapshot, direction)),
  'blog-slug': (snapshot) => articlesOf(snapshot).map(({ id, slug }) => ({ params: { slug }, ids: [id] })),
  sale: featuredSale,
  'sale-new-design': featuredSale,
  'sale-sale': (snapshot) => snapshot.sales.map((sale) => saleVariant(sale, snapshot)),
  webinars: (snapshot) => [eventList(snapshot, undefined)],
  eventos: (snapshot) => [eventList(snapshot, 'webinars')],
  'webinars-direction': (snapshot) => snapshot.directions.map((each) => eventList(snapshot, undefined, each)),
  'eventos-direction': (snapshot) =>
    snapshot.directions.map((each) => ({
      ...eventList(snapshot, 'webinars-direction', each),
      name: 'webinars-directions',
    })),
  'webinars-slug': (snapshot) => eventPages(snapshot, 'webinars'),
  'eventos-slug': (snapshot) => eventPages(snapshot, 'eventos'),
  webinarSale: (snapshot) => promotions(snapshot, 'webinarSaleNew'),
  eventSale: promotions,
  'webinarSale-thankyou': thanks,
  'eventSale-thankyou': thanks,
};

export function variantsOf(route: RouteName, snapshot: Snapshot): Variant[] {
  return variants[route]?.(snapshot).filter(({ isValid }) => isValid?.() ?? true) ?? [{}];
}
