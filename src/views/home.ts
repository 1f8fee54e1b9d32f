import type { Course, Direction, Testimonial } from '#src/content/snapshot.ts';
import { LATAM_COUNTRIES } from '#src/domain/countries.ts';
import { postCardView } from './blog.ts';
import { homeEvents } from './event-list.ts';
import { cardsOf } from './price.ts';
import type { View, WholeSite } from './site.ts';

const FEATURED_COURSES = 6;
const CATALOGUE_FIRST_COURSES = 12;
const POSTS = 4;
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

export interface DirectionCards {
  directions: { direction: Direction; href: string; courseCount: number }[];
  comingSoon: Direction[];
}

export function directionCards({ snapshot, openDirections, url }: WholeSite): DirectionCards {
  return {
    directions: openDirections
      .filter(({ comingSoon }) => !comingSoon)
      .map((direction) => ({
        direction,
        href: url('courses-direction', { direction: direction.slug }),
        courseCount: snapshot.courses.filter(({ directionId }) => directionId === direction.id).length,
      })),
    comingSoon: snapshot.directions.filter(({ comingSoon }) => comingSoon),
  };
}

export const homeView = ((site) => {
  const { settings, snapshot, copy } = site;
  const isCatalogueFirst = LATAM_COUNTRIES.includes(settings.code) && site.catalogueSize !== 'empty';
  const shown = isCatalogueFirst ? CATALOGUE_FIRST_COURSES : FEATURED_COURSES;
  const chosenFirst = snapshot.courses.toSorted((a, b) => Number(b.showOnMain) - Number(a.showOnMain));
  return {
    copy: copy.home,
    /** Set outside Brazil and Mexico, where the root leads with the catalogue and not with the school. */
    catalogueIntro: isCatalogueFirst ? copy.catalogue.intro : undefined,
    ...directionCards(site),
    courses: cardsOf(site, chosenFirst.slice(0, shown)),
    hasMoreCourses: chosenFirst.length > shown,
    events: homeEvents(site),
    posts: snapshot.posts.slice(0, POSTS).map((post) => postCardView(post, site)),
    testimonials: featuredTestimonials(site),
  };
}) satisfies View;
