/** What typing does to an entry's versions. */
import type { EditedEntry } from '#src/contracts/drafts.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { fieldsIn, type EditedCountry, type Outline } from '#src/domain/outline.ts';
import { slugFrom } from '#src/domain/slugs.ts';
import {
  asText,
  isSame,
  tidy,
  typedAt,
  withValue,
  type Typed,
  type VersionPath,
  type Versions,
} from '#src/domain/versions.ts';

/** A place in the form: a path below the country, in the versions of these countries. */
export interface Spot {
  path: VersionPath;
  countries: EditedCountry[];
}

export function valuesAt(versions: Versions | null, { path, countries }: Spot): (Typed | undefined)[] {
  return countries.map(({ code }) => typedAt(versions?.[code], path));
}

/** Changes the value in each of the spot's countries. */
export function changed(
  versions: Versions,
  { path, countries }: Spot,
  change: (value: Typed | undefined, code: CountryCode) => Typed | undefined,
): Versions {
  return countries.reduce(
    (each, { code }) => withValue(each, [code, ...path], change(typedAt(each[code], path), code)),
    versions,
  );
}

/** The address follows the name until it is published, or someone types another. */
export function withSlugs(
  before: Versions,
  after: Versions,
  outline: Outline,
  published: Versions | null,
): Versions {
  const { titleField, countries } = outline;
  if (!titleField || !fieldsIn(outline).some(({ name }) => name === 'slug')) return after;
  return changed(after, { path: ['slug'], countries }, (slug, code) => {
    const [was = '', is] = [before, after].map((each) => slugFrom(asText(each[code]?.[titleField])));
    // A new entry's address has a number if another entry has its name.
    const isFollowing = new RegExp(`^(${was}(-\\d+)?)?$`).test(asText(slug));
    return was !== is && isFollowing && !published?.[code]?.slug ? is : slug;
  });
}

/** The server counts a list's items without the empty ones, which the form still shows. */
function inForm(typed: Typed | undefined, [step, ...rest]: VersionPath): VersionPath {
  if (step === undefined) return [];
  const filled = Array.isArray(typed) ? [...typed.keys()].filter((index) => tidy(typed[index])) : [];
  const own = typeof step === 'number' ? (filled[step] ?? step) : step;
  return [own, ...inForm(typedAt(typed, [own]), rest)];
}

/** A mistake goes as soon as its value is typed over, and not only when the next reply comes. */
export function standingMistakes(
  { mistakes, versions: checked }: EditedEntry,
  versions: Versions,
): EditedEntry['mistakes'] {
  return mistakes
    .map((mistake) => ({ ...mistake, path: inForm(checked, mistake.path) }))
    .filter(({ path }) => isSame(typedAt(checked, path), typedAt(versions, path)));
}

export function isAt({ path, countries }: Spot, [country, ...rest]: VersionPath): boolean {
  return countries.some(({ code }) => code === country) && String(rest) === String(path);
}
