import { blockType } from '#src/content/fields/blocks.ts';
import { field, optional, withDefault } from '#src/content/fields/field.ts';
import { wholeNumber } from '#src/content/fields/plain.ts';
import { byId, several } from '#src/content/fields/references.ts';
import { background, heading } from '../fields.ts';

export const courses = blockType({
  en: "Cards of courses: those chosen, a direction's, or else the featured ones.",
  pt: ['Cursos', 'Cartões com o preço do catálogo: os que você escolher, os de uma área ou os destacados.'],
  es: ['Cursos', 'Tarjetas con el precio del catálogo: los que elijas, los de un área o los destacados.'],
  fields: {
    ...heading,
    courseIds: field(several(byId('courses')), {
      inFile: 'courses',
      emptyMeansAll: true,
      en: 'In this order.',
      pt: ['Cursos', 'Sem cursos nem área, aparecem os destacados.'],
      es: ['Cursos', 'Sin cursos ni área, aparecen los destacados.'],
    }),
    directionId: field(optional(byId('directions')), {
      inFile: 'direction',
      emptyMeansAll: true,
      en: 'Its courses follow the chosen ones.',
      pt: ['Área', 'Os cursos dela vêm depois dos escolhidos.'],
      es: ['Área', 'Sus cursos van después de los elegidos.'],
    }),
    limit: field(withDefault(wholeNumber(1, 24), 6), {
      en: 'The most that it shows, unless more are chosen. A button leads to the rest.',
      pt: ['Quantos mostrar', 'Se houver mais, um botão leva ao catálogo.'],
      es: ['Cuántos mostrar', 'Si hay más, un botón lleva al catálogo.'],
    }),
    background: background(),
  },
});
