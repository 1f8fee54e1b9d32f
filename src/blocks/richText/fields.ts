import { blockType } from '#src/content/fields/blocks.ts';
import { field } from '#src/content/fields/field.ts';
import { richText as markdown } from '#src/content/fields/rich-text.ts';
import { background, choice, heading } from '../fields.ts';

export const richText = blockType({
  en: 'Running text, with headings, lists, links and pictures.',
  pt: ['Texto', 'Texto corrido, com subtítulos, listas, links e imagens.'],
  es: ['Texto', 'Texto corrido, con subtítulos, listas, enlaces e imágenes.'],
  fields: {
    title: heading.title,
    html: field(markdown, {
      inFile: 'text',
      en: 'The text.',
      pt: ['Texto', 'Do tamanho que precisar.'],
      es: ['Texto', 'Tan largo como haga falta.'],
    }),
    layout: choice(
      {
        left: ['À esquerda', 'A la izquierda'],
        middle: ['No meio da página', 'En medio de la página'],
        beside: ['Ao lado do título', 'Junto al título'],
      },
      'left',
      {
        en: 'Where the text stands on a wide screen.',
        pt: ['Disposição', 'Onde o texto fica em telas largas.'],
        es: ['Disposición', 'Dónde queda el texto en pantallas anchas.'],
      },
    ),
    background: background(),
  },
});
