import pMap from 'p-map';
import { z } from 'zod';
import { COURSE_TYPES } from '#src/domain/catalogue-filter.ts';
import { priceOf } from '#src/domain/pricing.ts';
import { DISPLAY_MODES, PAIRINGS } from '#src/domain/sales.ts';
import type { ValuesIn } from '../../collection.ts';
import type { banners } from '../../collections/banner.ts';
import { SALE_PAGES } from '../../collections/sale-fields.ts';
import type { sales } from '../../collections/sale.ts';
import type { Country } from '../../country.ts';
import type { Entries } from '../../fields/field.ts';
import { colour, link, slug } from '../../fields/typed.ts';
import { unlessMissing, type CmsClient } from './client.ts';
import { flag, id, image, instant, list, name, optional, words } from '../entries.ts';
import { plainPrices, SHOWCASE_TYPES, showcaseReply, type ShowcaseReply } from './replies.ts';

type Sale = ValuesIn<typeof sales>;

const percent = optional(z.number().min(0).max(100));
const period = { startDate: optional(instant), endDate: optional(instant) };

const prizeReply = z.object({
  label: name,
  weight: z.int().positive().default(1),
  percent,
  amount: optional(z.int().positive()),
  courseId: optional(id),
  stock: optional(z.int().nonnegative()),
});

const saleReply = z.object({
  ...{ id, name, ...period },
  slug: slug.refine((value) => !SALE_PAGES.includes(value), 'is the address of another page'),
  title: optional(name),
  summary: words,
  description: words,
  main: flag,
  forEvent: optional(z.boolean()),
  design: optional(z.enum(['old', 'new'])),
  image: optional(image),
  backgroundColor: optional(colour),
  modes: optional(z.object({ twoForOne: flag, twoForOneWithoutProfessions: flag })),
  options: optional(
    z.object({
      displayMode: optional(z.enum(DISPLAY_MODES)),
      promoCode: optional(name),
      promoPercent: percent,
    }),
  ),
  defaultSaleType: optional(z.coerce.string()),
  referralCampaignId: optional(z.coerce.string()),
  images: optional(z.record(z.string(), optional(image))),
  prizes: list(prizeReply),
});

const bannerReply = z.object({
  ...{ slug: name, name, link, ...period },
  linkLabel: optional(name),
  backgroundColor: optional(colour),
  eternal: flag,
});

export function giftsOf({ additionalNomenclatures }: ShowcaseReply): { name: string }[] {
  return additionalNomenclatures.filter(({ active }) => active);
}

async function pullSale(
  cms: CmsClient,
  reply: z.infer<typeof saleReply>,
  courses: Entries<unknown>,
): Promise<Sale> {
  const items = await cms.all('/public/v2/showcase', showcaseReply, [['saleId', reply.id]]);
  const offers: Sale['offers'] = {};
  for (const item of items.filter((each) => courses.byKey.has(String(each.id)))) {
    offers[item.id] = {
      price: priceOf(plainPrices(item, 'sale')).amount,
      soldOut: item.soldOut,
      includes: giftsOf(item),
      cover: (reply.images?.[item.slug] ?? item.images.saleImage)?.url,
    };
  }
  return {
    ...reply,
    ...reply.options,
    offers,
    except: [...courses.byKey.keys()].filter((key) => !(key in offers)),
    summary: reply.summary || reply.name,
    termsHtml: reply.description,
    tint: reply.backgroundColor,
    picture: reply.image?.url,
    pairing: PAIRINGS.findLast((mode) => reply.modes?.[mode]),
    defaultType: COURSE_TYPES.find((type) => String(SHOWCASE_TYPES[type]) === reply.defaultSaleType),
    prizes: reply.prizes
      .map((prize) => ({ ...prize, courseId: prize.courseId?.toString() }))
      .filter(({ courseId }) => courseId === undefined || courses.byKey.has(courseId)),
  };
}

/** A CMS that cannot list its sales is asked for those that the settings name. */
export async function pullSales(
  cms: CmsClient,
  { saleSlugs }: Country,
  courses: Entries<unknown>,
): Promise<Entries<Sale>> {
  const listed =
    (await unlessMissing(cms.all('/public/v2/sales', saleReply))) ??
    (await pMap(saleSlugs, (each) => cms.one('/public/v2/sale', saleReply, [['slug', each]])));
  return cms.entries(
    'sale',
    await pMap(listed, (reply) => pullSale(cms, reply, courses), { concurrency: 2 }),
  );
}

/** A CMS that cannot list its banners gives the current one. */
export async function pullBanners(cms: CmsClient): Promise<Entries<ValuesIn<typeof banners>>> {
  const current = optional(bannerReply).transform((banner) => (banner ? [banner] : []));
  const listed =
    (await unlessMissing(cms.one('/public/v2/sale-banners', list(bannerReply)))) ??
    (await unlessMissing(cms.one('/public/v2/sale-banner', current))) ??
    [];
  const byKey = new Map(listed.map(({ slug: key, ...banner }) => [key, cms.entry(`banner ${key}`, banner)]));
  return { source: "the CMS's banners", byKey };
}
