/** The files that describe the catalogue, as docs/content.md explains them. */
import { z } from 'zod';
import {
  colour,
  flag,
  integer,
  keyList,
  link,
  money,
  oneOf,
  percent,
  text,
} from '#src/content-files/fields.ts';
import { COURSE_TYPES } from '#src/domain/catalogue-filter.ts';
import type { Currency } from '#src/domain/money.ts';
import { slug } from '#src/snapshot/cms/replies.ts';
import type { FileFields } from './reader.ts';

const id = integer(1);
const off = flag.default(false);

/** A file of entries by key, such as directions.yaml. */
export function byKey<Entry>(entry: z.ZodType<Entry>): z.ZodType<Record<string, Entry>> {
  return z.record(text.toLowerCase(), entry);
}

export const directionsFile = ({ file }: FileFields) =>
  byKey(
    z.strictObject({
      id,
      sort: integer().default(500),
      active: flag.default(true),
      name: text,
      shortName: text.optional(),
      slug,
      blogSlug: slug.optional(),
      eventSlug: slug.optional(),
      eventTitle: text.optional(),
      eventMetaTitle: text.optional(),
      eventMetaDescription: text.optional(),
      metaTitle: text.optional(),
      metaDescription: text.default(''),
      metaKeywords: text.default(''),
      seoText: text.default(''),
      backgroundColor: colour.optional(),
      image: file.optional(),
    }),
  );

export const topicsFile = () => byKey(z.strictObject({ id, name: text, slug, sort: integer().default(500) }));

export const teachersFile = ({ file }: FileFields) =>
  byKey(
    z.strictObject({ id, name: text, role: text.default(''), bio: text.default(''), photo: file.optional() }),
  );

export const testimonialsFile = ({ file, fileOrAddress }: FileFields) =>
  byKey(
    z.strictObject({
      id,
      title: text,
      subtitle: text.default(''),
      description: text,
      image: file.optional(),
      video: fileOrAddress.optional(),
      showOnMain: off,
    }),
  );

/** Made once for all the courses: making a schema costs more than using it. */
export const courseFacts = (currency: Currency) => ({
  id,
  type: oneOf(COURSE_TYPES),
  direction: text.toLowerCase(),
  topics: keyList,
  teachers: keyList,
  duration: integer(1, 60),
  sort: integer().default(500),
  backgroundColor: colour,
  pageUrl: link.optional(),
  price: money(currency).optional(),
  discount: percent.optional(),
  salePrice: money(currency).optional(),
  instalments: integer(1, 12).default(1),
  free: off,
  topSale: off,
  jobGuarantee: off,
  soldOut: off,
  comingSoon: off,
  showOnMain: off,
  includes: keyList,
});

export const courseFile = (
  { file, fileOrAddress }: FileFields,
  currency: Currency,
  facts: ReturnType<typeof courseFacts>,
) =>
  z
    .strictObject({
      ...facts,
      cover: file,
      detailImage: file.optional(),
      trailer: fileOrAddress.optional(),
      programFile: fileOrAddress.optional(),
    })
    .superRefine(({ price, salePrice, discount, free, comingSoon }, context) => {
      const refuse = (field: string, message: string): void => {
        context.addIssue({ code: 'custom', path: [field], message });
      };
      if (!price && !free && !comingSoon) refuse('price', `needs an amount in ${currency}, or free: true`);
      if (price && free) refuse('price', 'cannot stand beside free: true');
      if (salePrice === undefined) return;
      if (discount) refuse('salePrice', 'cannot stand beside discount: keep one of them');
      if (salePrice > (price ?? 0)) refuse('salePrice', 'is higher than price');
    });

export const courseTextFile = z.strictObject({
  name: text,
  shortName: text.optional(),
  slug,
  summary: text,
  skills: z.array(text).default([]),
  benefits: z.array(z.strictObject({ title: text, text })).default([]),
  program: z.array(z.strictObject({ title: text, lessons: z.array(text).default([]) })).default([]),
  body: text.default(''),
});
