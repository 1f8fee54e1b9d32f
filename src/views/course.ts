import { memo } from '#src/domain/memo.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { courseMessages } from '#src/i18n/messages/course.ts';
import { catalogueUrl } from '#src/routing/urls.ts';
import { offerOf } from '#src/content/offers.ts';
import type { Course } from '#src/content/snapshot.ts';
import { pageView } from './dependencies.ts';
import type { Link } from './navigation.ts';
import { found, type Listing, type Site } from './site.ts';

const RELATED_COURSES = 3;

export interface CourseView extends Listing {
  title: string;
  trail: Link[];
  lessonCount: number;
  topicLinks: Link[];
  related: Course[];
  /** What the form asks for: a place now, or word when there is one. */
  offer: { form: 'course' | 'waiting-list'; action: string; title: string; text: string };
}

export function isOpenForEnrolment(course: Course): boolean {
  return offerOf(course).isAvailable;
}

function offerFor(course: Course, { locale, copy }: Site): CourseView['offer'] {
  const t = courseMessages(locale);
  if (!isOpenForEnrolment(course)) {
    return { form: 'waiting-list', action: t.notifyMe, title: t.waitTitle, text: t.waitText };
  }
  const action = course.flags.includes('free') ? t.startFree : t.enrol;
  return { form: 'course', action, title: t.enrolTitle, text: copy.lead.enrolment };
}

const knownSlugs = memo<Map<string | undefined, Listing>>();

export const courseView = pageView('course', (site, { params }): CourseView => {
  const { url, locale, listings } = site;
  const slug = params.slug ?? params.product;
  const bySlug = knownSlugs(listings, '', () => new Map(listings.map((each) => [each.course.slug, each])));
  const listing = found(bySlug.get(slug), `course ${slug}`);
  const { course, direction, topics } = listing;
  const t = courseMessages(locale);

  return {
    ...listing,
    title: t.title(t[course.type], course.name),
    trail: [
      { label: chromeMessages(locale).courses, href: url('courses') },
      { label: direction.name, href: catalogueUrl(url, { direction: direction.slug }) },
      { label: course.name, href: url('course', course) },
    ],
    lessonCount: course.program.reduce((sum, { lessons }) => sum + lessons.length, 0),
    topicLinks: topics.map(({ name, slug: topic }) => ({ label: name, href: catalogueUrl(url, { topic }) })),
    related: site.snapshot.courses
      .values()
      .filter((other) => other !== course && other.directionId === direction.id && isOpenForEnrolment(other))
      .take(RELATED_COURSES)
      .toArray(),
    offer: offerFor(course, site),
  };
});
