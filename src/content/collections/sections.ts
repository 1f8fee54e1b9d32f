/** What the pages' own words are made of. */
import { collection, type Collection } from '../collection.ts';
import {
  field,
  optional,
  type Field,
  type Fields,
  type Kind,
  type StoredOf,
  type ValuesOf,
} from '../fields/field.ts';
import { group, listOf, storedAs } from '../fields/groups.ts';
import { picture } from '../fields/media.ts';
import * as kinds from '../fields/plain.ts';

type Wordings = [en: string, pt: string, es: string];

/** A file that is one entry. The snapshot has it in `copy`, under its name. */
export function pageFile<const Name extends string, Own extends Fields>(
  name: Name,
  [en, pt, es]: Wordings,
  fields: Own,
): Collection<ValuesOf<Own>, StoredOf<Own>> {
  const stored = storedAs(fields) as Kind<unknown, StoredOf<Own>>['stored'];
  return collection({
    name,
    label: { en, pt, es },
    layout: { type: 'single', path: `pages/${name}.yaml` },
    fields,
    stored,
  });
}

export const title = field(kinds.text, {
  en: 'A heading.',
  pt: ['Título', 'Curto e direto.'],
  es: ['Título', 'Corto y directo.'],
});

export const text = field(kinds.longText, {
  en: 'A sentence or two.',
  pt: ['Texto', 'Uma ou duas frases.'],
  es: ['Texto', 'Una o dos frases.'],
});

export const image = field(picture, {
  en: 'A picture beside the words.',
  pt: ['Imagem', 'Aparece ao lado do texto.'],
  es: ['Imagen', 'Aparece junto al texto.'],
});

export const action = field(kinds.text, {
  en: "The button's words.",
  pt: ['Botão', 'O texto do botão.'],
  es: ['Botón', 'El texto del botón.'],
});

export const passage = { title, text };
export const illustrated = { title, text, image };

/** A part of a page. Its name says what it is for, and its own fields explain themselves. */
export function section<Value, Stored>(
  kind: Kind<Value, Stored>,
  [en, pt, es]: Wordings,
): Field<Value, Stored> {
  return field(kind, { en, pt: [pt, ''], es: [es, ''] });
}

/** A few words in one item of a list. */
export function detail([en, pt, es]: Wordings): Field<string> {
  return field(kinds.text, { en, pt: [pt, 'Poucas palavras.'], es: [es, 'Pocas palabras.'] });
}

export function items<Value, Stored>(
  item: Kind<Value, Stored>,
  min?: number,
  max?: number,
): Field<Value[], Stored[]> {
  return field(listOf(item, min, max), {
    en: 'In the order of the page.',
    pt: ['Itens', 'Na ordem em que aparecem na página.'],
    es: ['Elementos', 'En el orden en que aparecen en la página.'],
  });
}

export const meta = field(group({ title, description: text }), {
  en: 'What search engines and social networks show.',
  pt: ['Google e redes sociais', 'O título e a frase que aparecem nas buscas e nos compartilhamentos.'],
  es: ['Google y redes sociales', 'El título y la frase que aparecen en las búsquedas y al compartir.'],
});

export function hero<Own extends Fields>(fields: Own): Field<ValuesOf<Own>, StoredOf<Own>> {
  return section(group(fields), ['The top of the page.', 'Abertura', 'Apertura']);
}

/** The same field, which may be left out. */
export function omissible<Value, Stored>(
  own: Field<Value, Stored>,
): Field<Value | undefined, Stored | undefined> {
  return { ...own, ...optional(own) };
}

export const optionalTitle = omissible(title);

export const optionalImage = field(optional(picture), {
  en: "Without one, a pattern in the school's colours stands there.",
  pt: ['Imagem', 'Sem imagem, aparece uma estampa com as cores da escola.'],
  es: ['Imagen', 'Sin imagen, aparece un diseño con los colores de la escuela.'],
});
