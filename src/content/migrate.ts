/** Brings a stored snapshot up to date. A release never changes, so this happens each time one is read. */
import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { storedPicture } from './fields/media.ts';
import { isRecord } from './localise.ts';
import { validate } from './problems.ts';
import { plainPrices, priceRules } from './sources/cms/replies.ts';

const kept = z.looseObject({});

const version1 = z.looseObject({
  directions: z.array(z.looseObject({ slug: z.string(), comingSoon: z.boolean() })),
  courses: z.array(
    z.looseObject({ pricing: priceRules, teachers: z.array(z.looseObject({ name: z.string() })) }),
  ),
  testimonials: z.array(kept),
  posts: z.array(
    z.looseObject({ html: z.string().optional(), pictures: z.array(storedPicture).default([]) }),
  ),
  branding: kept.optional(),
});

/** Version 1 had a CMS's price rules, only the entries that pages showed, and a post's pictures beside its text. */
function toVersion2(stored: z.infer<typeof version1>): object {
  const { directions, courses, testimonials, posts, branding, ...rest } = stored;
  return {
    ...rest,
    version: 2,
    directions: directions.map((direction) => ({
      eventSlug: direction.slug,
      ...direction,
      sort: direction.comingSoon ? 777 : 500,
    })),
    courses: courses.map(({ pricing, teachers, ...course }) => ({
      ...course,
      ...plainPrices(pricing),
      teachers: teachers.map((teacher) => ({ ...teacher, id: crc32(teacher.name) })),
    })),
    testimonials: testimonials.map((testimonial) => ({ ...testimonial, showOnMain: true })),
    posts: posts.map(({ html, pictures, ...post }) => ({
      ...post,
      html: pictures.reduce(
        (text, { file, width, height }) =>
          text?.replaceAll(
            `<img src="${file}" alt`,
            `<img src="${file}" width="${width}" height="${height}" alt`,
          ),
        html,
      ),
    })),
    brandings: branding ? [{ ...branding, active: true }] : [],
  };
}

export function migrated(source: string, stored: unknown): unknown {
  return isRecord(stored) && stored.version === 1 ? toVersion2(validate(source, version1, stored)) : stored;
}
