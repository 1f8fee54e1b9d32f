/** What content-cache and a release hold: one country's content, with safe HTML and local files. */
import { z } from 'zod';
import { CURRENCIES } from '#src/domain/money.ts';
import type { Collection, StoredIn } from './collection.ts';
import { LISTS, PAGES } from './collections/index.ts';

export const SNAPSHOT_VERSION = 2;

type Stored<Declared extends Record<string, Collection>> = {
  [Name in keyof Declared]: StoredIn<Declared[Name]>;
};
type Lists = Stored<typeof LISTS>;

export type Copy = Stored<typeof PAGES>;
export type Snapshot = { [Name in keyof Lists]: Lists[Name][] } & z.infer<typeof frame> & { copy: Copy };

const frame = z.object({
  version: z.literal(SNAPSHOT_VERSION),
  currency: z.enum(CURRENCIES),
  documents: z.array(z.object({ name: z.string(), file: z.string() })),
});

function shapeOf(
  declared: Record<string, Collection>,
  wrap: (stored: z.ZodType) => z.ZodType,
): z.ZodRawShape {
  return Object.fromEntries(Object.entries(declared).map(([name, { stored }]) => [name, wrap(stored)]));
}

export const snapshotSchema = z.compile(
  frame.extend({
    ...shapeOf(LISTS, z.array),
    pages: z.array(LISTS.pages.stored).default([]),
    variants: z.array(LISTS.variants.stored).default([]),
    menus: z.array(LISTS.menus.stored).default([]),
    redirects: z.array(LISTS.redirects.stored).default([]),
    copy: z.object(shapeOf(PAGES, (stored) => stored)),
  }),
) as z.ZodType as z.ZodType<Snapshot>;

export type { Video } from './fields/media.ts';
export type { Picture } from './media/media.ts';
export type Direction = Lists['directions'];
export type Topic = Lists['topics'];
export type Course = Lists['courses'];
export type Testimonial = Lists['testimonials'];
export type Sale = Lists['sales'];
export type SchoolEvent = Lists['events'];
export type EventTopic = SchoolEvent['topics'][number];
export type BlockPage = Lists['pages'];
export type PageVariant = Lists['variants'];
export type Menu = Lists['menus'];
export type Post = Lists['posts'];
export type Article = Extract<Post, { slug: string }>;
