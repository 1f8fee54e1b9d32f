import { items } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { field, optional } from '#src/content/fields/field.ts';
import { group } from '#src/content/fields/groups.ts';
import { text as line } from '#src/content/fields/plain.ts';
import { background, choice, heading } from '../fields.ts';

const figure = group({
  figure: field(line, {
    en: 'Such as `12 mil` or `78%`.',
    pt: ['Número', 'Como "12 mil" ou "78%".'],
    es: ['Cifra', 'Como "12 mil" o "78%".'],
  }),
  text: field(line, {
    en: 'What it counts.',
    pt: ['Legenda', 'O que o número conta.'],
    es: ['Leyenda', 'Lo que cuenta la cifra.'],
  }),
});

export const figures = blockType({
  en: 'A few large numbers, or percentages as bars.',
  pt: ['Números', 'Poucos números grandes, ou porcentagens em barras.'],
  es: ['Cifras', 'Unas cuantas cifras grandes, o porcentajes en barras.'],
  fields: {
    ...heading,
    items: items(figure),
    look: choice({ numbers: ['Números grandes', 'Cifras grandes'], bars: ['Barras', 'Barras'] }, 'numbers', {
      en: 'With `bars`, each figure is read as a percentage.',
      pt: ['Estilo', 'Nas barras, cada número vale como porcentagem.'],
      es: ['Estilo', 'En las barras, cada cifra cuenta como porcentaje.'],
    }),
    caption: field(optional(line), {
      isAdvanced: true,
      en: 'A line above the figures.',
      pt: ['Legenda', 'Uma linha acima dos números.'],
      es: ['Leyenda', 'Una línea arriba de las cifras.'],
    }),
    code: field(optional({ ...line, isLong: true }), {
      isAdvanced: true,
      en: 'The formula or query that gave them, shown as it is typed.',
      pt: ['Fórmula ou código', 'De onde saíram os números. Aparece como foi escrito.'],
      es: ['Fórmula o código', 'De dónde salieron las cifras. Aparece tal como lo escribas.'],
    }),
    background: background('dark'),
  },
});
