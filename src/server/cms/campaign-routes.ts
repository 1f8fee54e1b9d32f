import { Hono } from 'hono';
import * as v from 'valibot';
import { accepts, listOf, listReply, paging, readQuery, wholeNumber, yesOrNo } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import { bannerAt } from './banners.ts';
import type { CmsEnv } from './env.ts';
import { withStateAt } from './event-state.ts';
import { findSale } from './sales.ts';

const slugQuery = { slug: v.pipe(v.string(), v.trim(), v.toLowerCase()) };
const eventsQuery = {
  ...paging,
  directions: v.optional(listOf(wholeNumber)),
  published: v.optional(yesOrNo),
};

function itemReply<Item>(item: Item | undefined): { data: Item } {
  if (item === undefined) throw new Refusal('notFound');
  return { data: item };
}

export const campaignRoutes = new Hono<CmsEnv>()
  .get('/sale', async (context) => {
    const { slug } = readQuery(context, slugQuery);
    const sale = await findSale(context.var.content.sales, (reply) => reply.slug === slug);
    return context.json(itemReply(sale?.reply));
  })

  // Not public: it would give away partners' links and codes, and the wheel's odds.
  .get('/sales', async (context) => {
    if (!context.var.isSnapshot) throw new Refusal('notFound');
    const sales = Object.values(await context.var.content.sales).flat();
    return context.json(
      listReply(
        sales.map(({ reply, prizes }) => ({ ...reply, prizes })),
        readQuery(context, paging),
      ),
    );
  })

  .get('/sale-banners', async (context) => context.json({ data: await context.var.content.banners }))

  .get('/sale-banner', async (context) => {
    return context.json({ data: bannerAt(await context.var.content.banners, new Date()) ?? null });
  })

  .get('/event', async (context) => {
    const { slug } = readQuery(context, slugQuery);
    const event = (await context.var.content.events).find((each) => each.slug === slug);
    return context.json(itemReply(event && withStateAt(event, Date.now())));
  })

  .get('/events', async (context) => {
    const query = readQuery(context, eventsQuery);
    const found = (await context.var.content.events).filter(
      ({ published, directions }) =>
        accepts(query.published, published) &&
        (!query.directions || directions.some(({ id }) => accepts(query.directions, id))),
    );
    return context.json(
      listReply(
        found.map((event) => withStateAt(event, Date.now())),
        query,
      ),
    );
  })

  .get('/current-courses-branding', async (context) => {
    const brandings = await context.var.content.brandings;
    return context.json({ data: brandings.find(({ active }) => active) ?? null });
  })

  .get('/courses-branding-preview/:id', async (context) => {
    const brandings = await context.var.content.brandings;
    return context.json(itemReply(brandings.find(({ id }) => String(id) === context.req.param('id'))));
  });
