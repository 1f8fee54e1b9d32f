import { plainText } from '#src/content/rich-text/plain-text.ts';
import type { Article, Copy, Course, Post } from '#src/content/snapshot.ts';
import { articlesOf } from '#src/routing/blog.ts';
import type { Page } from '#src/routing/page.ts';
import { blogTrail, postCardView, type PostCardView } from './blog.ts';
import { isOpenForEnrolment } from './course.ts';
import type { Link } from './navigation.ts';
import { cardsOf, type CourseCard } from './price.ts';
import { found, type WholeSite } from './site.ts';

const SUGGESTIONS = 3;

export interface PostView extends PostCardView {
  post: Article;
  trail: Link[];
  /** The description, unless the text opens with the same words, as it does under an automatic excerpt. */
  standfirst: string | undefined;
  /** Set when the author teaches at the school. */
  teacher: Course['teachers'][number] | undefined;
  courses: CourseCard[];
  invitation: Copy['blog']['invitation'];
  more: PostCardView[];
}

function relatedCourses({ courseIds, directionIds }: Article, all: Course[]): Course[] {
  const own = courseIds.flatMap((id) => all.filter((course) => course.id === id));
  if (own.length) return own;
  return all
    .filter((course) => directionIds.includes(course.directionId) && isOpenForEnrolment(course))
    .slice(0, SUGGESTIONS);
}

/** Its direction's first. Each group starts with the next older post, so that old ones are linked too. */
function morePosts(post: Article, all: Post[]): Post[] {
  const place = all.indexOf(post);
  const others = [...all.slice(place + 1), ...all.slice(0, place)];
  const akin = others.filter(({ directionIds }) => directionIds.some((id) => post.directionIds.includes(id)));
  return [...new Set([...akin, ...others])].slice(0, SUGGESTIONS);
}

export function postView(site: WholeSite, { params }: Page): PostView {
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
    standfirst: plainText(post.html).startsWith(post.description.replace(/…$/, ''))
      ? undefined
      : post.description,
    teacher: courses.flatMap(({ teachers }) => teachers).find(({ name }) => name === post.author),
    courses: cardsOf(site, relatedCourses(post, courses)),
    invitation: site.copy.blog.invitation,
    more: morePosts(post, posts).map((other) => postCardView(other, site)),
  };
}
