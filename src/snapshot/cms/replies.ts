/** The CMS API's replies. The built-in CMS is typed by them, and any CMS is validated by them. */
import { z } from 'zod';
import { colour, link } from '#src/content-files/fields.ts';
import { isRecord } from '#src/content-files/localise.ts';
import { slugProblem } from '#src/routing/slugs.ts';

/** An outside CMS may send null, an empty string or nothing for a field that is not filled in. */
export function optional<Schema extends z.ZodType>(schema: Schema): z.ZodPreprocess<z.ZodOptional<Schema>> {
  return z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional());
}

export function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return optional(z.array(item)).transform((items) => items ?? []);
}

export const slug = z
  .string()
  .toLowerCase()
  .superRefine((value, context) => {
    const problem = slugProblem(value);
    if (problem) context.addIssue(problem);
  });

export const id = z.int().nonnegative();
const amount = z.int().nonnegative();
export const name = z.string().trim().min(1, 'is empty');
export const words = optional(z.string()).transform((value) => value ?? '');
export const flag = optional(z.boolean()).transform((value) => value ?? false);
export const image = z.object({ url: link, description: optional(z.string()) });

export const COMING_SOON_SORT = 777;
export const SHOWCASE_TYPES = { course: 0, profession: 1 } as const;

const direction = z.object({
  id,
  name,
  shortName: optional(name),
  slug,
  sort: z.int(),
  active: z.boolean(),
  coursesCount: optional(z.int()),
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
});

/** A CMS may call a direction's name its `title`. */
export const directionReply = z.preprocess(
  (reply) => (isRecord(reply) ? { ...reply, name: reply.name ?? reply.title } : reply),
  direction,
);

export const topicReply = z.object({ id, slug, name });

export const pricingReply = z.object({
  basePrice: amount,
  salePrice: optional(z.object({ isDefaultPrice: flag, withNomenclaturePrice: flag })).transform(
    (rule) => rule ?? { isDefaultPrice: true, withNomenclaturePrice: false },
  ),
  sources: list(z.object({ pageType: z.string(), priceTypeId: id })),
  nomenclaturePrices: list(z.object({ priceTypeId: id, price: amount })),
  priceTypes: list(z.object({ id, percent: z.number().min(0).max(100) })),
});

export const showcaseReply = pricingReply.extend({
  // A lead's `course_id` has nine digits at most, so the forms of a longer one would all be refused.
  id: id.max(999_999_999, 'must have nine digits at most'),
  name,
  shortName: optional(name),
  slug,
  pageUrl: optional(link),
  type: z.literal(Object.values(SHOWCASE_TYPES)),
  duration: z.int().positive(),
  backgroundColor: optional(colour),
  images: z.object({ showcaseImage: image, saleImage: optional(image) }),
  additionalNomenclatures: list(z.object({ active: z.boolean(), name, shortName: optional(name) })),
  discountPercent: optional(z.number()),
  instalments: optional(z.int().min(1).max(12)),
  comingSoon: flag,
  free: flag,
  topSale: flag,
  jobGuarantee: flag,
  soldOut: flag,
  showOnMain: flag,
});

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
  teachers: list(teacherReply),
  topics: list(z.object({ id })),
  direction: z.object({ id, name: optional(name), slug: optional(z.string()) }),
});

export const testimonialReply = z.object({
  id,
  title: name,
  subtitle: words,
  description: words,
  video: optional(link),
  images: optional(z.object({ showcaseImage: optional(image) })).transform((images) => images ?? {}),
});

export type DirectionReply = z.infer<typeof directionReply>;
export type TopicReply = z.infer<typeof topicReply>;
export type ShowcaseReply = z.infer<typeof showcaseReply>;
export type DetailReply = z.infer<typeof detailReply>;
export type TestimonialReply = z.infer<typeof testimonialReply>;
