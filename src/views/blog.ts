import { plainText } from '#src/content/rich-text/plain-text.ts';
import { isOpenForEnrolment } from '#src/content/offers.ts';
import type { Article, Course, Direction, Picture, Post } from '#src/content/snapshot.ts';
import { formatDate } from '#src/domain/dates.ts';
import { itemsOnPage, pageCountOf } from '#src/domain/paging.ts';
import { blogMessages } from '#src/i18n/messages/blog.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { articlesOf, BLOG_PAGE_SIZE, blogUrl, postsIn, postUrl } from '#src/routing/blog.ts';
import type { Link } from './navigation.ts';
import { cardsOf } from './price.ts';
import { found, without, type View, type WholeSite } from './site.ts';

export interface PostCardView {
  post: Omit<Post, 'html'>;
  href: string;
  date: string;
  direction: Direction | undefined;
  tint: string;
  picture: Picture;
}

export function postCardView(
  post: Post,
  { snapshot, settings, copy, url, palette }: WholeSite,
): PostCardView {
  const [direction] = post.directionIds.flatMap((id) => snapshot.directions.filter((one) => one.id === id));
  return {
    post: without(post, ['html']),
    href: postUrl(url, post),
    date: formatDate(post.created, settings.timeZone),
    direction,
    tint: post.tint ?? direction?.tint ?? palette.sand,
    picture: post.cover ?? direction?.emblem ?? copy.blog.image,
  };
}

function blogTrail({ locale, url }: WholeSite, direction: Direction | undefined): Link[] {
  const blog = { label: chromeMessages(locale).blog, href: blogUrl(url) };
  return direction ? [blog, { label: direction.name, href: blogUrl(url, direction) }] : [blog];
}

export const blogView = ((site, { params, pageNumber }) => {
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
    /** The list's first page. */
    path: blogUrl(url, direction),
    /** Empty when no post has a direction. */
    lists: lists.length ? [{ label: t.all, href: blogUrl(url) }, ...lists] : [],
    posts: itemsOnPage(posts, pageNumber, BLOG_PAGE_SIZE).map((post) => postCardView(post, site)),
    pageCount: pageCountOf(posts.length, BLOG_PAGE_SIZE),
  };
}) satisfies View;

const SUGGESTIONS = 3;

function relatedCourses(
  { courseIds, directionIds }: Article,
  { snapshot: { courses: all }, now }: WholeSite,
): Course[] {
  const own = courseIds.flatMap((id) => all.filter((course) => course.id === id));
  if (own.length) return own;
  return all
    .filter((course) => directionIds.includes(course.directionId) && isOpenForEnrolment(course, now))
    .slice(0, SUGGESTIONS);
}

/** Its direction's first. Each group starts with the next older post, so that old ones are linked too. */
function morePosts(post: Article, all: Post[]): Post[] {
  const place = all.indexOf(post);
  const others = [...all.slice(place + 1), ...all.slice(0, place)];
  const akin = others.filter(({ directionIds }) => directionIds.some((id) => post.directionIds.includes(id)));
  return [...new Set([...akin, ...others])].slice(0, SUGGESTIONS);
}

export const postView = ((site, { params }) => {
  const { courses, posts } = site.snapshot;
  const post = found(
    articlesOf(site.snapshot).find(({ slug }) => slug === params.slug),
    `post ${params.slug}`,
  );
  const card = postCardView(post, site);
  return {
    ...card,
    post,
    trail: [...blogTrail(site, card.direction), { label: post.heading, href: card.href }],
    /** The description, unless the text opens with the same words, as it does under an automatic excerpt. */
    standfirst: plainText(post.html).startsWith(post.description.replace(/…$/, ''))
      ? undefined
      : post.description,
    /** Set when the author teaches at the school. */
    teacher: courses.flatMap(({ teachers }) => teachers).find(({ name }) => name === post.author),
    courses: cardsOf(site, relatedCourses(post, site)),
    invitation: site.copy.blog.invitation,
    more: morePosts(post, posts).map((other) => postCardView(other, site)),
  };
}) satisfies View;
