/** What an outside CMS must answer for the catalogue. */
import { z } from 'zod';
import type { ListedPrices } from '#src/domain/pricing.ts';
import { colour, link, slug } from '../../fields/typed.ts';
import { isRecord } from '../../localise.ts';
import { flag, id, ids, image, list, name, optional, words } from '../entries.ts';

/** A CMS gives a price as rules, in minor units. docs/code/cms-api.md explains them. */
const amount = z.int().nonnegative();

const instant = z.iso.datetime({ offset: true }).transform((typed) => new Date(typed).toISOString());

export const priceRules = z.object({
  basePrice: amount,
  salePrice: optional(z.object({ isDefaultPrice: flag, withNomenclaturePrice: flag })),
  /** Which price type each kind of page uses. */
  sources: list(z.object({ pageType: z.string(), priceTypeId: id })),
  nomenclaturePrices: list(z.object({ priceTypeId: id, price: amount })),
  priceTypes: list(z.object({ id, percent: z.number().min(0).max(100) })),
});

export type PriceRules = z.infer<typeof priceRules>;

export function plainPrices(rules: PriceRules, pageType: 'site' | 'sale' = 'site'): ListedPrices {
  const { basePrice: price, salePrice, sources, nomenclaturePrices, priceTypes } = rules;
  const typeId = sources.find((source) => source.pageType === pageType)?.priceTypeId;
  if (salePrice?.withNomenclaturePrice)
    return { price, salePrice: nomenclaturePrices.find(({ priceTypeId }) => priceTypeId === typeId)?.price };
  if (!salePrice || salePrice.isDefaultPrice) return { price };
  return { price, discount: priceTypes.find((type) => type.id === typeId)?.percent };
}

export const SHOWCASE_TYPES = { course: 0, profession: 1 } as const;

/** A CMS may call a direction's name its `title`. */
export const directionReply = z.preprocess(
  (reply) => (isRecord(reply) ? { ...reply, name: reply.name ?? reply.title } : reply),
  z.object({
    ...{ id, name, slug },
    shortName: optional(name),
    sort: z.int(),
    active: z.boolean(),
    blogSlug: optional(slug),
    eventSlug: optional(slug),
    eventTitle: optional(name),
    eventMetaTitle: optional(name),
    eventMetaDescription: optional(name),
    metaTitle: optional(name),
    metaDescription: words,
    metaKeywords: words,
    seoText: words,
    backgroundColor: optional(colour),
    image: optional(image),
  }),
);

export const topicReply = z.object({ id, slug, name });

/** Compiled, since a large catalogue's sales list thousands. */
export const showcaseReply = z.compile(
  priceRules.extend({
    // A lead's `course_id` has nine digits at most, so the forms of a longer one would all be refused.
    id: id.max(999_999_999, 'must have nine digits at most'),
    ...{ name, slug },
    shortName: optional(name),
    pageUrl: optional(link),
    type: z.literal(Object.values(SHOWCASE_TYPES)),
    duration: optional(z.int().positive()),
    backgroundColor: optional(colour),
    images: z.object({ showcaseImage: image, saleImage: optional(image) }),
    additionalNomenclatures: list(z.object({ active: z.boolean(), name })),
    instalments: optional(z.int().min(1).max(12)),
    enrolmentEnds: optional(instant),
    ...{ comingSoon: flag, free: flag, topSale: flag, jobGuarantee: flag, soldOut: flag, showOnMain: flag },
  }),
);

export const teacherReply = z.object({ id, name, role: words, bio: words, photo: optional(image) });

export const detailReply = z.object({
  id,
  summary: words,
  description: words,
  detailProgram: list(z.object({ title: name, lessons: list(name) })),
  detailVideo: optional(link),
  detailImage: optional(image),
  courseProgramFile: optional(link),
  detailBenefits: list(z.object({ title: name, text: words })),
  skills: list(name),
  classes: list(z.object({ startDate: instant, endDate: optional(instant), schedule: optional(name) })),
  teachers: list(teacherReply),
  topics: ids,
  direction: z.object({ id }),
});

export const testimonialReply = z.object({
  id,
  title: name,
  subtitle: words,
  description: words,
  video: optional(link),
  images: optional(z.object({ showcaseImage: optional(image) })),
});

export const brandingReply = z.object({
  id,
  title: name,
  text: words,
  backgroundColor: optional(colour),
  image: optional(image),
  link: optional(link),
  linkLabel: optional(z.string()),
});

export type ShowcaseReply = z.infer<typeof showcaseReply>;
export type TeacherReply = z.infer<typeof teacherReply>;
