import { items } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field, optional } from '#src/content/fields/field.ts';
import { group } from '#src/content/fields/groups.ts';
import { picture } from '#src/content/fields/media.ts';
import { text as line } from '#src/content/fields/plain.ts';
import { background, choice, heading, image } from '../fields.ts';

const shown = group({
  image: { ...image, ...picture, isOptional: false },
  caption: field(optional(line), {
    en: 'The words under it.',
    pt: ['Legenda', 'Aparece abaixo da imagem.'],
    es: ['Pie de foto', 'Aparece debajo de la imagen.'],
  }),
});

export const gallery = blockType({
  en: 'Pictures in a grid.',
  pt: ['Galeria', 'Fotos ou trabalhos de alunos, em grade.'],
  es: ['Galería', 'Fotos o trabajos de estudiantes, en cuadrícula.'],
  fields: {
    ...heading,
    items: items(shown),
    look: choice({ grid: ['Grade', 'Cuadrícula'], pinned: ['Mural', 'Mural'] }, 'grid', {
      en: '`pinned` frames and tilts them, as on a studio wall.',
      pt: ['Estilo', 'No mural, as imagens ganham moldura e ficam um pouco tortas.'],
      es: ['Estilo', 'En el mural, las imágenes llevan marco y quedan un poco ladeadas.'],
    }),
    background: background(),
  },
});
