import { blockViews } from '#src/blocks/views.ts';
import type { BlockPage } from '#src/content/snapshot.ts';
import { COURSE_BLOCK_FORM } from '#src/contracts/lead-forms.ts';
import { blockPageAt, formOf } from '#src/routing/block-pages.ts';
import type { Redirect } from '#src/routing/manifest.ts';
import type { Page } from '#src/routing/plan.ts';
import { redirectsOfBlockPage } from '#src/routing/redirects.ts';
import { courseView } from './course.ts';
import { mediaUrl } from './media.ts';
import { found, without, type View, type WholeSite } from './site.ts';

function entryOf({ snapshot }: WholeSite, page: Page): BlockPage {
  return found(blockPageAt(snapshot, page), `page at ${page.path}`);
}

function redirectsOf(site: WholeSite, page: Page): Omit<Redirect, 'from' | 'status'>[] {
  return redirectsOfBlockPage(site, page).map((rule) => without(rule, ['from', 'status']));
}

export const blockPageView = ((site, page) => {
  const entry = entryOf(site, page);
  const { title, slug, shareCard, endDate, thanks } = entry;
  const thankYouPath = thanks && site.url('page-thankyou', { path: slug });
  const hero = entry.blocks.find((block) => block?.type === 'hero');
  return {
    title,
    description: entry.description ?? hero?.text ?? title,
    shareCard,
    blocks: blockViews(site, entry.blocks, { form: formOf(entry), thankYouPath, endDate, needsTitle: true }),
    /** Where the page leads before its start and after its end. */
    redirects: redirectsOf(site, page),
  };
}) satisfies View;

export const pageThanksView = ((site, page) => {
  const entry = entryOf(site, page);
  const { success } = site.copy.lead;
  const { title = success.title, text = success.text, button, blocks } = found(entry.thanks, 'thank-you');
  const course = site.snapshot.courses.find(({ id }) => id === entry.courseId);
  return {
    ...{ title, text, button },
    course: course && {
      cover: course.cover,
      href: site.url('course', { slug: course.slug }),
      programme: course.programFile && { href: mediaUrl(course.programFile), download: `${course.slug}.pdf` },
    },
    blocks: blockViews(site, blocks, { form: formOf(entry), endDate: entry.endDate }),
    redirects: redirectsOf(site, page),
  };
}) satisfies View;

export const coursePageView = ((site, page) => {
  const view = courseView(site, page);
  const { id, blocks } = view.course;
  return {
    ...view,
    // As they are stored, they name the file that a form mails.
    course: { ...view.course, blocks: [] },
    blocks: blockViews(site, blocks, { form: COURSE_BLOCK_FORM, courseId: id }),
  };
}) satisfies View;
