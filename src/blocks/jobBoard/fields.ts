import { action, passage, section } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { group } from '#src/content/fields/groups.ts';
import { background } from '../fields.ts';

const invitation = group({ ...passage, action });

export const jobBoard = blockType({
  en: "Leads to the country's job board or, where it has none, to the page's form.",
  pt: ['Mural de vagas', 'Leva ao mural de vagas do país ou, se não houver um, ao formulário da página.'],
  es: [
    'Bolsa de trabajo',
    'Lleva a la bolsa de trabajo del país o, si no tiene, al formulario de la página.',
  ],
  fields: {
    board: section(invitation, [
      'Shown with the setting `jobBoardUrl`.',
      'Com mural de vagas',
      'Con bolsa de trabajo',
    ]),
    withoutBoard: section(invitation, ['Shown without it.', 'Sem mural de vagas', 'Sin bolsa de trabajo']),
    background: background('soft'),
  },
});
