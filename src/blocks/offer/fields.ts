import { omissible } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field } from '#src/content/fields/field.ts';
import { background, courseId, heading, points, saleId } from '../fields.ts';

export const offer = blockType({
  en: "A course's price, as the catalogue has it at each moment, with its buy button.",
  pt: ['Oferta', 'O preço de um curso e o botão de compra. O preço vem do catálogo e das promoções.'],
  es: [
    'Oferta',
    'El precio de un curso y el botón de compra. El precio viene del catálogo y de las promociones.',
  ],
  fields: {
    courseId,
    saleId: field(omissible(saleId), {
      en: "A sale's `id`, whose price it has while that runs. A main sale needs no naming.",
      pt: ['Promoção', 'Vale o preço dela enquanto durar. A promoção principal já vale sozinha.'],
      es: ['Promoción', 'Aplica su precio mientras dure. La promoción principal ya aplica sola.'],
    }),
    ...heading,
    points: { ...points, en: "What the buyer gets. The course's skills by default." },
    background: background('soft'),
  },
});

export const offerOnCourse = blockType({
  ...offer,
  fields: {
    ...offer.fields,
    courseId: field(omissible(courseId), {
      en: "A course's `id`. This course by default.",
      pt: ['Curso', 'Se ficar vazio, vale o curso desta página.'],
      es: ['Curso', 'Si queda vacío, se usa el curso de esta página.'],
    }),
  },
});
