import { CATALOGUE_PAGE_SIZE } from '#src/domain/catalogue-filter.ts';
import { pageCountOf } from '#src/domain/paging.ts';
import type { Course, Direction, Snapshot, Topic } from '#src/content/snapshot.ts';
import { landingCourse, type LandingName } from './landings.ts';
import { blogVariants } from './blog.ts';
import { eventVariants } from './events.ts';
import type { RouteName } from './routes.ts';
import { saleVariants } from './sale-variants.ts';

/** One set of parameters that a route is built for. */
export interface Variant {
  params?: Record<string, string>;
  /** CMS ids, which stay the same where slugs differ by language. */
  ids?: (number | string)[];
  pageCount?: number;
  /** The route that has this page's canonical address, with the same parameters. */
  aliasOf?: RouteName | undefined;
  /** What analytics calls the page, where that is not its route's name. */
  name?: string | undefined;
  /** A list with nothing on it: visitors reach it, and search engines are kept away. */
  isEmpty?: boolean;
  /** The page's validity check: a page that fails it is not built, and so is a 404. */
  isValid?: () => boolean;
}

function listing(courses: Course[], direction?: Direction, topic?: Topic): Variant {
  const count = courses.filter(
    (course) =>
      (!direction || course.directionId === direction.id) && (!topic || course.topicIds.includes(topic.id)),
  ).length;
  return {
    params: { ...(direction && { direction: direction.slug }), ...(topic && { topic: topic.slug }) },
    ids: [direction?.id ?? '', topic?.id ?? ''],
    pageCount: pageCountOf(count, CATALOGUE_PAGE_SIZE),
    isValid: () => count > 0 || !(direction ?? topic),
  };
}

function landing(name: LandingName): (snapshot: Snapshot) => Variant[] {
  return (snapshot) => [{ isValid: () => landingCourse(snapshot, name) !== undefined }];
}

const variants: Partial<Record<RouteName, (snapshot: Snapshot) => Variant[]>> = {
  courses: ({ courses }) => [listing(courses)],
  'courses-topic': ({ courses, topics }) => topics.map((topic) => listing(courses, undefined, topic)),
  'courses-direction': ({ courses, directions }) =>
    directions.map((direction) => listing(courses, direction)),
  'courses-direction-topic': ({ courses, directions, topics }) =>
    directions.flatMap((direction) => topics.map((topic) => listing(courses, direction, topic))),
  course: ({ courses }) => courses.map(({ id, slug }) => ({ params: { slug }, ids: [id] })),
  'course-experimental': ({ courses }) =>
    courses.map(({ id, slug }) => ({ params: { product: slug }, ids: [id] })),
  'data-landing': landing('data-landing'),
  'data-landing-thankyou': landing('data-landing'),
  'illustration-landing': landing('illustration-landing'),
  'illustration-landing-thankyou': landing('illustration-landing'),
  ...blogVariants,
  ...saleVariants,
  ...eventVariants,
};

export function variantsOf(route: RouteName, snapshot: Snapshot): Variant[] {
  return variants[route]?.(snapshot) ?? [{}];
}
