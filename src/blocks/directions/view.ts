import { homeMessages } from '#src/i18n/messages/home.ts';
import type { BlockView } from '../view.ts';

export const directionsView = ((block, { snapshot, openDirections, url, locale }) => {
  const cards = openDirections.map(({ id, name, slug, tint, emblem, comingSoon }) => {
    const courses = snapshot.courses.filter(({ directionId }) => directionId === id);
    const professions = courses
      .filter((course) => block.professions && course.type === 'profession' && !course.comingSoon)
      .map((course) => ({ label: course.name, href: url('course', { slug: course.slug }) }));
    const href = url('courses-direction', { direction: slug });
    return { name, tint, emblem, comingSoon, href, courseCount: courses.length, professions };
  });
  const directions = cards.filter((card) => (block.professions ? card.professions.length : !card.comingSoon));
  const comingSoon = snapshot.directions
    .filter((direction) => direction.comingSoon && !block.professions)
    .map(({ name, emblem }) => ({ name, emblem }));
  // One direction is no choice.
  if (directions.length + comingSoon.length < (block.professions ? 1 : 2)) return undefined;
  return {
    ...block,
    title: block.title ?? homeMessages(locale).directions,
    directions,
    comingSoon,
  };
}) satisfies BlockView<'directions'>;
