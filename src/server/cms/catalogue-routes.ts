import { Hono } from 'hono';
import * as v from 'valibot';
import { priceOf, SALE_PAGE_TYPE } from '#src/domain/pricing.ts';
import { containsEveryWord, foldText } from '#src/domain/text.ts';
import { accepts, listOf, listReply, paging, readQuery, wholeNumber, yesOrNo } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import type { CatalogueItem } from './catalogue.ts';
import type { CmsEnv } from './env.ts';
import { directionsOf, itemsOf } from './sale-filter.ts';

type Order = (a: CatalogueItem, b: CatalogueItem, pageType?: string) => number;

const ORDERS = {
  sort: (a, b) => a.sort - b.sort,
  name: (a, b) => a.showcase.name.localeCompare(b.showcase.name, 'es'),
  price: (a, b, pageType) => priceOf(a.showcase, pageType).amount - priceOf(b.showcase, pageType).amount,
  duration: (a, b) => a.showcase.duration - b.showcase.duration,
} satisfies Record<string, Order>;

const ids = v.optional(listOf(wholeNumber));
const saleId = v.optional(wholeNumber);
const flag = v.optional(yesOrNo);

const showcaseQuery = {
  ...paging,
  id: ids,
  types: ids,
  directions: ids,
  saleId,
  topSale: flag,
  showOnMain: flag,
  withDetail: flag,
  sort: v.optional(v.picklist(Object.keys(ORDERS) as (keyof typeof ORDERS)[]), 'sort'),
};

export const catalogueRoutes = new Hono<CmsEnv>()
  .get('/showcase', async (context) => {
    const query = readQuery(context, showcaseQuery);
    const items = (await itemsOf(context.var.content, query.saleId)).filter(
      ({ showcase, detail }) =>
        accepts(query.id, showcase.id) &&
        accepts(query.types, showcase.type) &&
        accepts(query.directions, detail.direction.id) &&
        accepts(query.topSale, showcase.topSale) &&
        accepts(query.showOnMain, showcase.showOnMain),
    );
    const order: Order = ORDERS[query.sort];
    const pageType = query.saleId === undefined ? undefined : SALE_PAGE_TYPE;
    const ordered = items.sort((a, b) => order(a, b, pageType));
    const { data, meta } = listReply(ordered, query);
    const listed = data.map(({ showcase, detail }) =>
      query.withDetail ? { ...showcase, nomenclatureDetail: detail } : showcase,
    );
    return context.json({ data: listed, meta });
  })

  .get('/get-nomenclature-detail', (context) => {
    const { id } = readQuery(context, { id: wholeNumber });
    const item = context.var.content.catalogue.items.find(({ showcase }) => showcase.id === id);
    if (!item) throw new Refusal('notFound');
    return context.json({ data: { ...item.showcase, ...item.detail } });
  })

  .get('/directions', async (context) => {
    const query = readQuery(context, { ...paging, saleId });
    const directions = await directionsOf(context.var.content, query.saleId);
    return context.json(
      listReply(
        directions.sort((a, b) => a.sort - b.sort),
        query,
      ),
    );
  })

  .get('/topics', (context) => {
    const query = readQuery(context, {
      ...paging,
      sortBySortAndName: flag,
      directions: ids,
      search: v.optional(v.string(), ''),
    });
    const { topics, items } = context.var.content.catalogue;
    const taught = items
      .filter(({ detail }) => accepts(query.directions, detail.direction.id))
      .flatMap(({ detail }) => detail.topics.map(({ id }) => id));
    const found = topics.filter(
      ({ id, name }) =>
        accepts(query.directions && taught, id) && containsEveryWord(foldText(name), query.search),
    );
    if (query.sortBySortAndName) found.sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name, 'es'));
    return context.json(listReply(found, query));
  })

  .get('/testimonials', (context) => {
    const query = readQuery(context, { ...paging, showOnMain: flag });
    const { testimonials } = context.var.content.catalogue;
    const found = testimonials.filter(({ showOnMain }) => accepts(query.showOnMain, showOnMain));
    return context.json(listReply(found, query));
  });
