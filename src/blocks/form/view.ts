import { termsOf } from '#src/content/form-terms.ts';
import { blockMessages } from '#src/i18n/messages/blocks.ts';
import { formBlockMessages } from '#src/i18n/messages/form-block.ts';
import { enrolmentStages, pricedCourse } from '#src/views/price.ts';
import { without } from '#src/views/site.ts';
import type { BlockView } from '../view.ts';

export const formView = ((block, site, host) => {
  const { snapshot, locale, settings } = site;
  const t = formBlockMessages(locale);
  // A form that goes to an outside service mails nothing.
  const download = settings.feedbackUrl ? undefined : block.download;
  const action = block.action ?? (download && t.sendFile);
  // A lead is worth having even once its course has gone.
  const course = snapshot.courses.find(({ id }) => id === (block.courseId ?? host.courseId));
  const stages = course && !block.download ? enrolmentStages(pricedCourse(site, course)) : [];
  const closed = stages.find(({ isOpen }) => !isOpen);
  return {
    ...without(block, ['download']),
    ...termsOf(block, locale),
    action,
    form: host.form,
    thankYouPath: host.thankYouPath,
    courseId: course?.id,
    success: block.success ?? (download && { title: t.sentTitle, text: t.sentText(download.title) }),
    /** Set where its leads join their course's waiting list, now or from a date. */
    waiting: closed && { when: closed.when, wasOpen: !course?.comingSoon },
    call: action ?? blockMessages(locale).toForm,
  };
}) satisfies BlockView<'form'>;
