/** Fields that several blocks have. */
import { omissible, optionalTitle, text } from '#src/content/collections/sections.ts';
import {
  field,
  optional,
  withDefault,
  type About,
  type Field,
  type Kind,
} from '#src/content/fields/field.ts';
import { anyNumberOf, group } from '#src/content/fields/groups.ts';
import { picture } from '#src/content/fields/media.ts';
import * as kinds from '#src/content/fields/plain.ts';
import { byId } from '#src/content/fields/references.ts';
import * as typed from '#src/content/fields/typed.ts';
import { localePrefix } from '#src/domain/countries.ts';

/** Each choice with its name in Portuguese and in Spanish. */
export function choice<const Choice extends string>(
  named: Record<Choice, [pt: string, es: string]>,
  fallback: NoInfer<Choice>,
  about: About,
): Field<Choice | undefined, Choice> {
  const choices = Object.keys(named) as Choice[];
  const kind = kinds.oneOf(
    choices,
    (locale) =>
      Object.fromEntries(choices.map((each) => [each, named[each][locale === 'pt-br' ? 0 : 1]])) as Record<
        Choice,
        string
      >,
  );
  return field(withDefault(kind, fallback as Exclude<Choice, undefined>), about);
}

const BACKGROUNDS = {
  plain: ['Sem fundo', 'Sin fondo'],
  soft: ['Suave', 'Suave'],
  brand: ['Cor da marca', 'Color de la marca'],
  dark: ['Escuro', 'Oscuro'],
} satisfies Record<string, [string, string]>;

export type Background = keyof typeof BACKGROUNDS;

export function background(fallback: Background = 'plain'): Field<Background | undefined, Background> {
  return choice(BACKGROUNDS, fallback, {
    en: 'What stands behind it.',
    pt: ['Fundo', 'As cores vêm da marca da escola.'],
    es: ['Fondo', 'Los colores vienen de la marca de la escuela.'],
  });
}

/** What most blocks open with. */
export const heading = { title: optionalTitle, text: omissible(text) };

export const label = field(optional(kinds.text), {
  en: 'A few small words above the title.',
  pt: ['Etiqueta', 'Poucas palavras acima do título, como "Turma de março".'],
  es: ['Etiqueta', 'Pocas palabras arriba del título, como "Grupo de marzo".'],
});

export const image = field(optional(picture), {
  en: 'A photograph is cropped to its frame, and a drawing stands whole.',
  pt: ['Imagem', 'Uma foto ou uma ilustração.'],
  es: ['Imagen', 'Una foto o una ilustración.'],
});

export const points = field(anyNumberOf(kinds.text), {
  en: 'Short lines, each with a tick.',
  pt: ['Destaques', 'Frases curtas, cada uma com um sinal de visto.'],
  es: ['Puntos clave', 'Frases cortas, cada una con una palomita.'],
});

/** One path serves both languages: Brazil's gets its prefix, unless it names a file or the server. */
export const siteLink: Kind<string> = {
  ...kinds.link,
  resolve(href, { country }) {
    const prefix = localePrefix(country.locale);
    const path = href.replace(/^\/pt-br(?:\/|(?=[?#]|$))/, '/');
    if (!prefix || !/^\/(?!(api|admin)\b(?!-))[^.?#]*([?#]|$)/.test(path)) return path;
    return prefix + path.replace(/^\/(?=[?#]|$)/, '');
  },
};

const linkOrAnchor = typed.link.or(typed.text.regex(/^#[\w-]+$/));

export const link = field<string, string>(
  { ...siteLink, parse: (value, place) => kinds.parseWith(linkOrAnchor, value, place, 'notButtonLink') },
  {
    en: "A path of the site, a block's `#anchor` or a web address.",
    pt: ['Link', 'Uma página do site, como /cursos, a âncora de um bloco, como #preco, ou outro site.'],
    es: ['Enlace', 'Una página del sitio, como /cursos, el ancla de un bloque, como #precio, u otro sitio.'],
  },
);

export const buttonLabel = field(kinds.text, {
  en: "The button's words.",
  pt: ['Texto do botão', 'Poucas palavras, como "Quero minha vaga".'],
  es: ['Texto del botón', 'Pocas palabras, como "Quiero mi lugar".'],
});

export const button = field(group({ label: buttonLabel, link: omissible(link) }), {
  en: "Without a `link`, it leads to the page's form, offer or registration.",
  pt: ['Botão', 'Sem link, leva ao formulário, à oferta ou à inscrição da página.'],
  es: ['Botón', 'Sin enlace, lleva al formulario, a la oferta o al registro de la página.'],
});

/** By id, which an outside CMS's courses have too. */
export const courseId = field(byId('courses'), {
  inFile: 'course',
  en: "A course's `id`.",
  pt: ['Curso', 'O bloco só aparece nos países que têm o curso.'],
  es: ['Curso', 'El bloque solo aparece en los países que tienen el curso.'],
});

export const eventId = field(byId('events'), {
  inFile: 'event',
  en: "An event's `id`.",
  pt: ['Evento', 'O bloco só aparece nos países que têm o evento.'],
  es: ['Evento', 'El bloque solo aparece en los países que tienen el evento.'],
});

export const saleId = field(byId('sales'), {
  inFile: 'sale',
  en: "A sale's `id`.",
  pt: ['Promoção', 'O bloco só aparece nos países que têm a promoção.'],
  es: ['Promoción', 'El bloque solo aparece en los países que tienen la promoción.'],
});

export const beside = field(withDefault(kinds.flag, false), {
  en: 'On a wide screen, the heading stands beside the rest.',
  pt: ['Título ao lado', 'Em telas largas, o título fica à esquerda, e não em cima.'],
  es: ['Título al lado', 'En pantallas anchas, el título queda a la izquierda, y no arriba.'],
});
