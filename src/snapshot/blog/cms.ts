import { crc32 } from 'node:zlib';
import { z } from 'zod';
import { dateField } from '#src/content-files/date-field.ts';
import { colour } from '#src/content-files/fields.ts';
import { POSTS_CALL } from '../cms/client.ts';
import { list, name, optional, slug, words } from '../cms/replies.ts';
import type { CmsSource } from '../cms/source.ts';
import { excerpt, plainText } from '../html.ts';
import type { Draft } from './draft.ts';

const references = list(z.object({ id: z.int() }));

/** Entries may lack their `url`. */
export const shareImages = list(z.object({ url: optional(z.string()) }));

export interface PostReply {
  id: number;
  slug: string;
  created: string;
  modified?: string | undefined;
  author?: string | undefined;
  og_title: string;
  og_description: string;
  og_image: z.infer<typeof shareImages>;
  backgroundColor?: string | undefined;
  /** HTML. */
  content: string;
  directions: { id: number }[];
  courses: { id: number }[];
}

function postReply(timeZone: string): z.ZodType<PostReply> {
  return z
    .object({
      id: optional(z.int()),
      slug,
      created: dateField({ timeZone }),
      modified: optional(dateField({ timeZone })),
      author: optional(name),
      og_title: name,
      og_description: words,
      og_image: shareImages,
      backgroundColor: optional(colour),
      content: words,
      directions: references,
      courses: references,
    })
    .transform((post) => ({ ...post, id: post.id ?? crc32(post.slug) }));
}

/** The posts of the built-in CMS, or of the outside one that replaces it. */
export async function cmsDrafts({ cms, settings }: CmsSource): Promise<Draft[]> {
  const replies = await cms.all(POSTS_CALL, postReply(settings.timeZone));
  return replies.map((reply) => ({
    id: String(reply.id),
    slug: reply.slug,
    title: reply.og_title,
    heading: reply.og_title,
    description: reply.og_description || excerpt(plainText(reply.content)) || reply.og_title,
    created: reply.created,
    modified: reply.modified,
    author: reply.author,
    tint: reply.backgroundColor,
    directionIds: reply.directions.map(({ id }) => id),
    courseIds: reply.courses.map(({ id }) => id),
    html: reply.content,
    covers: reply.og_image.flatMap(({ url }) => url ?? []),
    base: cms.resolve(''),
  }));
}
