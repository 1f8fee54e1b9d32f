import pMap from 'p-map';
import { Problem } from '#src/content-files/problems.ts';
import { plainText, safeHtml } from '../html.ts';
import type { Direction, Snapshot, Testimonial } from '../schema.ts';
import { listedCourse, pullCourse } from './pull-course.ts';
import { COMING_SOON_SORT, directionReply, SHOWCASE_TYPES, testimonialReply, topicReply } from './replies.ts';
import { CONCURRENCY, DEFAULT_TINT, pictureFrom, type CmsSource } from './source.ts';

const MAX_TESTIMONIALS = 20;

export function refuseSharedSlugs(kind: string, items: { id: number | string; slug: string }[]): void {
  for (const [slug, sharing] of Map.groupBy(items, (item) => item.slug)) {
    if (sharing.length === 1) continue;
    throw new Problem(`${kind} ${sharing.map(({ id }) => id).join(' and ')}: slug: both have "${slug}"`);
  }
}

async function pullTestimonials(source: CmsSource): Promise<Testimonial[]> {
  const { cms, downloads } = source;
  const replies = await cms.all('/public/v2/testimonials/', testimonialReply, [['showOnMain', true]]);
  return pMap(replies.slice(0, MAX_TESTIMONIALS), async (reply) => ({
    id: reply.id,
    name: reply.title,
    subtitle: reply.subtitle,
    quote: plainText(reply.description),
    photo: await pictureFrom(source, reply.images.showcaseImage),
    video: reply.video ? await downloads.video(cms.resolve(reply.video)) : undefined,
  }));
}

export async function pullCatalogue(
  source: CmsSource,
): Promise<Pick<Snapshot, 'directions' | 'topics' | 'courses' | 'testimonials'>> {
  const { cms } = source;
  const directions = await cms.all('/public/v2/directions/', directionReply);
  const topics = await cms.all('/public/v2/topics', topicReply, [['sortBySortAndName', true]]);
  const types = Object.values(SHOWCASE_TYPES).map((type): [string, number] => ['types[]', type]);
  // The built-in CMS can send the details with the list, which spares a call for each course.
  const withDetail: [string, boolean][] = source.settings.api.cms ? [] : [['withDetail', true]];
  const showcase = await cms.all('/public/v2/showcase', listedCourse, [...types, ...withDetail]);

  refuseSharedSlugs('directions', directions);
  refuseSharedSlugs('topics', topics);
  refuseSharedSlugs('courses', showcase);

  const courses = await pMap(showcase, (item) => pullCourse(source, item), { concurrency: CONCURRENCY });
  const orphan = courses.find((course) => !directions.some(({ id }) => id === course.directionId));
  if (orphan) {
    throw new Problem(`course ${orphan.id}: direction: there is no direction ${orphan.directionId}`);
  }

  const active = directions.filter((direction) => direction.active).sort((a, b) => a.sort - b.sort);
  return {
    directions: await pMap(active, async (reply): Promise<Direction> => ({
      id: reply.id,
      slug: reply.slug,
      name: reply.name,
      comingSoon: reply.sort === COMING_SOON_SORT,
      blogSlug: reply.blogSlug ?? reply.slug,
      eventSlug: reply.eventSlug,
      eventTitle: reply.eventTitle,
      eventMetaTitle: reply.eventMetaTitle,
      eventMetaDescription: reply.eventMetaDescription,
      metaTitle: reply.metaTitle,
      metaDescription: reply.metaDescription,
      metaKeywords: reply.metaKeywords,
      seoHtml: safeHtml(reply.seoText),
      tint: reply.backgroundColor ?? DEFAULT_TINT,
      emblem: await pictureFrom(source, reply.image),
    })),
    topics,
    // Switching a direction off takes its courses off the site.
    courses: courses.filter((course) => active.some(({ id }) => id === course.directionId)),
    testimonials: await pullTestimonials(source),
  };
}
