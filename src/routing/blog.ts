import type { Article, Direction, Post, Snapshot } from '#src/content/snapshot.ts';
import type { UrlBuilder } from './urls.ts';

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
