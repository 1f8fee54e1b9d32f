import { z } from 'zod';
import { COURSE_FLAGS } from '#src/domain/catalogue-filter.ts';
import { localePrefix } from '#src/domain/countries.ts';
import { collection, folders } from '../collection.ts';
import { refusal } from '../fields/field.ts';
import { storedAs } from '../fields/groups.ts';
import { storedPicture } from '../fields/media.ts';
import { facts, words } from './course-fields.ts';
import { directions } from './direction.ts';
import { AVAILABILITY, tintFor } from './shared.ts';

const fields = { ...facts, ...words };

export const courses = collection({
  name: 'courses',
  label: { en: 'course', pt: 'Curso', es: 'Curso' },
  plural: {
    pt: ['Cursos', 'O que a escola vende: nome, preço, capa e programa de cada curso.'],
    es: ['Cursos', 'Lo que vende la escuela: nombre, precio, portada y temario de cada curso.'],
  },
  sections: [
    [
      'Apresentação',
      'Presentación',
      ['name', 'slug', 'summary', 'directionId', 'type', 'months', 'cover', 'tint'],
    ],
    [
      'Preço e acesso',
      'Precio y acceso',
      ['price', 'discount', 'salePrice', 'instalments', 'free', 'studyUrl'],
    ],
    [
      'Página do curso',
      'Página del curso',
      ['descriptionHtml', 'skills', 'benefits', 'program', 'teachers', 'trailer', 'programFile'],
    ],
    ['', '', ['blocks']],
    ['Turmas e inscrições', 'Grupos e inscripciones', ['classes', 'enrolmentEnds', 'soldOut', 'comingSoon']],
    ['No catálogo', 'En el catálogo', ['topicIds', 'showOnMain', 'topSale']],
  ],
  layout: folders('courses', 'course.yaml', words),
  fields,
  check({ price, salePrice, discount, free, comingSoon }, place) {
    if (!price && !free && !comingSoon) throw refusal(place, ['needsPrice', place.country.currency], 'price');
    if (price && free) throw refusal(place, 'priceAndFree', 'price');
    if (salePrice === undefined) return;
    if (discount) throw refusal(place, 'priceAndDiscount', 'salePrice');
    if (salePrice > (price ?? 0)) throw refusal(place, 'abovePrice', 'salePrice');
  },
  stored: storedAs(fields, [...COURSE_FLAGS, ...AVAILABILITY], {
    directionId: z.int(),
    shortName: z.string(),
    flags: z.array(z.enum(COURSE_FLAGS)),
    tint: z.string(),
    cover: storedPicture,
    shareCard: storedPicture,
  }),
  async finish(course, place) {
    const { country, media, resolved } = place;
    // Switching a direction off takes its courses off the site.
    const direction = (await resolved(directions)).values().find(({ id }) => id === course.directionId);
    if (!direction) return undefined;
    const flags = { ...course, jobGuarantee: course.jobGuarantee && country.jobGuarantee };
    const ownPage = `${localePrefix(country.locale)}/course-page/${course.slug}`;
    const tint = course.tint ?? (await tintFor(course.id, place));
    const cover = course.cover ?? (await media.mosaic(course.id, tint));
    return {
      ...course,
      ...{ tint, cover },
      directionId: direction.id,
      classes: course.classes.toSorted((a, b) => a.startDate.localeCompare(b.startDate)),
      shortName: course.shortName ?? course.name,
      pageUrl: course.pageUrl === ownPage ? undefined : course.pageUrl,
      flags: COURSE_FLAGS.filter((flag) => flags[flag]),
      shareCard: await media.shareCard(cover, tint),
    };
  },
  order: (a, b) => a.sort - b.sort || a.id - b.id,
});
