import { linksTo } from '#src/views/navigation.ts';
import type { BlockView } from '../view.ts';

export const guaranteeView = ((block, site) => {
  const { courseId } = block;
  const isOffered = site.snapshot.courses.some(
    ({ id, flags }) => (courseId ?? id) === id && flags.includes('jobGuarantee'),
  );
  const [action] = courseId === undefined ? linksTo(site, 'jobGuarantee') : [];
  return isOffered && site.copy.school.jobGuarantee ? { ...block, action } : undefined;
}) satisfies BlockView<'guarantee'>;
