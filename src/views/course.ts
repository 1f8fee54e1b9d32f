import { closingOf, isOpenForEnrolment } from '#src/content/offers.ts';
import type { Course } from '#src/content/snapshot.ts';
import { WAITING_LIST_FORM } from '#src/contracts/lead-forms.ts';
import { memo } from '#src/domain/memo.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { courseMessages } from '#src/i18n/messages/course.ts';
import type { Page } from '#src/routing/plan.ts';
import { catalogueUrl } from '#src/routing/urls.ts';
import { classDates, deadlineOf } from './class-dates.ts';
import {
  cardOf,
  enrolmentStages,
  pricedCourse,
  timedOffers,
  type PricedCourse,
  type Stage,
} from './price.ts';
import { found, type Listing, type View, type WholeSite } from './site.ts';

const RELATED_COURSES = 3;

interface Wording {
  action: string;
  title: string;
  text: string;
  success?: { title: string; text: string };
}

/** What the form asks for: a place now, or word when there is one. */
interface Invitation extends Wording {
  form: 'course' | typeof WAITING_LIST_FORM;
  /** What it says once enrolment has closed. */
  later?: (Wording & { from: number }) | undefined;
}

function isFreeToStart(course: Course, { api }: WholeSite['settings']): boolean {
  return course.flags.includes('free') && !api.lms;
}

function waitingList({ comingSoon }: Course, { locale }: WholeSite): Wording {
  const t = courseMessages(locale);
  const text = comingSoon ? t.waitText : `${t.closedText} ${t.waitText}`;
  return {
    action: t.notifyMe,
    title: t.waitTitle,
    text,
    success: { title: t.waitingTitle, text: t.waitingText },
  };
}

function enrolment(course: Course, { locale, copy, settings }: WholeSite): Wording {
  const t = courseMessages(locale);
  // A form that goes to an outside service mails no link.
  if (isFreeToStart(course, settings) && !settings.feedbackUrl) {
    const success = { title: t.linkSentTitle, text: t.linkSentText };
    return { action: t.startFree, title: t.freeTitle, text: t.freeText, success };
  }
  const action = course.flags.includes('free') ? t.startFree : t.enrol;
  return { action, title: t.enrolTitle, text: copy.lead.enrolment };
}

function offerFor(course: Course, site: WholeSite): Invitation {
  if (!isOpenForEnrolment(course, site.now)) return { form: WAITING_LIST_FORM, ...waitingList(course, site) };
  const later = course.enrolmentEnds ? { ...waitingList(course, site), from: closingOf(course) } : undefined;
  return { form: 'course', ...enrolment(course, site), later };
}

/** What the page's main buttons are for a stretch of time. */
interface ButtonStage extends Stage {
  isForSale: boolean;
  action: string;
  /** For a link to the form. These lead an owner to the course, and enrol the signed-in in a free one. */
  enrol: { 'data-enrol': number; 'data-free': '' | undefined };
}

function buttonStages(course: PricedCourse, site: WholeSite): ButtonStage[] {
  const hasPrice = timedOffers(course).some(({ price }) => price.amount > 0);
  return enrolmentStages(course).map(({ isOpen, when }) => ({
    ...{ isOpen, when },
    isForSale: isOpen && hasPrice,
    action: (isOpen ? enrolment : waitingList)(course, site).action,
    enrol: {
      'data-enrol': course.id,
      'data-free': isOpen && isFreeToStart(course, site.settings) ? '' : undefined,
    },
  }));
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
      .filter(
        (other) =>
          other !== course && other.directionId === direction.id && isOpenForEnrolment(other, site.now),
      )
      .take(RELATED_COURSES)
      .map((other) => cardOf(site, other))
      .toArray(),
    offer: offerFor(course, site),
    stages: buttonStages(pricedCourse(site, course), site),
    classes: classDates(course, site),
    deadline: deadlineOf(course, site),
  };
}) satisfies View;

export type CourseView = ReturnType<typeof courseView>;
