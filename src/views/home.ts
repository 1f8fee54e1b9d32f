import type { Course, Testimonial } from '#src/content/snapshot.ts';
import type { WholeSite } from './site.ts';

const TESTIMONIALS = 20;

export function featuredTestimonials({ snapshot }: WholeSite): Testimonial[] {
  return snapshot.testimonials.filter(({ showOnMain }) => showOnMain).slice(0, TESTIMONIALS);
}

const FEATURED_TEACHERS = 8;

/** Teachers with a portrait, in the order of their courses and each once. */
export function featuredTeachers({ snapshot }: WholeSite): Course['teachers'] {
  const portrayed = snapshot.courses.flatMap(({ teachers }) => teachers).filter(({ photo }) => photo);
  const byName = new Map(portrayed.map((teacher) => [teacher.name, teacher]));
  return [...byName.values()].slice(0, FEATURED_TEACHERS);
}
