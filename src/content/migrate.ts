/** Brings a stored snapshot up to date. A release never changes, so this happens each time one is read. */
import { crc32 } from 'node:zlib';
import { marked } from 'marked';
import { z } from 'zod';
import type { CountryCode } from '#src/domain/countries.ts';
import { pages } from './collections/page.ts';
import { kindOfItem } from './fields/blocks.ts';
import type { Kind } from './fields/field.ts';
import { storedPicture } from './fields/media.ts';
import { isRecord } from './localise.ts';
import { validate } from './problems.ts';
import { clean } from './rich-text/clean.ts';
import { plainPrices, priceRules } from './sources/cms/replies.ts';
import { CONVERSIONS, convertedPage } from './version-1/pages.ts';

const kept = z.looseObject({});

const version1 = z.looseObject({
  currency: z.string(),
  copy: kept,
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

/** From a file's names to the snapshot's. The values are the snapshot's already, but for new rich text. */
function asStored(value: unknown, { shape }: Kind): unknown {
  if (Array.isArray(value))
    return value.map((item: unknown) => {
      const kind = kindOfItem(shape, item);
      return kind ? asStored(item, kind) : item;
    });
  if (shape.type === 'richText' && typeof value === 'string')
    return clean(marked.parse(value, { async: false })).html;
  if (shape.type !== 'group' || !isRecord(value)) return value;
  return Object.fromEntries(
    Object.entries(shape.fields).map(([name, field]) => [name, asStored(value[field.inFile ?? name], field)]),
  );
}

function pagesOf({ currency, copy, courses }: z.infer<typeof version1>): object[] {
  // A snapshot does not name its country, and the other four had the same pages.
  const code: CountryCode = currency === 'BRL' ? 'br' : currency === 'MXN' ? 'mx' : 'co';
  const keys = Object.keys(CONVERSIONS).filter((key) => CONVERSIONS[key]?.countries?.includes(code) ?? true);
  return keys.sort().flatMap((key) => {
    const page = convertedPage(key, copy, code);
    const course = courses.find(({ id }) => id === page?.course);
    if (!page || (page.course !== undefined && !course)) return [];
    return { ...(asStored(page, pages.entry) as object), key, shareCard: course?.shareCard };
  });
}

/** Version 1 had templates in place of pages, a CMS's price rules, only the entries that pages showed, and a post's pictures beside its text. */
function toVersion2(stored: z.infer<typeof version1>): object {
  const { directions, courses, testimonials, posts, branding, ...rest } = stored;
  return {
    ...rest,
    version: 2,
    pages: pagesOf(stored),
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
