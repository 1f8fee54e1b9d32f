/** What content-cache holds: content in the site's own terms, with safe HTML and local files. */
import { z } from 'zod';
import { COURSE_FLAGS, COURSE_TYPES } from '#src/domain/catalogue-filter.ts';
import { CURRENCIES } from '#src/domain/money.ts';
import { brandingReply } from './cms/branding-reply.ts';
import { postSchema } from './blog/schemas.ts';
import { pricingReply } from './cms/replies.ts';
import { bannerReply } from './sales/replies.ts';
import { copySchemas } from './copy/schemas.ts';
import { saleSchema } from './sales/schemas.ts';
import { eventSchema } from './events/schemas.ts';
import { pictureSchema, teacherSchema, videoSchema } from './parts.ts';

export const SNAPSHOT_VERSION = 1;

const id = z.int();
const text = z.string();

const directionSchema = z.object({
  id,
  slug: text,
  name: text,
  comingSoon: z.boolean(),
  blogSlug: text,
  eventSlug: text.optional(),
  eventTitle: text.optional(),
  eventMetaTitle: text.optional(),
  eventMetaDescription: text.optional(),
  metaTitle: text.optional(),
  metaDescription: text,
  metaKeywords: text,
  seoHtml: text,
  tint: text,
  emblem: pictureSchema.optional(),
});

const topicSchema = z.object({ id, slug: text, name: text });

const courseSchema = z.object({
  id,
  slug: text,
  /** Set when the CMS names a page elsewhere for the numeric redirect. */
  pageUrl: text.optional(),
  name: text,
  shortName: text,
  type: z.enum(COURSE_TYPES),
  months: z.int(),
  directionId: id,
  topicIds: z.array(id),
  flags: z.array(z.enum(COURSE_FLAGS)),
  comingSoon: z.boolean(),
  showOnMain: z.boolean(),
  pricing: pricingReply,
  instalments: z.int(),
  /** Names of the courses that come free with this one. */
  includes: z.array(text),
  tint: text,
  cover: pictureSchema,
  detailPicture: pictureSchema.optional(),
  shareCard: pictureSchema,
  summary: text,
  descriptionHtml: text,
  skills: z.array(text),
  benefits: z.array(z.object({ title: text, text })),
  program: z.array(z.object({ title: text, lessons: z.array(text) })),
  teachers: z.array(teacherSchema),
  trailer: videoSchema.optional(),
  programFile: text.optional(),
});

const testimonialSchema = z.object({
  id,
  name: text,
  subtitle: text,
  quote: text,
  photo: pictureSchema.optional(),
  video: videoSchema.optional(),
});

export const snapshotSchema = z.object({
  version: z.literal(SNAPSHOT_VERSION),
  /** What its amounts are in. Earlier versions did not say. */
  currency: z.enum(CURRENCIES).optional(),
  directions: z.array(directionSchema),
  topics: z.array(topicSchema),
  courses: z.array(courseSchema),
  testimonials: z.array(testimonialSchema),
  branding: brandingReply.omit({ image: true }).extend({ picture: pictureSchema.optional() }).optional(),
  posts: z.array(postSchema(pictureSchema)),
  sales: z.array(saleSchema(pictureSchema)).default([]),
  banners: z.array(bannerReply).default([]),
  events: z.array(eventSchema).default([]),
  documents: z.array(z.object({ name: text, file: text })),
  copy: z.object(
    copySchemas({ picture: pictureSchema, shareCard: pictureSchema, markdown: text, inlineHtml: text }),
  ),
});

export type Picture = z.infer<typeof pictureSchema>;
export type Video = z.infer<typeof videoSchema>;
export type Direction = z.infer<typeof directionSchema>;
export type Topic = z.infer<typeof topicSchema>;
export type Course = z.infer<typeof courseSchema>;
export type Testimonial = z.infer<typeof testimonialSchema>;
export type Snapshot = z.infer<typeof snapshotSchema>;
export type Copy = Snapshot['copy'];
export type Sale = Snapshot['sales'][number];
