/** A version of a page that is tested against it. All else, such as its address and dates, is the page's. */
import { z } from 'zod';
import { countsToPageEnd } from '#src/blocks/countdown/fields.ts';
import { GOALS } from '#src/domain/experiments.ts';
import { experimentMessages } from '#src/i18n/messages/office-experiments.ts';
import { collection } from '../collection.ts';
import { field, refusal, withDefault, type Fields } from '../fields/field.ts';
import { storedAs } from '../fields/groups.ts';
import { oneOf, text } from '../fields/plain.ts';
import { keyOf } from '../fields/references.ts';
import { pageFields } from './page.ts';
import { availability, AVAILABILITY } from './shared.ts';

/** What a variant has in place of its page's. */
export const tested = { hideMenu: pageFields.hideMenu, blocks: pageFields.blocks } satisfies Fields;

const goal = oneOf(GOALS, (locale) => {
  const t = experimentMessages(locale);
  return { leads: t.leadsGoal, orders: t.ordersGoal };
});

const fields = {
  title: field(text, {
    en: 'Its name in the results. Visitors never see it. It is tested only in the languages that this has.',
    pt: ['Nome da variação', 'Aparece só nos resultados. Diga o que ela muda, como "Título mais curto".'],
    es: ['Nombre de la variante', 'Solo aparece en los resultados. Di qué cambia, como "Título más corto".'],
  }),
  page: field(keyOf('pages'), {
    en: 'The page that it is tested against.',
    pt: ['Página original', 'O endereço, as datas, o texto do Google e o agradecimento vêm dela.'],
    es: [
      'Página original',
      'La dirección, las fechas, el texto de Google y el agradecimiento se toman de ella.',
    ],
  }),
  goal: field(withDefault(goal, 'leads'), {
    en: "What decides the test. All of a page's variants have the same.",
    pt: ['Objetivo', 'Decide quem vence. É o mesmo em todas as variações da página.'],
    es: ['Objetivo', 'Decide quién gana. Es el mismo en todas las variantes de la página.'],
  }),
  ...availability,
  ...tested,
};

export const variants = collection({
  name: 'variants',
  label: { en: 'variant', pt: 'Variação', es: 'Variante' },
  plural: {
    pt: ['Variações', 'Outras versões de uma página, para um teste A/B. Publicar uma começa o teste.'],
    es: ['Variantes', 'Otras versiones de una página, para una prueba A/B. Publicar una inicia la prueba.'],
  },
  sections: [
    ['Teste A/B', 'Prueba A/B', ['title', 'page', 'goal', 'hideMenu']],
    ['', '', ['blocks']],
  ],
  layout: { type: 'files', path: 'variants', namedBy: 'title', reserved: [] },
  fields,
  stored: storedAs(fields, AVAILABILITY, { key: z.string() }),
  async finish(variant, place, { blocks }) {
    if (!variant.page) return undefined;
    const page = (await place.entriesOf<{ endDate?: unknown }>('pages')).byKey.get(variant.page)?.values;
    const endless = blocks.findIndex(countsToPageEnd);
    if (endless >= 0 && !page?.endDate) throw refusal(place, 'needsDeadline', 'blocks', endless, 'sale');

    const { byKey } = await place.entriesOf<{ page: string; goal?: string }>('variants');
    const siblings = [...byKey.values()].filter((each) => each?.values.page === variant.page);
    if (siblings.some((each) => (each?.values.goal ?? fields.goal.fallback) !== variant.goal))
      throw refusal(place, 'otherGoal', 'goal');
    return { ...variant, key: place.key };
  },
  order: (one, other) => (one.key < other.key ? -1 : 1),
});
