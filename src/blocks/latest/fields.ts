import { optionalTitle } from '#src/content/collections/sections.ts';
import { blockType } from '#src/content/fields/blocks.ts';
import { choice } from '../fields.ts';

export const latest = blockType({
  en: "A row of the next events, or of the blog's latest posts.",
  pt: ['Eventos ou blog', 'Os próximos eventos ou os últimos artigos. A lista se atualiza sozinha.'],
  es: ['Eventos o blog', 'Los próximos eventos o los últimos artículos. La lista se actualiza sola.'],
  fields: {
    title: optionalTitle,
    of: choice(
      { events: ['Eventos', 'Eventos'], posts: ['Artigos do blog', 'Artículos del blog'] },
      'events',
      {
        en: 'What it lists.',
        pt: ['Mostrar', 'Onde não houver nenhum, o bloco não aparece.'],
        es: ['Mostrar', 'Donde no haya ninguno, el bloque no aparece.'],
      },
    ),
  },
});
