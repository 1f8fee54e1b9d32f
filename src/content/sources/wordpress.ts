import { unescape } from 'node:querystring';
import { decodeHTML } from 'entities';
import type { KyInstance } from 'ky';
import { localePrefix, type Locale } from '#src/domain/countries.ts';
import { slugProblem } from '../slugs.ts';
import { plainLetters } from '#src/domain/text.ts';
import type { PostValues } from '../collections/post.ts';
import type { Entries, Entry, Origin } from '../fields/field.ts';
import { shownAddress } from '../http.ts';
import { anchorOf } from '../rich-text/clean.ts';
import { excerpt, plainText } from '../rich-text/plain-text.ts';
import type { Direction } from '../snapshot.ts';
import { byId, outsideEntry } from './entries.ts';
import { publishedPosts, type WordPressPost } from './wordpress-client.ts';

/** Old links differ from today's in their scheme, their www and their last slash. */
function keyOf({ host, pathname, searchParams }: URL): string {
  const id = searchParams.get('p');
  return host.replace(/^www\./, '') + (id ? `?p=${id}` : unescape(pathname).replace(/\/$/, ''));
}

/** For each post, a function that keeps its links to itself and to the other posts on this site. */
function linksAmong(
  posts: WordPressPost[],
  address: string,
  pathOf: (post: WordPressPost) => string,
): (from: WordPressPost) => (href: string) => string {
  const byAddress = new Map<string, WordPressPost>();
  for (const post of posts) {
    for (const known of [post.link ?? `/${post.slug}`, `/?p=${post.id}`])
      byAddress.set(keyOf(new URL(known, post.link ?? address)), post);
  }
  return (from) => (href) => {
    const url = URL.parse(href, from.link ?? new URL(address).origin);
    if (!url || href.startsWith('#')) return href;
    const post = byAddress.get(keyOf(url));
    if (!post) return url.href;
    if (!url.hash) return pathOf(post);
    return post === from ? url.hash : `${pathOf(post)}#${anchorOf(url.hash)}`;
  };
}

/** Each direction with its key. */
type Directions = [string, Direction][];

const MAX_STEM_LENGTH = 100;

/** WordPress allows any script in a slug. The id keeps "año" and "ano" apart once both are ASCII. */
function addressOf(
  { id, slug }: WordPressPost,
  directions: Directions,
): Pick<PostValues, 'slug' | 'formerSlug'> {
  // A direction's list of posts keeps its address.
  if (directions.some(([, { blogSlug }]) => blogSlug === slug)) return { slug: `${slug}-${id}` };
  if (!slugProblem(slug)) return { slug };
  const formerSlug = unescape(slug);
  const words =
    plainLetters(formerSlug)
      .slice(0, MAX_STEM_LENGTH)
      .match(/[a-z\d]+/g) ?? [];
  const stem = /[a-z]/.test(words.join('')) ? words : ['post', ...words];
  return { slug: [...stem, id].join('-'), formerSlug };
}

/** Yoast ends a title with the WordPress site's name, and pages here add the school's. */
function withoutSiteName(title: string, siteName: string): string {
  if (!siteName || !title.endsWith(siteName)) return title;
  const start = title.slice(0, -siteName.length);
  return / [-–—|·•] $/.test(start) ? start.slice(0, -3) : title;
}

/** WordPress makes an excerpt of the text's start with no markup, so a struck-out price looks current in it. */
function openingOf({ excerpt: given, content }: WordPressPost): string {
  const opening = plainText(given.rendered).replace(/ ?\[…\]$/, '…');
  const unmarked = plainText(content.rendered.replace(/<\/?(del|s)\b[^>]*>/g, ''));
  const text = plainText(content.rendered);
  const words = opening.replace(/…$/, '');
  return !words || (unmarked.startsWith(words) && !text.startsWith(words)) ? text : opening;
}

function entryOf(
  post: WordPressPost,
  address: string,
  directions: Directions,
  relink: Origin['relink'],
): Entry<PostValues> {
  const share = post.yoast_head_json ?? post;
  const { author, 'wp:featuredmedia': featured, 'wp:term': terms } = post._embedded;
  const { slug, formerSlug } = addressOf(post, directions);

  const opening = openingOf(post);
  const shareTitle = withoutSiteName(decodeHTML(share.og_title), decodeHTML(share.og_site_name));
  const heading = plainText(post.title.rendered) || shareTitle || excerpt(opening, 60) || slug;
  const postDirections = terms
    .flat()
    .filter(({ taxonomy }) => taxonomy === 'category')
    .flatMap((category) => directions.filter(([, { blogSlug }]) => blogSlug === category.slug));

  const values = {
    id: post.id,
    sourceId: `${shownAddress(address)}/${post.id}`,
    slug,
    formerSlug,
    heading,
    title: shareTitle || heading,
    description: excerpt(plainText(share.og_description) || opening) || heading,
    created: post.date_gmt,
    modified: post.modified_gmt,
    author: decodeHTML(author[0]?.name ?? '') || undefined,
    tint: postDirections[0]?.[1].tint,
    directionIds: postDirections.map(([key]) => key),
    html: post.content.rendered,
    covers: [featured[0]?.source_url, ...share.og_image.map(({ url }) => url)].flatMap((url) => url || []),
  };
  return outsideEntry(`the post "${values.title}"`, post.link ?? address, values, relink);
}

export async function wordPressPosts(
  http: KyInstance,
  address: string,
  locale: Locale,
  directions: Map<string, Direction>,
): Promise<Entries<PostValues>> {
  // A post behind a password is listed, but with no text.
  const open = (await publishedPosts(http, address)).filter(({ content }) => !content.protected);
  const pathOf = (post: WordPressPost): string =>
    `${localePrefix(locale)}/blog/${addressOf(post, [...directions]).slug}`;
  const linksFrom = linksAmong(open, address, pathOf);
  const entries = open.map((post) => entryOf(post, address, [...directions], linksFrom(post)));
  return byId('WordPress', entries);
}
