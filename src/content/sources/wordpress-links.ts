/** Where the links in a WordPress post lead from this site. */
import { unescape } from 'node:querystring';
import { anchorOf } from '../rich-text/clean.ts';
import type { WordPressPost } from './wordpress-client.ts';

/** Old links differ from today's in their scheme, their www and their last slash. */
function keyOf({ host, pathname, searchParams }: URL): string {
  const id = searchParams.get('p');
  return host.replace(/^www\./, '') + (id ? `?p=${id}` : unescape(pathname).replace(/\/$/, ''));
}

/** For each post, a function that keeps its links to itself and to the other posts on this site. */
export function linksAmong(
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
