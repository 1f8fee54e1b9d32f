import type { Course, Direction } from '#src/content/snapshot.ts';
import { isOpenForEnrolment } from './course.ts';
import type { Link } from './navigation.ts';
import { cardsOf, type CourseCard } from './price.ts';
import type { WholeSite } from './site.ts';

const FEATURED_TEACHERS = 8;

/** Teachers with a portrait, in the order of their courses and each once. */
export function featuredTeachers({ snapshot }: WholeSite): Course['teachers'] {
  const portrayed = snapshot.courses.flatMap(({ teachers }) => teachers).filter(({ photo }) => photo);
  const byName = new Map(portrayed.map((teacher) => [teacher.name, teacher]));
  return [...byName.values()].slice(0, FEATURED_TEACHERS);
}

/** The professions that have students, under their directions. */
export function professionsByDirection({
  openDirections,
  snapshot,
  url,
}: WholeSite): { direction: Direction; links: Link[] }[] {
  const professions = snapshot.courses.filter(({ type, comingSoon }) => type === 'profession' && !comingSoon);
  return openDirections
    .map((direction) => ({
      direction,
      links: professions
        .filter(({ directionId }) => directionId === direction.id)
        .map((course) => ({ label: course.name, href: url('course', course) })),
    }))
    .filter(({ links }) => links.length > 0);
}

export function corporateCourses(site: WholeSite): CourseCard[] {
  const { ids } = site.copy['corporate-education'].courses;
  const chosen = ids.flatMap((id) => site.snapshot.courses.find((course) => course.id === id) ?? []);
  return cardsOf(site, chosen.filter(isOpenForEnrolment));
}
