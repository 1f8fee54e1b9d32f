import { z } from 'zod';
import type { Calendar } from '#src/content-files/date-field.ts';
import { flag, keyList } from '#src/content-files/fields.ts';
import { allOrProblems } from '#src/content-files/problems.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { hasTextFor, type Catalogue } from './catalogue.ts';
import type { ContentReader, FileFields } from './reader.ts';
import type { References } from './references.ts';

export interface Source {
  reader: ContentReader;
  settings: CountrySettings;
  catalogue: Catalogue;
}

export interface DatedSource extends Source {
  calendar: Calendar;
}

/** The fields that say where a sale, a banner or an event exists. No countries means all. */
export const availabilityFields = {
  published: flag.default(true),
  countries: keyList.pipe(z.array(z.enum(COUNTRY_CODES))),
};
const availability = z.object(availabilityFields);

type Availability = z.infer<typeof availability>;

export function isOffered({ published, countries }: Availability, { code }: CountrySettings): boolean {
  return published && (!countries.length || countries.includes(code));
}

interface FolderKind<Facts, Words> {
  /** `sale` reads sales/<key>/sale.yaml, and the text beside it. */
  name: 'sale' | 'event';
  facts: (fields: FileFields) => z.ZodType<Facts>;
  words: z.ZodType<Words>;
}

/** Every folder of a kind, by key. A draft, or one that is not for this country, gives an empty list. */
export async function readFolders<Facts extends { id: number }, Words extends { slug: string }>(
  { reader, settings }: Source,
  { name, facts, words }: FolderKind<Facts, Words>,
  references: References,
): Promise<Record<string, (Facts & Words)[]>> {
  const factsPath = (key: string): string => `${name}s/${key}/${name}.yaml`;
  const wordsPath = (key: string): string => `${name}s/${key}/${settings.locale}.md`;

  const folders = await allOrProblems(
    reader.folder.subfolders(`${name}s`).map(async (key): Promise<[string, (Facts & Words)[]]> => {
      // Checked first: a draft may be unfinished, and another country's has no prices for this one.
      if (!isOffered(await reader.folder.read(factsPath(key), availability), settings)) return [key, []];
      if (!hasTextFor(reader, `${name}s/${key}`, settings)) return [key, []];
      const [ownFacts, ownWords] = await allOrProblems([
        reader.read(factsPath(key), facts),
        reader.folder.read(wordsPath(key), words),
      ]);
      return [key, [{ ...ownFacts, ...ownWords }]];
    }),
  );

  for (const [field, pathOf] of [
    ['id', factsPath],
    ['slug', wordsPath],
  ] as const) {
    references.requireUnique(
      folders.flatMap(([key, offered]) =>
        offered.map((entry): [string, string | number] => [
          `${reader.folder.shown(pathOf(key))}: ${field}`,
          entry[field],
        ]),
      ),
    );
  }
  return Object.fromEntries(folders);
}
