import { blockMessages } from '#src/i18n/messages/blocks.ts';
import type { BlockView } from '../view.ts';

export const formView = ((block, { snapshot, locale }, { form, thankYouPath }) => ({
  ...block,
  ...{ form, thankYouPath },
  // A lead is worth having even once its course has gone.
  courseId: snapshot.courses.find(({ id }) => id === block.courseId)?.id,
  call: block.action ?? blockMessages(locale).toForm,
})) satisfies BlockView<'form'>;
