import { landingCourse, type LandingName } from '#src/routing/landings.ts';
import type { Page } from '#src/routing/page.ts';
import type { Copy } from '#src/content/snapshot.ts';
import { courseView, isOpenForEnrolment, type CourseView } from './course.ts';
import { found, type Site } from './site.ts';

export interface LandingView<Name extends LandingName> extends CourseView {
  copy: NonNullable<Copy[Name]>;
  lead: Omit<CourseView['offer'], 'form'> & { form: Name; courseId: number };
}

export function landingView<Name extends LandingName>(site: Site, page: Page, name: Name): LandingView<Name> {
  const course = found(landingCourse(site.snapshot, name), `course for ${name}`);
  const copy = found(site.copy[name], `copy for ${name}`) as NonNullable<Copy[Name]>;
  const view = courseView(site, { ...page, params: { slug: course.slug } });
  // A course that has filled up offers its waiting list, in the course page's words.
  const invitation = isOpenForEnrolment(course) && copy.lead;
  return { ...view, copy, lead: { ...view.offer, ...invitation, form: name, courseId: course.id } };
}
