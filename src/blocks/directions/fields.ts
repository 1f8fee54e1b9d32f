import { off } from '#src/content/collections/shared.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field } from '#src/content/fields/field.ts';
import { heading } from '../fields.ts';

export const directions = blockType({
  en: "The catalogue's directions, each with its number of courses.",
  pt: ['Áreas', 'As áreas do catálogo, cada uma com a sua quantidade de cursos.'],
  es: ['Áreas', 'Las áreas del catálogo, cada una con su cantidad de cursos.'],
  fields: {
    ...heading,
    professions: field(off, {
      en: "Lists each direction's professions, in place of its number of courses.",
      pt: ['Listar as profissões', 'Mostra as profissões de cada área, no lugar da quantidade de cursos.'],
      es: [
        'Mostrar las profesiones',
        'Muestra las profesiones de cada área, en lugar de su cantidad de cursos.',
      ],
    }),
  },
});
