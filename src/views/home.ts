import type { Testimonial } from '#src/content/snapshot.ts';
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

export const homeView = ((site) => {
  const { settings, snapshot, copy, openDirections, url } = site;
  const isCatalogueFirst = LATAM_COUNTRIES.includes(settings.code) && site.catalogueSize !== 'empty';
  const shown = isCatalogueFirst ? CATALOGUE_FIRST_COURSES : FEATURED_COURSES;
  const chosenFirst = snapshot.courses.toSorted((a, b) => Number(b.showOnMain) - Number(a.showOnMain));
  return {
    copy: copy.home,
    /** Set outside Brazil and Mexico, where the root leads with the catalogue and not with the school. */
    catalogueIntro: isCatalogueFirst ? copy.catalogue.intro : undefined,
    directions: openDirections
      .filter(({ comingSoon }) => !comingSoon)
      .map((direction) => ({
        direction,
        href: url('courses-direction', { direction: direction.slug }),
        courseCount: snapshot.courses.filter(({ directionId }) => directionId === direction.id).length,
      })),
    comingSoon: snapshot.directions.filter(({ comingSoon }) => comingSoon),
    courses: cardsOf(site, chosenFirst.slice(0, shown)),
    hasMoreCourses: chosenFirst.length > shown,
    events: homeEvents(site),
    posts: snapshot.posts.slice(0, POSTS).map((post) => postCardView(post, site)),
    testimonials: featuredTestimonials(site),
  };
}) satisfies View;

export type HomeView = ReturnType<typeof homeView>;
