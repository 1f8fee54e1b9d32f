import { z } from 'zod';
import { DEFAULT_TINT } from '#src/brand/palette.ts';
import { collection, folders } from '../collection.ts';
import { field, inside, optional, refusal, type ValuesOf } from '../fields/field.ts';
import { storedAs } from '../fields/groups.ts';
import { picture, storedPicture } from '../fields/media.ts';
import { date, sharedText, text } from '../fields/plain.ts';
import { idOf, several } from '../fields/references.ts';
import { pictureIfThere, richText } from '../fields/rich-text.ts';
import { plainText } from '../rich-text/plain-text.ts';
import { directions } from './direction.ts';
import { availability, AVAILABILITY, backgroundColor, id, slug, summary } from './shared.ts';

const WORDS_A_MINUTE = 200;

const facts = {
  id,
  ...availability,
  created: field(date(), {
    en: 'The newest comes first. A future date does not hold it back.',
    pt: ['Data', 'O artigo mais recente aparece primeiro.'],
    es: ['Fecha', 'El artículo más reciente aparece primero.'],
  }),
  modified: field(optional(date()), {
    isAdvanced: true,
    en: 'When it was last revised.',
    pt: ['Atualizado em', 'A data da última revisão.'],
    es: ['Actualizado el', 'La fecha de la última revisión.'],
  }),
  directionIds: field(several(idOf('directions')), {
    inFile: 'direction',
    en: 'The lists of posts that it is in.',
    pt: ['Áreas', 'O artigo aparece no blog de cada uma.'],
    es: ['Áreas', 'El artículo aparece en el blog de cada una.'],
  }),
  author: field(optional(sharedText), {
    en: "A teacher's name adds their photo and biography.",
    pt: ['Autor', 'Com o nome de um professor, aparecem a foto e a biografia dele.'],
    es: ['Autor', 'Con el nombre de un docente, aparecen su foto y su biografía.'],
  }),
  cover: field(optional({ ...picture, resolve: pictureIfThere }), {
    en: "Without it, the direction's emblem or the blog's picture stands in.",
    pt: ['Capa', 'Se ficar vazia, aparece a imagem da área.'],
    es: ['Portada', 'Si queda vacía, aparece la imagen del área.'],
  }),
  tint: { ...backgroundColor, inFile: 'backgroundColor', isAdvanced: true },
  courseIds: field(several(idOf('courses')), {
    inFile: 'courses',
    en: "Offered under it. Three of its direction's by default.",
    pt: ['Cursos relacionados', 'Se ficar vazio, aparecem três cursos da mesma área.'],
    es: ['Cursos relacionados', 'Si queda vacío, aparecen tres cursos de la misma área.'],
  }),
};

const words = {
  title: field(text, {
    en: 'For its page, cards, search results and social networks.',
    pt: ['Título', 'Aparece na página, nos cartões e no Google.'],
    es: ['Título', 'Aparece en la página, en las tarjetas y en Google.'],
  }),
  slug: { ...slug, en: "Unique, and not a direction's `blogSlug`." },
  description: { ...summary, en: 'One sentence for cards, search results and social networks.' },
  html: field(richText, {
    inFile: 'body',
    en: 'The text, below the fields. A picture in it lies beside the file.',
    pt: ['Texto', 'Pode ter subtítulos, tabelas e imagens.'],
    es: ['Texto', 'Puede llevar subtítulos, tablas e imágenes.'],
  }),
};

const fields = { ...facts, ...words };

export type PostValues = ValuesOf<typeof fields> & {
  /** The same in every country that takes the post from the same source. */
  sourceId?: string;
  /** The page's h1, where it is not the title. */
  heading?: string;
  /** The source's own slug, when it could not be an address. It redirects to `slug`. */
  formerSlug?: string;
  /** Tried in turn, in place of `cover`. */
  covers?: string[];
  /** Makes it a card that leads to another site, with no page here. */
  link?: string;
};

const card = { id: z.string() };
const page = {
  ...card,
  heading: z.string(),
  formerSlug: z.string().optional(),
  shareCard: storedPicture.optional(),
  readingMinutes: z.int(),
};

export const posts = collection({
  name: 'posts',
  label: { en: 'post', pt: 'Artigo', es: 'Artículo' },
  plural: {
    pt: ['Artigos do blog', 'Textos que trazem visitantes do Google e apresentam os cursos.'],
    es: ['Artículos del blog', 'Textos que atraen visitantes desde Google y presentan los cursos.'],
  },
  sections: [
    ['Artigo', 'Artículo', ['title', 'slug', 'description', 'cover', 'html']],
    ['No blog', 'En el blog', ['created', 'author', 'directionIds', 'courseIds']],
  ],
  layout: folders('blog', 'post.yaml', words),
  fields,
  isOn: ({ blog }) => blog.withBlog,
  stored: z.union([
    storedAs(fields, AVAILABILITY, page),
    storedAs(fields, [...AVAILABILITY, 'html', 'slug', 'modified', 'author', 'courseIds'], {
      ...card,
      link: z.string(),
    }),
  ]),
  async finish({ html, slug: ownSlug, ...post }, place, given: PostValues) {
    let { cover } = post;
    for (const named of new Set(given.covers)) cover ??= await pictureIfThere(named, inside(place, 'cover'));
    const shared = { ...post, id: given.sourceId ?? String(post.id), cover };
    if (given.link) return { ...shared, link: given.link };

    const rival = (await place.resolved(directions)).values().find(({ blogSlug }) => blogSlug === ownSlug);
    if (rival) throw refusal(place, ['takenByDirection', ownSlug, rival.name], 'slug');
    return {
      ...{ ...shared, html, slug: ownSlug, formerSlug: given.formerSlug },
      heading: given.heading ?? post.title,
      shareCard: cover && (await place.media.shareCard(cover, post.tint ?? DEFAULT_TINT)),
      readingMinutes: Math.max(1, Math.round(plainText(html).split(' ').length / WORDS_A_MINUTE)),
    };
  },
  order: (a, b) => b.created.localeCompare(a.created) || Number(b.id) - Number(a.id) || 0,
});
