import { Hono } from 'hono';
import * as v from 'valibot';
import { listOf, paging, wholeNumber, yesOrNo } from '#src/contracts/query.ts';
import { isRunning } from '#src/domain/sales.ts';
import { found } from '../http/refusal.ts';
import { accepts, readQuery } from '../http/request.ts';
import { brandingReply, eventReply, postReply, saleReply } from './campaign-replies.ts';
import { pageOf, type CmsEnv } from './replies.ts';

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
