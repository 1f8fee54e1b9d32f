import { offerOf } from '#src/content/offers.ts';
import type { Copy, Course } from '#src/content/snapshot.ts';
import { memo } from '#src/domain/memo.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { courseMessages } from '#src/i18n/messages/course.ts';
import { landingCourse, type LandingName } from '#src/routing/landings.ts';
import type { Page } from '#src/routing/plan.ts';
import { routes } from '#src/routing/routes.ts';
import { catalogueUrl } from '#src/routing/urls.ts';
import { cardOf, pricedCourse } from './price.ts';
import { found, without, type Listing, type View, type WholeSite } from './site.ts';

const RELATED_COURSES = 3;

/** What the form asks for: a place now, or word when there is one. */
interface Invitation {
  form: 'course' | 'waiting-list';
  action: string;
  title: string;
  text: string;
  success?: { title: string; text: string };
}

export function isOpenForEnrolment(course: Course): boolean {
  return offerOf(course).isAvailable;
}

function isFreeToStart(course: Course, { api }: WholeSite['settings']): boolean {
  return course.flags.includes('free') && isOpenForEnrolment(course) && !api.lms;
}

function offerFor(course: Course, { locale, copy, settings }: WholeSite): Invitation {
  const t = courseMessages(locale);
  if (!isOpenForEnrolment(course)) {
    return { form: 'waiting-list', action: t.notifyMe, title: t.waitTitle, text: t.waitText };
  }
  // A form that goes to an outside service mails no link.
  if (isFreeToStart(course, settings) && !settings.feedbackUrl) {
    const success = { title: t.linkSentTitle, text: t.linkSentText };
    return { form: 'course', action: t.startFree, title: t.freeTitle, text: t.freeText, success };
  }
  const action = course.flags.includes('free') ? t.startFree : t.enrol;
  return { form: 'course', action, title: t.enrolTitle, text: copy.lead.enrolment };
}

const knownSlugs = memo<Map<string | undefined, Listing>>();

export const courseView = ((site, { params }: Pick<Page, 'params'>) => {
  const { url, locale, listings } = site;
  const slug = params.slug ?? params.product;
  const bySlug = knownSlugs(listings, '', () => new Map(listings.map((each) => [each.course.slug, each])));
  const { course, direction, topics } = found(bySlug.get(slug), `course ${slug}`);
  const t = courseMessages(locale);
  const detail = [course.descriptionHtml, course.trailer, course.programFile];
  const lists = [course.skills, course.program, course.teachers, course.benefits, topics];

  return {
    course: pricedCourse(site, course),
    title: t.title(t[course.type], course.name),
    trail: [
      { label: chromeMessages(locale).courses, href: url('courses') },
      { label: direction.name, href: catalogueUrl(url, { direction: direction.slug }) },
      { label: course.name, href: url('course', course) },
    ],
    hasDetail: detail.some(Boolean) || lists.some(({ length }) => length),
    lessonCount: course.program.reduce((sum, { lessons }) => sum + lessons.length, 0),
    topicLinks: topics.map(({ name, slug: topic }) => ({ label: name, href: catalogueUrl(url, { topic }) })),
    related: site.snapshot.courses
      .values()
      .filter((other) => other !== course && other.directionId === direction.id && isOpenForEnrolment(other))
      .take(RELATED_COURSES)
      .map((other) => cardOf(site, other))
      .toArray(),
    offer: offerFor(course, site),
    /** For the page's main buttons, which lead an owner to the course and enrol the signed-in in a free one. */
    enrol: { 'data-enrol': course.id, 'data-free': isFreeToStart(course, site.settings) ? '' : undefined },
  };
}) satisfies View;

export type CourseView = ReturnType<typeof courseView>;

export interface LandingView<Name extends LandingName> extends CourseView {
  copy: NonNullable<Copy[Name]>;
  lead: Omit<Invitation, 'form'> & { form: Name; courseId: number };
}

export function landingView<Name extends LandingName>(site: WholeSite, name: Name): LandingView<Name> {
  const course = found(landingCourse(site.snapshot, name), `course for ${name}`);
  const copy = found(site.copy[name], `copy for ${name}`) as NonNullable<Copy[Name]>;
  const view = { ...courseView(site, { params: { slug: course.slug } }), related: [] };
  // Only the course page's own form mails a link.
  const offer = without(view.offer, ['success']);
  // A course that has filled up offers its waiting list, in the course page's words.
  const invitation = isOpenForEnrolment(course) && copy.lead;
  return { ...view, copy, lead: { ...offer, ...invitation, form: name, courseId: course.id } };
}

export function landingThanksView(
  site: WholeSite,
  { route }: Page,
): Pick<LandingView<LandingName>, 'course' | 'copy'> {
  const { course, copy } = landingView(site, routes[route as `${LandingName}-thankyou`].thanksForForm);
  return { course, copy };
}
