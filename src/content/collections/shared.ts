/** Fields that several collections have. */
import { DEFAULT_TINT, tintsOf, type BrandColours } from '#src/brand/palette.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { memo } from '#src/domain/memo.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { field, optional, refusal, withDefault, type Place, type Resolving } from '../fields/field.ts';
import { group } from '../fields/groups.ts';
import * as kinds from '../fields/plain.ts';
import { several } from '../fields/references.ts';
import { richText } from '../fields/rich-text.ts';
import { isRecord } from '../localise.ts';

const knownTints = memo<string[]>();

/** For an entry with no tint of its own. Neighbours differ, and each keeps its own while the brand does. */
export async function tintFor(id: number, { entriesOf }: Resolving): Promise<string> {
  // A mistake in school.yaml is the school's to report.
  const school = await entriesOf<BrandColours>('school').catch(() => undefined);
  const brand = school?.byKey.values().next().value?.values ?? {};
  const tints = knownTints(brand, '', () => tintsOf(brand));
  return tints[id % tints.length] ?? DEFAULT_TINT;
}

export const off = withDefault(kinds.flag, false);
export const on = withDefault(kinds.flag, true);
export const anyText = withDefault(kinds.text, '');
export const anyLongText = withDefault(kinds.longText, '');
export const anyRichText = withDefault(richText, '');

export const id = field(kinds.wholeNumber(1), {
  isHidden: true,
  en: 'Unique in its collection. It ties the versions in each country together, so never change or reuse it.',
  pt: ['Número', 'Liga as versões de cada país. Nunca o troque nem o reutilize.'],
  es: ['Número', 'Une las versiones de cada país. Nunca lo cambies ni lo reutilices.'],
});

export const name = field(kinds.text, {
  en: 'As headings and cards show it.',
  pt: ['Nome', 'Como aparece nos títulos e nos cartões.'],
  es: ['Nombre', 'Como aparece en los títulos y en las tarjetas.'],
});

export const shortName = field(optional(kinds.text), {
  isAdvanced: true,
  en: 'For tight places. The name by default.',
  pt: ['Nome curto', 'Para espaços apertados. Se ficar vazio, vale o nome.'],
  es: ['Nombre corto', 'Para espacios reducidos. Si queda vacío, se usa el nombre.'],
});

export const slug = field(kinds.slug, {
  en: 'The end of its address. Unique in its collection.',
  pt: ['Endereço da página', 'O final do link: letras sem acento, números e hifens.'],
  es: ['Dirección de la página', 'El final del enlace: letras sin acento, números y guiones.'],
});

export const summary = field(kinds.longText, {
  en: 'A sentence or two for the top of its page, search results and social networks.',
  pt: ['Resumo', 'Uma ou duas frases para o topo da página, o Google e as redes sociais.'],
  es: ['Resumen', 'Una o dos frases para el inicio de la página, Google y las redes sociales.'],
});

export const description = field(anyRichText, {
  inFile: 'body',
  en: 'The description, below the fields.',
  pt: ['Descrição', 'O texto principal da página.'],
  es: ['Descripción', 'El texto principal de la página.'],
});

export const sort = field(withDefault(kinds.wholeNumber(), 500), {
  isHidden: true,
  en: 'The lowest comes first.',
  pt: ['Ordem', 'O menor número aparece primeiro.'],
  es: ['Orden', 'El número más bajo aparece primero.'],
});

export const backgroundColor = field(optional(kinds.colour), {
  en: 'The tint behind it.',
  pt: ['Cor de fundo', 'Aparece atrás da imagem e do texto.'],
  es: ['Color de fondo', 'Aparece detrás de la imagen y del texto.'],
});

export const tint = field(withDefault(kinds.colour, DEFAULT_TINT), {
  inFile: 'backgroundColor',
  en: 'The tint behind its picture.',
  pt: backgroundColor.pt,
  es: backgroundColor.es,
});

/** Left out, `tintFor` gives it. */
export const variedTint = {
  ...backgroundColor,
  inFile: tint.inFile,
  en: `${tint.en} Left out, it is a pale shade of the brand.`,
};

export const linkLabel = field(optional(kinds.text), {
  en: 'The words of the link.',
  pt: ['Texto do link', 'Poucas palavras, como "Ver ofertas".'],
  es: ['Texto del enlace', 'Pocas palabras, como "Ver ofertas".'],
});

const country = kinds.oneOf(COUNTRY_CODES, countryNames);

export const availability = {
  published: field(on, {
    en: '`false` makes a draft, which may be unfinished.',
    pt: ['Visível no site', 'Desligue para deixar fora do site, mesmo incompleto.'],
    es: ['Visible en el sitio', 'Apágalo para dejarlo fuera del sitio, aunque esté incompleto.'],
  }),
  countries: field(several(country), {
    en: 'Where it exists. Everywhere by default.',
    pt: ['Países', 'Sem nenhum marcado, vale em todos.'],
    es: ['Países', 'Si no marcas ninguno, aplica en todos.'],
  }),
};

/** They decide whether an entry is in the snapshot, which so has no need of them. */
export const AVAILABILITY: (keyof typeof availability)[] = ['published', 'countries'];

export function isOffered(typed: unknown, place: Place): boolean {
  const facts = isRecord(typed) ? { published: typed.published, countries: typed.countries } : {};
  const { published = true, countries = [] } = group(availability).parse(facts, place);
  return published && (!countries.length || countries.includes(place.country.code));
}

export const period = {
  startDate: field(optional(kinds.date()), {
    en: 'Without it, it has begun.',
    pt: ['Início', 'O dia e, se quiser, a hora, como em 25/03/2027 19:00. Se ficar vazio, já começou.'],
    es: ['Inicio', 'El día y, si quieres, la hora, como en 25/03/2027 19:00. Si queda vacío, ya empezó.'],
  }),
  endDate: field(optional(kinds.date('endOfDay')), {
    en: 'A date alone lasts to the end of that day.',
    pt: ['Fim', 'Sem a hora, vale até o fim do dia.'],
    es: ['Fin', 'Sin la hora, dura hasta el final del día.'],
  }),
};

export function checkPeriod(
  { startDate, endDate }: { startDate?: string; endDate?: string },
  place: Place,
): void {
  if (startDate && endDate && startDate >= endDate) throw refusal(place, 'endsBeforeStart', 'endDate');
}
