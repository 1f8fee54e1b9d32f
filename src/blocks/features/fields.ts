import { items, title } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field, optional } from '#src/content/fields/field.ts';
import { group } from '#src/content/fields/groups.ts';
import { text as line } from '#src/content/fields/plain.ts';
import { background, beside, choice, heading, image, label, points } from '../fields.ts';

const feature = group({
  title,
  text: heading.text,
  label,
  image: { ...image, en: 'A drawing is shown small, as an icon, and a photograph as wide as the card.' },
  points,
  before: field(optional(line), {
    isAdvanced: true,
    en: 'Struck out above the rest, for a before and after.',
    pt: ['Como era antes', 'Aparece riscado, acima do título.'],
    es: ['Cómo era antes', 'Aparece tachado, arriba del título.'],
  }),
  note: field(optional(line), {
    isAdvanced: true,
    en: 'A last line, in bold.',
    pt: ['Nota final', 'Uma linha em destaque, no pé do cartão.'],
    es: ['Nota final', 'Una línea destacada, al pie de la tarjeta.'],
  }),
});

export const features = blockType({
  en: 'Benefits, formats or principles, side by side.',
  pt: ['Benefícios', 'Vantagens, formatos ou princípios, lado a lado.'],
  es: ['Beneficios', 'Ventajas, formatos o principios, lado a lado.'],
  fields: {
    ...heading,
    items: items(feature),
    look: choice(
      {
        cards: ['Cartões brancos', 'Tarjetas blancas'],
        tinted: ['Cartões coloridos', 'Tarjetas de color'],
        pictures: ['Cartões com ilustração grande', 'Tarjetas con ilustración grande'],
        columns: ['Colunas de texto', 'Columnas de texto'],
      },
      'cards',
      {
        en: "White cards, cards in the brand's tints, cards with a large drawing, or bare columns.",
        pt: ['Estilo', 'Como cada item aparece.'],
        es: ['Estilo', 'Cómo se ve cada elemento.'],
      },
    ),
    beside,
    background: background(),
  },
});
