import { LATAM_COUNTRIES } from '#src/domain/countries.ts';
import type { Course, Direction } from '#src/content/snapshot.ts';
import type { Site } from './site.ts';

const FEATURED_COURSES = 6;
const CATALOGUE_FIRST_COURSES = 12;

export interface HomeView {
  /** Outside Brazil and Mexico the root leads with the catalogue and not with the school. */
  isCatalogueFirst: boolean;
  directions: { direction: Direction; href: string; courseCount: number }[];
  comingSoon: Direction[];
  courses: Course[];
}

export function homeView({ settings, snapshot, openDirections, url }: Site): HomeView {
  const isCatalogueFirst = LATAM_COUNTRIES.includes(settings.code);
  const chosenFirst = snapshot.courses.toSorted((a, b) => Number(b.showOnMain) - Number(a.showOnMain));
  return {
    isCatalogueFirst,
    directions: openDirections
      .filter(({ comingSoon }) => !comingSoon)
      .map((direction) => ({
        direction,
        href: url('courses-direction', { direction: direction.slug }),
        courseCount: snapshot.courses.filter(({ directionId }) => directionId === direction.id).length,
      })),
    comingSoon: snapshot.directions.filter(({ comingSoon }) => comingSoon),
    courses: chosenFirst.slice(0, isCatalogueFirst ? CATALOGUE_FIRST_COURSES : FEATURED_COURSES),
  };
}
