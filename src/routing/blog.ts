import { pageCountOf } from '#src/domain/paging.ts';
import type { Article, Post } from '#src/content/snapshot.ts';
import type { Direction, Snapshot } from '#src/content/snapshot.ts';
import type { Redirect } from './manifest.ts';
import type { Edition } from './page.ts';
import { urlBuilder, type UrlBuilder } from './urls.ts';
import type { Variant } from './variants.ts';

/** One wide card, then three rows of three. */
export const BLOG_PAGE_SIZE = 10;

export function articlesOf({ posts }: Snapshot): Article[] {
  return posts.filter((post) => 'slug' in post);
}

export function postsIn({ posts }: Snapshot, direction?: Direction): Post[] {
  return posts.filter(({ directionIds }) => !direction || directionIds.includes(direction.id));
}

export function blogUrl(url: UrlBuilder, direction?: Direction): string {
  return direction ? url('blog-direction', { direction: direction.blogSlug }) : url('blog');
}

export function postUrl(url: UrlBuilder, post: Post): string {
  return 'link' in post ? post.link : url('blog-slug', post);
}

export function feedUrl(url: UrlBuilder): string {
  return `${url('blog')}/rss.xml`;
}

function list(snapshot: Snapshot, direction?: Direction): Variant {
  const count = postsIn(snapshot, direction).length;
  return {
    ...(direction && { params: { direction: direction.blogSlug }, ids: [direction.id] }),
    pageCount: pageCountOf(count, BLOG_PAGE_SIZE),
    isValid: () => count > 0,
  };
}

export const blogVariants = {
  blog: (snapshot) => [list(snapshot)],
  'blog-direction': (snapshot) => snapshot.directions.map((direction) => list(snapshot, direction)),
  'blog-slug': (snapshot) => articlesOf(snapshot).map(({ id, slug }) => ({ params: { slug }, ids: [id] })),
} satisfies Record<string, (snapshot: Snapshot) => Variant[]>;

/** Addresses are matched as sent: browsers write percent escapes in upper case, WordPress in lower. */
export function blogRedirects({ settings, snapshot }: Edition): Redirect[] {
  const url = urlBuilder(settings.locale);
  return articlesOf(snapshot).flatMap(({ slug, formerSlug }) => {
    if (!formerSlug || !settings.blog.withBlog) return [];
    const former = url('blog-slug', { slug: formerSlug });
    const spellings = new Set([former, former.replace(/%../g, (escape) => escape.toLowerCase())]);
    return [...spellings].map((from): Redirect => ({ from, to: url('blog-slug', { slug }), status: 301 }));
  });
}
