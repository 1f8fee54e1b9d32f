import { isHTTPError, type KyInstance } from 'ky';
import { z } from 'zod';
import { dateField } from '../fields/typed-date.ts';
import { webAddress } from '../fields/typed.ts';
import { isRecord } from '../localise.ts';
import { Problem, validate } from '../problems.ts';
import { list, name, optional, shareImages, words } from './entries.ts';
import { refuseErrorField, requestFailed, shownAddress } from '../http.ts';

const PAGE_SIZE = 100;
const MAX_PAGES = 50;

const rendered = z.object({ rendered: words, protected: optional(z.boolean()) }).prefault({});
const shareFields = z.object({
  og_title: words,
  og_description: words,
  og_site_name: words,
  og_image: shareImages,
});

/** In place of anything embedded, WordPress may send an error such as `rest_forbidden`. */
const embedded = z.object({
  author: list(z.object({ name: words })),
  'wp:featuredmedia': list(z.object({ source_url: words })),
  'wp:term': list(z.array(z.object({ taxonomy: words, slug: words })).catch([])),
});

const wordPressPost = shareFields.extend({
  id: z.int(),
  slug: name,
  link: optional(webAddress),
  date_gmt: dateField({ timeZone: 'UTC' }),
  modified_gmt: optional(dateField({ timeZone: 'UTC' })),
  title: rendered,
  excerpt: rendered,
  content: rendered,
  yoast_head_json: optional(shareFields),
  _embedded: z.preprocess((value) => value ?? {}, embedded),
});

export type WordPressPost = z.infer<typeof wordPressPost>;

function isPastTheEnd(error: unknown): boolean {
  return isHTTPError(error) && isRecord(error.data) && error.data.code === 'rest_post_invalid_page_number';
}

/** Every published post. The address keeps its own filters, such as `categories` or `lang`. */
export async function publishedPosts(http: KyInstance, address: string): Promise<WordPressPost[]> {
  const url = new URL(address);
  url.searchParams.delete('offset');
  url.searchParams.set('per_page', String(PAGE_SIZE));
  url.searchParams.set('_embed', '1');

  // By id, since a post published meanwhile pushes another onto the next page as well.
  const posts = new Map<number, WordPressPost>();
  for (let page = 1; page <= MAX_PAGES; page++) {
    url.searchParams.set('page', String(page));
    const response = await http
      .get(url.href)
      .catch((error: unknown) => (isPastTheEnd(error) ? Response.json([]) : requestFailed(address)(error)));
    const body: unknown = await response.json().catch(requestFailed(address));
    refuseErrorField(address, body, 'GetBlogs');
    const batch = validate(`${shownAddress(address)} (page ${page})`, z.array(wordPressPost), body);
    for (const post of batch) posts.set(post.id, post);

    // Some proxies drop the header.
    const pageCount = response.headers.get('X-WP-TotalPages');
    if (pageCount ? page >= Number(pageCount) : batch.length < PAGE_SIZE) return [...posts.values()];
  }
  throw new Problem(`${shownAddress(address)}: has more than ${MAX_PAGES * PAGE_SIZE} posts`);
}
