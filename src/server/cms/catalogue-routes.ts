import { Hono } from 'hono';
import * as v from 'valibot';
import { priceOf } from '#src/domain/pricing.ts';
import { containsEveryWord, foldText } from '#src/domain/text.ts';
import { accepts, listOf, listReply, paging, readQuery, wholeNumber, yesOrNo } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import type { CatalogueItem } from './catalogue.ts';
import type { CmsEnv } from './env.ts';

type Order = (a: CatalogueItem, b: CatalogueItem) => number;

const ORDERS = {
  sort: (a, b) => a.sort - b.sort,
  name: (a, b) => a.showcase.name.localeCompare(b.showcase.name, 'es'),
  price: (a, b) => priceOf(a.showcase).amount - priceOf(b.showcase).amount,
  duration: (a, b) => a.showcase.duration - b.showcase.duration,
} satisfies Record<string, Order>;

const ids = v.optional(listOf(wholeNumber));
const flag = v.optional(yesOrNo);

const showcaseQuery = {
  ...paging,
  id: ids,
  types: ids,
  directions: ids,
  topSale: flag,
  showOnMain: flag,
  sort: v.optional(v.picklist(Object.keys(ORDERS) as (keyof typeof ORDERS)[]), 'sort'),
};

export const catalogueRoutes = new Hono<CmsEnv>()
  .get('/showcase', (context) => {
    const query = readQuery(context, showcaseQuery);
    const items = context.var.content.catalogue.items.filter(
      ({ showcase, detail }) =>
        accepts(query.id, showcase.id) &&
        accepts(query.types, showcase.type) &&
        accepts(query.directions, detail.direction.id) &&
        accepts(query.topSale, showcase.topSale) &&
        accepts(query.showOnMain, showcase.showOnMain),
    );
    const ordered = items.sort(ORDERS[query.sort]).map(({ showcase }) => showcase);
    return context.json(listReply(ordered, query));
  })

  .get('/get-nomenclature-detail', (context) => {
    const { id } = readQuery(context, { id: wholeNumber });
    const item = context.var.content.catalogue.items.find(({ showcase }) => showcase.id === id);
    if (!item) throw new Refusal('notFound');
    return context.json({ data: { ...item.showcase, ...item.detail } });
  })

  .get('/directions', (context) => {
    const directions = Object.values(context.var.content.catalogue.directionsByKey);
    return context.json(
      listReply(
        directions.sort((a, b) => a.sort - b.sort),
        readQuery(context, paging),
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
