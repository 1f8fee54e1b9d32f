import { z } from 'zod';
import { DEFAULT_TINT } from '#src/brand/palette.ts';
import { collection } from '../collection.ts';
import { field, optional } from '../fields/field.ts';
import { storedAs } from '../fields/groups.ts';
import { picture } from '../fields/media.ts';
import * as kinds from '../fields/plain.ts';
import {
  anyLongText,
  anyRichText,
  anyText,
  availability,
  AVAILABILITY,
  id,
  name,
  on,
  shortName,
  slug,
  sort,
  tintFor,
  variedTint,
} from './shared.ts';

const COMING_SOON_SORT = 777;
const maybeText = optional(kinds.text);

const fields = {
  ...{ id, name, shortName, slug },
  tint: variedTint,
  sort: field(sort, {
    en: 'The lowest comes first, and 777 marks it as coming soon.',
    pt: sort.pt,
    es: sort.es,
    asSwitch: {
      at: COMING_SOON_SORT,
      pt: ['Em breve', 'A área é anunciada como "em breve", depois das outras.'],
      es: ['Próximamente', 'El área se anuncia como "próximamente", después de las demás.'],
    },
  }),
  active: field(on, {
    en: '`false` hides it and its courses.',
    pt: ['Visível no site', 'Desligue para tirar do site a área e os cursos dela.'],
    es: ['Visible en el sitio', 'Apágalo para quitar del sitio el área y sus cursos.'],
  }),
  emblem: field(optional(picture), {
    inFile: 'image',
    en: 'Its emblem. It also stands in for the cover of a post that has none.',
    pt: ['Imagem', 'O símbolo da área. Também serve de capa para artigos sem imagem.'],
    es: ['Imagen', 'El símbolo del área. También sirve de portada para artículos sin imagen.'],
  }),
  metaTitle: field(maybeText, {
    en: "Its catalogue page's title in search results.",
    pt: ['Título no Google', 'Da página com os cursos da área.'],
    es: ['Título en Google', 'De la página con los cursos del área.'],
  }),
  metaDescription: field(anyLongText, {
    en: 'The sentence under that title.',
    pt: ['Descrição no Google', 'A frase que aparece abaixo do título.'],
    es: ['Descripción en Google', 'La frase que aparece debajo del título.'],
  }),
  metaKeywords: field(anyText, {
    isAdvanced: true,
    en: 'Keywords for search engines.',
    pt: ['Palavras-chave', 'Para os buscadores, separadas por vírgula.'],
    es: ['Palabras clave', 'Para los buscadores, separadas por comas.'],
  }),
  seoHtml: field(anyRichText, {
    inFile: 'seoText',
    en: 'The text under its courses.',
    pt: ['Texto de apresentação', 'Aparece abaixo da lista de cursos.'],
    es: ['Texto de presentación', 'Aparece debajo de la lista de cursos.'],
  }),
  blogSlug: field(optional(kinds.slug), {
    isAdvanced: true,
    en: 'The address of its posts under `/blog`. The slug by default.',
    pt: ['Endereço no blog', 'Se ficar vazio, vale o endereço da área.'],
    es: ['Dirección en el blog', 'Si queda vacía, se usa la dirección del área.'],
  }),
  eventSlug: field(optional(kinds.slug), {
    isAdvanced: true,
    en: 'The address of its events under `/webinars`. The slug by default.',
    pt: ['Endereço nos eventos', 'Se ficar vazio, vale o endereço da área.'],
    es: ['Dirección en los eventos', 'Si queda vacía, se usa la dirección del área.'],
  }),
  eventTitle: field(maybeText, {
    isAdvanced: true,
    en: 'The heading of its list of events.',
    pt: ['Título da lista de eventos', 'Aparece no topo dos eventos da área.'],
    es: ['Título de la lista de eventos', 'Aparece arriba de los eventos del área.'],
  }),
  eventMetaTitle: field(maybeText, {
    isAdvanced: true,
    en: "That list's title in search results.",
    pt: ['Título dos eventos no Google', 'Da página com os eventos da área.'],
    es: ['Título de los eventos en Google', 'De la página con los eventos del área.'],
  }),
  eventMetaDescription: field(maybeText, {
    isAdvanced: true,
    en: 'The sentence under that title.',
    pt: ['Descrição dos eventos no Google', 'A frase que aparece abaixo do título.'],
    es: ['Descripción de los eventos en Google', 'La frase que aparece debajo del título.'],
  }),
};

export const directions = collection({
  name: 'directions',
  label: { en: 'direction', pt: 'Área', es: 'Área' },
  plural: {
    pt: ['Áreas', 'As divisões do catálogo, como Confeitaria ou Marketing. Todo curso pertence a uma.'],
    es: ['Áreas', 'Las divisiones del catálogo, como Repostería o Marketing. Cada curso pertenece a una.'],
  },
  sections: [
    ['Apresentação', 'Presentación', ['name', 'slug', 'emblem', 'tint', 'seoHtml', 'sort']],
    ['No Google', 'En Google', ['metaTitle', 'metaDescription']],
  ],
  layout: { type: 'keyed', path: 'directions.yaml', isOptional: true },
  fields,
  stored: storedAs(fields, ['active'], {
    tint: z.string().default(DEFAULT_TINT),
    comingSoon: z.boolean(),
    blogSlug: z.string(),
    eventSlug: z.string(),
  }),
  async finish({ blogSlug, eventSlug, ...stored }, place) {
    const direction = { ...stored, tint: stored.tint ?? (await tintFor(stored.id, place)) };
    const addresses = { blogSlug: blogSlug ?? direction.slug, eventSlug: eventSlug ?? direction.slug };
    return direction.active
      ? { ...direction, ...addresses, comingSoon: direction.sort === COMING_SOON_SORT }
      : undefined;
  },
  order: (a, b) => a.sort - b.sort,
});

const topicFields = { id, ...availability, name, slug, sort };

export const topics = collection({
  name: 'topics',
  label: { en: 'topic', pt: 'Tema', es: 'Tema' },
  plural: {
    pt: ['Temas', 'Assuntos pelos quais os visitantes filtram o catálogo.'],
    es: ['Temas', 'Los asuntos con los que los visitantes filtran el catálogo.'],
  },
  layout: { type: 'keyed', path: 'topics.yaml', isOptional: true },
  fields: topicFields,
  stored: storedAs(topicFields, AVAILABILITY),
  order: (a, b) => a.sort - b.sort || a.name.localeCompare(b.name, 'es'),
});
