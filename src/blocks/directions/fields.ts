import { optionalTitle } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';

export const directions = blockType({
  en: "The catalogue's directions, each with its number of courses.",
  pt: ['Áreas', 'As áreas do catálogo, cada uma com a sua quantidade de cursos.'],
  es: ['Áreas', 'Las áreas del catálogo, cada una con su cantidad de cursos.'],
  fields: { title: optionalTitle },
});
