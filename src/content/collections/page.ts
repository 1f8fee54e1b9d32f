/** The pages that editors make from blocks. */
import { z } from 'zod';
import { countsToPageEnd } from '#src/blocks/countdown/fields.ts';
import { blocks, optionalBlocks } from '#src/blocks/declarations.ts';
import { button, courseId, siteLink } from '#src/blocks/fields.ts';
import { DEFAULT_TINT } from '#src/brand/palette.ts';
import { collection } from '../collection.ts';
import { field, optional, refusal } from '../fields/field.ts';
import { group, storedAs } from '../fields/groups.ts';
import { picture, storedPicture } from '../fields/media.ts';
import { longText, pageSlug, text as line } from '../fields/plain.ts';
import { firstStepOf, HOME_SLUG } from '../slugs.ts';
import { courses } from './course.ts';
import { directions } from './direction.ts';
import { sitePages } from './pages.ts';
import { omissible, optionalTitle, text } from './sections.ts';
import { availability, AVAILABILITY, checkPeriod, off, period } from './shared.ts';

const thanks = group({
  title: optionalTitle,
  text: omissible(text),
  button: omissible(button),
  blocks: { ...optionalBlocks, en: 'Blocks under those words.' },
});

export const pageFields = {
  title: field(line, {
    en: 'In search results and the browser tab, and the heading of a page with no hero. The page exists only in the languages that this has.',
    pt: ['Título', 'Aparece no Google e na aba do navegador.'],
    es: ['Título', 'Aparece en Google y en la pestaña del navegador.'],
  }),
  slug: field(pageSlug, {
    en: 'Its address, such as `black-friday` or `campanhas/natal`. `/` makes it the home page.',
    pt: ['Endereço da página', 'O final do link, como black-friday ou campanhas/natal.'],
    es: ['Dirección de la página', 'El final del enlace, como buen-fin o promos/navidad.'],
  }),
  ...availability,
  description: field(optional(longText), {
    en: "The sentence in search results and on social networks. The hero's text by default.",
    pt: ['Descrição', 'A frase abaixo do título. Se ficar vazia, vale o texto da abertura.'],
    es: ['Descripción', 'La frase debajo del título. Si queda vacía, se usa el texto de la apertura.'],
  }),
  image: field(optional(picture), {
    en: "The picture on social networks. The hero's by default, or else the school's.",
    pt: [
      'Imagem de compartilhamento',
      'Aparece no WhatsApp e nas redes. Se ficar vazia, vale a da abertura.',
    ],
    es: [
      'Imagen para compartir',
      'Aparece en WhatsApp y en redes. Si queda vacía, se usa la de la apertura.',
    ],
  }),
  noindex: field(off, {
    en: 'Keeps it out of search engines and the sitemap.',
    pt: ['Esconder do Google', 'Só chega à página quem tem o link.'],
    es: ['Ocultar de Google', 'Solo llega a la página quien tiene el enlace.'],
  }),
  hideMenu: field(off, {
    en: 'Drops the menus, the sale banner and the floating buttons, so that nothing leads away.',
    pt: ['Sem menu', 'Tira os menus e a faixa de promoção, para nada distrair do botão.'],
    es: ['Sin menú', 'Quita los menús y la franja de promoción, para que nada distraiga del botón.'],
  }),
  courseId: field(omissible(courseId), {
    isAdvanced: true,
    en: 'The `id` of the course that it sells. The page exists only where that does, shares its picture, and its thank-you leads to it.',
    pt: ['Curso que a página vende', 'A página só existe onde o curso existe, e o agradecimento leva a ele.'],
    es: [
      'Curso que vende la página',
      'La página solo existe donde existe el curso, y el agradecimiento lleva a él.',
    ],
  }),
  ...period,
  afterEnd: field(optional(siteLink), {
    en: 'Where its address leads after the end. The home page by default.',
    pt: ['Depois do fim, levar para', 'Um link, como /cursos. Se ficar vazio, leva à página inicial.'],
    es: [
      'Después del fin, llevar a',
      'Un enlace, como /cursos. Si queda vacío, lleva a la página de inicio.',
    ],
  }),
  blocks,
  thanks: field(optional(thanks), {
    en: "A page of its own, at `<slug>/thankyou`, for whoever sends its form. Without it they get the site's usual confirmation.",
    pt: [
      'Página de agradecimento',
      'Aparece para quem envia o formulário. Se ficar vazia, vale a confirmação de sempre.',
    ],
    es: [
      'Página de agradecimiento',
      'La ve quien envía el formulario. Si queda vacía, se usa la confirmación de siempre.',
    ],
  }),
};

export const pages = collection({
  name: 'pages',
  label: { en: 'page', pt: 'Página', es: 'Página' },
  plural: {
    pt: ['Páginas', 'Campanhas, lançamentos e outras páginas, montadas com blocos.'],
    es: ['Páginas', 'Campañas, lanzamientos y otras páginas, armadas con bloques.'],
  },
  sections: [
    ['', '', ['title']],
    ['', '', ['blocks']],
    ['Endereço e menu', 'Dirección y menú', ['slug', 'hideMenu']],
    ['', '', ['thanks']],
    ['Google e redes sociais', 'Google y redes sociales', ['description', 'image', 'noindex']],
    ['Período', 'Vigencia', ['startDate', 'endDate', 'afterEnd']],
  ],
  layout: {
    type: 'files',
    path: 'pages',
    namedBy: 'title',
    reserved: Object.keys(sitePages),
  },
  fields: pageFields,
  check(page, place) {
    checkPeriod(page, place);
    const date = (['startDate', 'endDate'] as const).find((name) => page[name]);
    if (date && page.slug === HOME_SLUG) throw refusal(place, 'homeWithDates', date);
    const endless = page.blocks.findIndex(countsToPageEnd);
    if (endless >= 0 && !page.endDate) throw refusal(place, 'needsDeadline', 'blocks', endless, 'sale');
  },
  stored: storedAs(pageFields, AVAILABILITY, {
    /** It ties the versions in each country together. */
    key: z.string(),
    shareCard: storedPicture.optional(),
  }),
  async finish(page, place) {
    const { key, media, resolved } = place;
    const rival = (await resolved(directions)).values().find(({ slug }) => slug === firstStepOf(page.slug));
    if (rival) throw refusal(place, ['takenByDirection', rival.slug, rival.name], 'slug');
    const sold = page.courseId === undefined ? undefined : await resolved(courses);
    const course = sold?.values().find(({ id }) => id === page.courseId);
    if (sold && !course) return undefined;
    // The home page stands for the whole school.
    const hero = page.slug === HOME_SLUG ? undefined : page.blocks.find((block) => block?.type === 'hero');
    const shared = page.image ?? hero?.image;
    return {
      ...page,
      key,
      shareCard: shared ? await media.shareCard(shared, DEFAULT_TINT) : course?.shareCard,
    };
  },
});
