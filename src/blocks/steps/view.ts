import { escapeUTF8 } from 'entities';
import { courseMessages } from '#src/i18n/messages/course.ts';
import type { BlockView } from '../view.ts';

export const stepsView = ((block, { snapshot, locale }) => {
  if (block.courseId === undefined) return block;
  const { program = [] } = snapshot.courses.find(({ id }) => id === block.courseId) ?? {};
  const items: typeof block.items = program.map(({ title, lessons }) => ({
    title: escapeUTF8(title),
    text: lessons.join(' · '),
  }));
  return items.length ? { ...block, title: block.title ?? courseMessages(locale).program, items } : undefined;
}) satisfies BlockView<'steps'>;
