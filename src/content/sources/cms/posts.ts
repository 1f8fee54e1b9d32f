import { crc32 } from 'node:zlib';
import { z } from 'zod';
import type { PostValues } from '../../collections/post.ts';
import type { Country } from '../../country.ts';
import type { Entries } from '../../fields/field.ts';
import { dateField } from '../../fields/typed-date.ts';
import { colour, slug } from '../../fields/typed.ts';
import { excerpt, plainText } from '../../rich-text/plain-text.ts';
import { knownKeys } from '../entries.ts';
import { POSTS_CALL, type CmsClient } from './client.ts';
import { list, name, optional, shareImages, words } from './parts.ts';

const ids = list(z.object({ id: z.int() }).transform(({ id }) => id));

export async function cmsPosts(
  cms: CmsClient,
  { timeZone }: Country,
  { directions, courses }: Record<string, Entries<unknown>>,
): Promise<Entries<PostValues>> {
  const postReply = z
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
      directions: ids,
      courses: ids,
    })
    .transform((reply): PostValues => ({
      ...reply,
      id: reply.id ?? crc32(reply.slug),
      title: reply.og_title,
      description: reply.og_description || excerpt(plainText(reply.content)) || reply.og_title,
      tint: reply.backgroundColor,
      directionIds: knownKeys(reply.directions, directions),
      courseIds: knownKeys(reply.courses, courses),
      html: reply.content,
      covers: reply.og_image.flatMap(({ url }) => url ?? []),
    }));
  return cms.entries('post', await cms.all(POSTS_CALL, postReply));
}
