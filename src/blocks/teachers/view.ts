import { courseMessages } from '#src/i18n/messages/course.ts';
import { featuredTeachers } from '#src/views/home.ts';
import type { BlockView } from '../view.ts';

export const teachersView = ((block, site) => {
  const course = site.snapshot.courses.find(({ id }) => id === block.courseId);
  const named = [...block.teachers, ...(course?.teachers ?? [])];
  const others = block.featured ? featuredTeachers(site) : [];
  const all = [...new Map([...named, ...others].map((each) => [each.id, each])).values()];
  const teachers = all.slice(0, Math.max(named.length, others.length));
  const title = block.title ?? courseMessages(site.locale).teachers;
  return teachers.length ? { ...block, title, teachers } : undefined;
}) satisfies BlockView<'teachers'>;
