import type { StoredIn } from '#src/content/collection.ts';
import { teachers as collection } from '#src/content/collections/people.ts';
import { omissible } from '#src/content/collections/sections.ts';
import { off } from '#src/content/collections/shared.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field, refusal, resolveValue, type Kind } from '#src/content/fields/field.ts';
import { byId, several } from '#src/content/fields/references.ts';
import { background, courseId, heading } from '../fields.ts';

const teacherId = byId('teachers', collection.fields);

/** The snapshot has teachers only inside what names them, so the block holds a copy. */
const teacher: Kind<number, StoredIn<typeof collection> | undefined> = {
  ...teacherId,
  async resolve(named, place) {
    const id = await resolveValue(teacherId, named, place);
    return (await place.resolved(collection)).values().find((each) => each.id === id);
  },
  stored: collection.stored.optional(),
};

export const teachers = blockType({
  en: 'Who teaches: those chosen, those of a course, or the first eight with a portrait.',
  pt: ['Professores', 'Quem dá as aulas, com foto e apresentação.'],
  es: ['Docentes', 'Quienes dan las clases, con foto y presentación.'],
  fields: {
    ...heading,
    teachers: field(several(teacher), {
      en: 'In this order.',
      pt: ['Professores', 'Na ordem em que aparecem.'],
      es: ['Docentes', 'En el orden en que aparecen.'],
    }),
    courseId: field(omissible(courseId), {
      en: "A course's `id`, whose teachers follow.",
      pt: ['Professores do curso', 'Inclui quem dá este curso.'],
      es: ['Docentes del curso', 'Incluye a quienes dan este curso.'],
    }),
    featured: field(off, {
      en: "Fills up to eight from the school's teachers who have a portrait.",
      pt: ['Professores da escola', 'Completa até oito, entre os que têm foto.'],
      es: ['Docentes de la escuela', 'Completa hasta ocho, entre quienes tienen foto.'],
    }),
    background: background(),
  },
  check(block, place) {
    if (!block.teachers?.length && block.courseId === undefined && !block.featured)
      throw refusal(place, 'needsItemsOrCourse', 'teachers');
  },
});
