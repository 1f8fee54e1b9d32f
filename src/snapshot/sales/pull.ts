import pMap from 'p-map';
import { z } from 'zod';
import { COURSE_TYPES } from '#src/domain/catalogue-filter.ts';
import { priceOf, SALE_PAGE_TYPE } from '#src/domain/pricing.ts';
import { PAIRINGS } from '#src/domain/sales.ts';
import { safeHtml } from '../html.ts';
import type { Course, Sale, Snapshot } from '../schema.ts';
import { unlessMissing } from '../cms/client.ts';
import { refuseSharedSlugs } from '../cms/pull-catalogue.ts';
import { listedCourse } from '../cms/pull-course.ts';
import { list, optional, SHOWCASE_TYPES } from '../cms/replies.ts';
import { bannerReply, saleReply, type SaleReply } from './replies.ts';
import { CONCURRENCY, DEFAULT_TINT, pictureFrom, type CmsSource } from '../cms/source.ts';

async function pullOffers(source: CmsSource, sale: SaleReply, courses: Course[]): Promise<Sale['offers']> {
  const onSite = new Set(courses.map(({ id }) => id));
  const items = await source.cms.all('/public/v2/showcase', listedCourse, [['saleId', sale.id]]);
  return pMap(
    items.filter(({ id }) => onSite.has(id)),
    async (item) => ({
      courseId: item.id,
      price: priceOf(item, SALE_PAGE_TYPE),
      soldOut: item.soldOut,
      includes: item.additionalNomenclatures.filter(({ active }) => active).map(({ name }) => name),
      cover: await pictureFrom(source, sale.images?.[item.slug] ?? item.images.saleImage),
    }),
    { concurrency: CONCURRENCY },
  );
}

async function pullSale(source: CmsSource, reply: SaleReply, courses: Course[]): Promise<Sale> {
  const { id, slug, name, summary, startDate, endDate, main, forEvent, referralCampaignId } = reply;
  const offers = await pullOffers(source, reply, courses);
  return {
    ...{ id, slug, name, startDate, endDate, main, forEvent, referralCampaignId, offers },
    ...reply.options,
    title: reply.title ?? name,
    summary: summary || name,
    termsHtml: safeHtml(reply.description),
    design: reply.design ?? 'old',
    tint: reply.backgroundColor ?? DEFAULT_TINT,
    picture: await pictureFrom(source, reply.image),
    pairing: PAIRINGS.findLast((mode) => reply.modes?.[mode]),
    defaultType: COURSE_TYPES.find((type) => String(SHOWCASE_TYPES[type]) === reply.defaultSaleType),
    prizes: reply.prizes.filter(
      ({ courseId }) => courseId === undefined || courses.some((course) => course.id === courseId),
    ),
  };
}

/** A CMS that cannot list its sales is asked for those that the settings name. */
async function saleReplies({ cms, settings }: CmsSource): Promise<SaleReply[]> {
  return (
    (await unlessMissing(cms.all('/public/v2/sales', saleReply))) ??
    pMap(settings.saleSlugs, (slug) => cms.one('/public/v2/sale', saleReply, [['slug', slug]]))
  );
}

/** A CMS that cannot list its banners gives the current one. */
async function pullBanners({ cms, settings }: CmsSource): Promise<Snapshot['banners']> {
  if (!settings.saleBanner) return [];
  const current = optional(bannerReply).pipe(z.transform((banner) => (banner ? [banner] : [])));
  const banners =
    (await unlessMissing(cms.one('/public/v2/sale-banners', list(bannerReply)))) ??
    (await unlessMissing(cms.one('/public/v2/sale-banner', current))) ??
    [];
  return banners.map((banner) => (banner.eternal ? { ...banner, endDate: undefined } : banner));
}

/** Ended sales come too: their addresses are still out there, and must lead somewhere. */
export async function pullSales(
  source: CmsSource,
  courses: Course[],
): Promise<Pick<Snapshot, 'sales' | 'banners'>> {
  const replies = await saleReplies(source);
  refuseSharedSlugs('sales', replies);
  return {
    sales: await pMap(replies, (reply) => pullSale(source, reply, courses), { concurrency: 2 }),
    banners: await pullBanners(source),
  };
}
