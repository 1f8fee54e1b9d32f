import { DEFAULT_TINT } from '#src/content/collections/shared.ts';
import type { Copy, Direction, Picture, Post } from '#src/content/snapshot.ts';
import { formatDate } from '#src/domain/dates.ts';
import { itemsOnPage, pageCountOf } from '#src/domain/paging.ts';
import { blogMessages } from '#src/i18n/messages/blog.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { BLOG_PAGE_SIZE, blogUrl, postsIn, postUrl } from '#src/routing/blog.ts';
import type { Page } from '#src/routing/page.ts';
import type { Link } from './navigation.ts';
import { without, type WholeSite } from './site.ts';

export interface PostCardView {
  post: Omit<Post, 'html'>;
  href: string;
  date: string;
  direction: Direction | undefined;
  tint: string;
  picture: Picture;
  /** A photo fills its frame, and a drawing stands on the tint. */
  isPhoto: boolean;
}

export function postCardView(post: Post, { snapshot, settings, copy, url }: WholeSite): PostCardView {
  const [direction] = post.directionIds.flatMap((id) => snapshot.directions.filter((one) => one.id === id));
  return {
    post: without(post, ['html']),
    href: postUrl(url, post),
    date: formatDate(post.created, settings.timeZone),
    direction,
    tint: post.tint ?? direction?.tint ?? DEFAULT_TINT,
    picture: post.cover ?? direction?.emblem ?? copy.blog.image,
    isPhoto: post.cover !== undefined && !post.cover.file.endsWith('.svg'),
  };
}

export function blogTrail({ locale, url }: WholeSite, direction: Direction | undefined): Link[] {
  const blog = { label: chromeMessages(locale).blog, href: blogUrl(url) };
  return direction ? [blog, { label: direction.name, href: blogUrl(url, direction) }] : [blog];
}

export interface BlogView {
  meta: { title: string; description: string };
  intro: { title: string; text: string };
  invitation: Copy['blog']['invitation'];
  trail: Link[];
  /** The list's first page. */
  path: string;
  /** Empty when no post has a direction. */
  lists: Link[];
  posts: PostCardView[];
  pageCount: number;
}

export function blogView(site: WholeSite, { params, pageNumber }: Page): BlogView {
  const { snapshot, copy, url } = site;
  const t = blogMessages(site.locale);
  const direction = snapshot.directions.find(({ blogSlug }) => blogSlug === params.direction);
  const posts = postsIn(snapshot, direction);
  const own = direction && { title: t.directionTitle(direction.name), text: t.directionText(direction.name) };
  const lists = snapshot.directions
    .filter((other) => postsIn(snapshot, other).length)
    .map((other) => ({ label: other.name, href: blogUrl(url, other) }));

  return {
    meta: own ? { title: own.title, description: own.text } : copy.blog.meta,
    intro: own ?? copy.blog.intro,
    invitation: copy.blog.invitation,
    trail: blogTrail(site, direction),
    path: blogUrl(url, direction),
    lists: lists.length ? [{ label: t.all, href: blogUrl(url) }, ...lists] : [],
    posts: itemsOnPage(posts, pageNumber, BLOG_PAGE_SIZE).map((post) => postCardView(post, site)),
    pageCount: pageCountOf(posts.length, BLOG_PAGE_SIZE),
  };
}
