import { omissible } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field } from '#src/content/fields/field.ts';
import { courseId } from '../fields.ts';

export const guarantee = blockType({
  en: 'The job guarantee, in the words of `school.yaml`, where the country has it.',
  pt: ['Garantia de emprego', 'O texto da garantia da escola, nos países que a oferecem.'],
  es: ['Garantía de empleo', 'El texto de la garantía de la escuela, en los países que la ofrecen.'],
  fields: {
    courseId: field(omissible(courseId), {
      en: "A course's `id`. It then shows only if that course has the guarantee, and has no button to the others.",
      pt: ['Curso', 'O bloco só aparece se este curso tiver a garantia, e fica sem botão.'],
      es: ['Curso', 'El bloque solo aparece si este curso tiene la garantía, y queda sin botón.'],
    }),
  },
});
