import { z } from 'zod';
import type { CopyFields } from '../copy/fields.ts';

const text = z.string();

/** A post is an article with a page here, or a card that links to another site. */
export function postSchema(picture: CopyFields['picture']) {
  const card = z.object({
    /** The same in every country that takes the post from the same source. */
    id: text,
    title: text,
    description: text,
    created: z.iso.datetime(),
    directionIds: z.array(z.int()),
    tint: text.optional(),
    cover: picture.optional(),
  });
  const article = card.extend({
    slug: text,
    /** The source's own slug, when it could not be an address. It redirects to `slug`. */
    formerSlug: text.optional(),
    /** The page's h1. Cards, search results and social networks show `title`. */
    heading: text,
    author: text.optional(),
    modified: z.iso.datetime().optional(),
    courseIds: z.array(z.int()),
    shareCard: picture.optional(),
    /** Each `img` has the file of one of `pictures` as its `src`. */
    html: text,
    pictures: z.array(picture),
    readingMinutes: z.int(),
  });
  return z.union([article, card.extend({ link: text })]);
}

export type Post = z.infer<ReturnType<typeof postSchema>>;
export type Article = Extract<Post, { slug: string }>;
export type OutsidePost = Exclude<Post, Article>;
