import { omissible, optionalTitle } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field, optional } from '#src/content/fields/field.ts';
import { richText } from '#src/content/fields/rich-text.ts';
import { background, button, choice, image, label, points } from '../fields.ts';

export const picture = blockType({
  en: 'A picture beside a few words.',
  pt: ['Imagem com texto', 'Uma imagem de um lado e, do outro, um título e algumas frases.'],
  es: ['Imagen con texto', 'Una imagen de un lado y, del otro, un título y algunas frases.'],
  fields: {
    title: optionalTitle,
    html: field(optional(richText), {
      inFile: 'text',
      en: 'A paragraph or two.',
      pt: ['Texto', 'Um ou dois parágrafos.'],
      es: ['Texto', 'Uno o dos párrafos.'],
    }),
    label,
    image,
    points,
    button: omissible(button),
    side: choice({ left: ['À esquerda', 'A la izquierda'], right: ['À direita', 'A la derecha'] }, 'left', {
      en: "The picture's side on a wide screen.",
      pt: ['Lado da imagem', 'No celular, ela fica em cima.'],
      es: ['Lado de la imagen', 'En el celular queda arriba.'],
    }),
    background: background(),
  },
});
