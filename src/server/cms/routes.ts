import { Hono } from 'hono';
import * as v from 'valibot';
import type { Course, Snapshot } from '#src/content/snapshot.ts';
import { SHOWCASE_TYPES } from '#src/content/sources/cms/replies.ts';
import type { Paged } from '#src/contracts/back-office.ts';
import { listOf, paging, wholeNumber, yesOrNo } from '#src/contracts/query.ts';
import { priceOf } from '#src/domain/pricing.ts';
import { isRunning } from '#src/domain/sales.ts';
import { containsEveryWord, foldText } from '#src/domain/text.ts';
import type { ServerEnv } from '../http/env.ts';
import { found } from '../http/refusal.ts';
import { accepts, listReply, readQuery } from '../http/request.ts';
import { brandingReply, eventReply, postReply, saleReply } from './campaign-replies.ts';
import {
  detailReply,
  directionReply,
  showcaseReply,
  testimonialReply,
  type Offer,
} from './course-replies.ts';

export interface CmsEnv extends ServerEnv {
  Variables: ServerEnv['Variables'] & { content: Snapshot; now: number };
}

/** Only the page that was asked for is put into its reply's shape. */
export function pageOf<Item>(
  items: Item[],
  query: { limit: number; offset: number },
  replyOf: (item: Item) => object,
): Paged<object> {
  const { data, meta } = listReply(items, query);
  return { data: data.map((item) => replyOf(item)), meta };
}

interface Item {
  course: Course;
  offer?: Offer;
}

const amountOf = ({ course, offer }: Item): number => (offer?.price ?? priceOf(course)).amount;

const ORDERS = {
  sort: () => 0,
  name: (a, b) => a.course.name.localeCompare(b.course.name, 'es'),
  price: (a, b) => amountOf(a) - amountOf(b),
  duration: (a, b) => (a.course.months ?? 0) - (b.course.months ?? 0),
} satisfies Record<string, (a: Item, b: Item) => number>;

const ids = v.optional(listOf(wholeNumber));
const saleId = v.optional(wholeNumber);
const flag = v.optional(yesOrNo);

const showcaseQuery = {
  ...{ ...paging, id: ids, types: ids, directions: ids, saleId },
  ...{ topSale: flag, showOnMain: flag, withDetail: flag },
  sort: v.optional(v.picklist(Object.keys(ORDERS) as (keyof typeof ORDERS)[]), 'sort'),
};

/** The whole catalogue, or one sale's courses. */
function itemsOf({ courses, sales }: Snapshot, sale: number | undefined): Item[] {
  if (sale === undefined) return courses.map((course) => ({ course }));
  const offers = new Map(
    found(sales.find(({ id }) => id === sale)).offers.map((offer) => [offer.courseId, offer]),
  );
  return courses.map((course) => ({ course, offer: offers.get(course.id) })).filter(({ offer }) => offer);
}

export const catalogueRoutes = new Hono<CmsEnv>()
  .get('/showcase', (context) => {
    const { content, country } = context.var;
    const query = readQuery(context, showcaseQuery);
    const items = itemsOf(content, query.saleId).filter(
      ({ course }) =>
        accepts(query.id, course.id) &&
        accepts(query.types, SHOWCASE_TYPES[course.type]) &&
        accepts(query.directions, course.directionId) &&
        accepts(query.topSale, course.flags.includes('topSale')) &&
        accepts(query.showOnMain, course.showOnMain),
    );
    return context.json(
      pageOf(items.sort(ORDERS[query.sort]), query, ({ course, offer }) => ({
        ...showcaseReply(course, content, country.locale, offer),
        ...(query.withDetail && { nomenclatureDetail: detailReply(course, content) }),
      })),
    );
  })

  .get('/get-nomenclature-detail', (context) => {
    const { content, country } = context.var;
    const query = readQuery(context, { id: wholeNumber });
    const course = found(content.courses.find(({ id }) => id === query.id));
    return context.json({
      data: { ...showcaseReply(course, content, country.locale), ...detailReply(course, content) },
    });
  })

  .get('/directions', (context) => {
    const { content } = context.var;
    const query = readQuery(context, { ...paging, saleId });
    const taught = Map.groupBy(itemsOf(content, query.saleId), ({ course }) => course.directionId);
    const directions = content.directions.filter(({ id }) => query.saleId === undefined || taught.has(id));
    return context.json(
      pageOf(directions, query, (direction) => ({
        ...directionReply(direction),
        coursesCount: taught.get(direction.id)?.length ?? 0,
        eventsCount: content.events.filter(({ directionIds }) => directionIds.includes(direction.id)).length,
      })),
    );
  })

  .get('/topics', (context) => {
    const { topics, courses } = context.var.content;
    const search = v.optional(v.string(), '');
    const query = readQuery(context, { ...paging, sortBySortAndName: flag, directions: ids, search });
    const taught = courses
      .filter(({ directionId }) => accepts(query.directions, directionId))
      .flatMap(({ topicIds }) => topicIds);
    const wanted = topics.filter(
      ({ id, name }) =>
        accepts(query.directions && taught, id) && containsEveryWord(foldText(name), query.search),
    );
    if (!query.sortBySortAndName) wanted.sort((a, b) => a.id - b.id);
    return context.json(pageOf(wanted, query, (topic) => topic));
  })

  .get('/testimonials', (context) => {
    const query = readQuery(context, { ...paging, showOnMain: flag });
    const wanted = context.var.content.testimonials.filter(({ showOnMain }) =>
      accepts(query.showOnMain, showOnMain),
    );
    return context.json(pageOf(wanted, query, testimonialReply));
  });

const slugQuery = { slug: v.pipe(v.string(), v.trim(), v.toLowerCase()) };
const eventsQuery = {
  ...paging,
  directions: v.optional(listOf(wholeNumber)),
  published: v.optional(yesOrNo),
};

/** There is no list of sales: it would give away partners' links and codes. */
export const campaignRoutes = new Hono<CmsEnv>()
  .get('/v2/sale', (context) => {
    const [{ content }, query] = [context.var, readQuery(context, slugQuery)];
    return context.json({
      data: saleReply(found(content.sales.find(({ slug }) => slug === query.slug)), content),
    });
  })

  .get('/v2/sale-banners', (context) => context.json({ data: context.var.content.banners }))

  .get('/v2/sale-banner', (context) => {
    const { content, now } = context.var;
    return context.json({ data: content.banners.find((banner) => isRunning(banner, now)) ?? null });
  })

  .get('/v2/event', (context) => {
    const [{ content, country, now }, query] = [context.var, readQuery(context, slugQuery)];
    const event = found(content.events.find(({ slug }) => slug === query.slug));
    return context.json({ data: eventReply(event, content, country.timeZone, now) });
  })

  .get('/v2/events', (context) => {
    const [{ content, country, now }, query] = [context.var, readQuery(context, eventsQuery)];
    const wanted = content.events
      .filter(
        ({ directionIds }) => !query.directions || directionIds.some((id) => accepts(query.directions, id)),
      )
      .filter(() => accepts(query.published, true))
      .sort((a, b) => b.topics[0].start.localeCompare(a.topics[0].start));
    return context.json(pageOf(wanted, query, (event) => eventReply(event, content, country.timeZone, now)));
  })

  .get('/v2/current-courses-branding', (context) => {
    const current = context.var.content.brandings.find(({ active }) => active);
    return context.json({ data: current ? brandingReply(current) : null });
  })

  .get('/v2/courses-branding-preview/:id', (context) => {
    const wanted = context.var.content.brandings.find(({ id }) => String(id) === context.req.param('id'));
    return context.json({ data: brandingReply(found(wanted)) });
  })

  .get('/getBlogPosts', (context) => {
    const articles = context.var.content.posts.filter((post) => 'slug' in post);
    return context.json(pageOf(articles, readQuery(context, paging), postReply));
  });
