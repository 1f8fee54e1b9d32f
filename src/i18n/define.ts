import type { Locale } from '#src/domain/countries.ts';

type Message = string | ((...values: never[]) => string);

export interface Messages<Texts> {
  (locale: Locale): Texts;
  translations: Record<Locale, Partial<Texts>>;
}

/** One feature's messages. Spanish fixes the keys and their arguments, and is the fallback. */
export function defineMessages<Texts extends Record<string, Message>>(translations: {
  'es-mx': Texts;
  'pt-br': Partial<NoInfer<Texts>>;
}): Messages<Texts> {
  const spanish = translations['es-mx'];
  const complete = { 'es-mx': spanish, 'pt-br': { ...spanish, ...translations['pt-br'] } };
  return Object.assign((locale: Locale) => complete[locale], { translations });
}

/** Not Intl.PluralRules, which makes zero singular in Portuguese: Brazilians write "0 cursos". */
export function plural(one: string, other: string): (count: number) => string {
  return (count) => `${count} ${count === 1 ? one : other}`;
}
