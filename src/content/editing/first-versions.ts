/** What a new entry, or a copy of one, starts with. */
import { formatInTimeZone } from '#date-fns-tz';
import type { Locale } from '#src/domain/countries.ts';
import { slugFrom } from '#src/domain/slugs.ts';
import { asGroup, asText, type TypedGroup, type Versions } from '#src/domain/versions.ts';
import { outlineMessages } from '#src/i18n/messages/office-content.ts';
import type { Collection } from '../collection.ts';
import { pages } from '../collections/page.ts';
import type { Country } from '../country.ts';
import { slugProblem } from '../slugs.ts';
import { switchFieldOf, titleFieldOf } from './outline.ts';
import { withoutWords } from './spelling.ts';
import { readyPage, type PageStart } from './starters.ts';

/** An entry with its own words for each language is named in one, and is not yet offered in the other. */
export function blankVersions(
  collection: Collection,
  countries: Country[],
  name: string,
  locale: Locale,
  now: Date,
): Versions {
  const [title, [first]] = [titleFieldOf(collection), countries];
  const language = countries.some((each) => each.locale === locale) ? locale : first?.locale;
  const today = formatInTimeZone(now, first?.timeZone ?? 'UTC', 'dd/MM/yyyy');
  const initials = Object.entries(collection.fields).map(
    ([own, { inFile = own, initial, isOptional, shape }]) => [
      inFile,
      shape.type === 'date' && !isOptional && !shape.needsTime ? today : initial,
    ],
  );
  return Object.fromEntries(
    countries.map((country) => {
      const isNamed = !['folders', 'files'].includes(collection.layout.type) || country.locale === language;
      return [
        country.code,
        { ...Object.fromEntries(initials), ...(title && isNamed && { [title]: name }) } as TypedGroup,
      ];
    }),
  );
}

/** Fills a blank page. A language that it is not named in gets the same blocks, with no words. */
export function readyVersions(
  blank: Versions,
  countries: Country[],
  start: PageStart,
  isInAllLanguages = false,
): Versions {
  return Object.fromEntries(
    countries.map(({ code, locale }) => {
      const page = readyPage(start, locale);
      const hasWords = isInAllLanguages || blank[code]?.title;
      return [code, { ...blank[code], ...asGroup(hasWords ? page : withoutWords(page, pages.entry)) }];
    }),
  );
}

export function copiedVersions(collection: Collection, countries: Country[], original: Versions): Versions {
  const title = titleFieldOf(collection) ?? '';
  // Of those that are off unless switched on, a country may have only one.
  const onlyOne = [switchFieldOf(collection) ?? ''].find(
    (name) => collection.fields[name]?.fallback === false,
  );
  return Object.fromEntries(
    countries.map(({ code, locale }) => {
      const name = asText(original[code]?.[title]);
      const own = {
        [title]: name && outlineMessages(locale).copyOf(name),
        ...(onlyOne && { [onlyOne]: undefined }),
      };
      return [code, { ...original[code], ...own }];
    }),
  );
}

/** An address made from the name, with a number if it is taken. Undefined for no name. */
export function freeSlug(name: string, taken: ReadonlySet<string>): string | undefined {
  const stem = slugFrom(name.slice(0, 100));
  const candidates = Array.from({ length: taken.size + 2 }, (_, index) =>
    index ? `${stem}-${index + 1}` : stem,
  );
  return candidates.find((slug) => !taken.has(slug) && !slugProblem(slug));
}
