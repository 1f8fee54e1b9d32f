/** The courses and what they refer to, found by the names that one country's sheet uses. */
import { newId } from '#src/domain/ids.ts';
import { setImmediate } from 'node:timers/promises';
import type { CountryCode } from '#src/domain/countries.ts';
import { slugFrom } from '#src/domain/slugs.ts';
import { slugProblem } from '../slugs.ts';
import { foldText } from '#src/domain/text.ts';
import { asText, tidy, type Typed, type TypedGroup, type Versions } from '#src/domain/versions.ts';
import type { Collection } from '../collection.ts';
import { courses } from '../collections/course.ts';
import { directions, topics } from '../collections/direction.ts';
import { teachers } from '../collections/people.ts';
import type { Country } from '../country.ts';
import { hasWords } from '../editing/check-versions.ts';
import { newKey } from '../editing/new-entry.ts';
import { entryKeys, readVersions } from '../editing/read-versions.ts';
import type { WorkingCopy } from '../editing/working-copy.ts';

export interface Entry {
  key: string;
  versions: Versions;
  /** Its draft deletes it. */
  isRemoval?: boolean;
}

const MAX_SLUG_STEM = 100;

export const listOf = (typed: Typed | undefined): string[] => [tidy(typed) ?? []].flat().map(asText);
export const nameKey = (name: string): string => foldText(name).replace(/\s+/g, ' ').trim();

/** Whether a country has a course, even as an unpublished one. */
export function isIn(versions: Versions, code: CountryCode): boolean {
  const only = listOf(versions[code]?.countries);
  return hasWords(courses, versions[code]) && (!only.length || only.includes(code));
}

/** One collection's entries, and what an import would make of them. */
export class Shelf {
  readonly collection: Collection;
  readonly entries: Entry[] = [];
  readonly changes = new Map<Entry, Versions>();
  readonly created = new Set<Entry>();
  readonly #country: Country;
  readonly #codes: CountryCode[];
  readonly #byKey = new Map<string, Entry>();
  readonly #keys = new Set<string>();
  readonly #index = { name: new Map<string, Set<Entry>>(), slug: new Map<string, Set<Entry>>() };
  #highestId = 0;

  constructor(collection: Collection, country: Country, codes: CountryCode[]) {
    this.collection = collection;
    this.#country = country;
    this.#codes = codes;
  }

  put(entry: Entry): void {
    this.entries.push(entry);
    this.#byKey.set(entry.key.toLowerCase(), entry);
    this.#keys.add(entry.key.toLowerCase());
    for (const version of Object.values(entry.versions)) {
      this.#highestId = Math.max(this.#highestId, Number(version.id) || 0);
      for (const by of ['name', 'slug'] as const) this.note(by, asText(version[by]), entry);
    }
  }

  /** From now on the entry is found by this too. */
  note(by: 'name' | 'slug', value: string, entry: Entry): void {
    const [index, key] = [this.#index[by], nameKey(value)];
    if (key) index.set(key, (index.get(key) ?? new Set()).add(entry));
  }

  /** Those that this country knows by it, or else those that any other does. */
  find(by: 'name' | 'slug', value: string): Entry[] {
    const [key, { code }] = [nameKey(value), this.#country];
    const found = [...(this.#index[by].get(key) ?? [])];
    const own = found.filter(
      ({ versions }) => isIn(versions, code) && nameKey(asText(versions[code]?.[by])) === key,
    );
    return own.length ? own : found;
  }

  get(key: string): Entry | undefined {
    return this.#byKey.get(key.toLowerCase());
  }

  nameOf(key: string): string {
    const entry = this.get(key);
    const versions = (entry && this.changes.get(entry)) ?? entry?.versions ?? {};
    const names = [this.#country.code, ...this.#codes].map((code) => asText(versions[code]?.name));
    return names.find(Boolean) ?? key;
  }

  /** Takes an address that no other entry has in any country. */
  takeSlug(name: string, entry: Entry): string {
    const plain = slugFrom(name.slice(0, MAX_SLUG_STEM));
    // "Eventos" is the address of another page, and "2027" would be read as an id.
    const stem = slugProblem(plain) ? slugFrom(`${plain} ${this.collection.label.es}`) : plain;
    const isTaken = (slug: string): boolean => this.find('slug', slug).some((other) => other !== entry);
    let slug = stem;
    for (let count = 2; isTaken(slug); count++) slug = `${stem}-${count}`;
    this.note('slug', slug, entry);
    return slug;
  }

  /** A new entry that so far has only its key and id. */
  reserve(name: string, now: Date): Entry {
    const id = String(newId(this.#highestId, now));
    const entry = { key: newKey(name, this.#keys), versions: this.#everywhere({ id }) };
    this.put(entry);
    this.note('name', name, entry);
    this.created.add(entry);
    return entry;
  }

  /** The key of the entry of this name. A new one has the name in both languages, and shows only where it is used. */
  keyFor(name: string, now: Date): string {
    const [known] = this.find('name', name);
    const entry = known ?? this.reserve(name, now);
    if (entry.isRemoval && !this.changes.has(entry)) this.changes.set(entry, entry.versions);
    if (!known) {
      const slug = 'slug' in this.collection.fields ? { slug: this.takeSlug(name, entry) } : {};
      this.changes.set(entry, this.#everywhere({ ...entry.versions[this.#country.code], name, ...slug }));
    }
    return entry.key.toLowerCase();
  }

  #everywhere(version: TypedGroup): Versions {
    return Object.fromEntries(this.#codes.map((code) => [code, version]));
  }
}

/** What a course refers to comes first, and so is written first. */
const SHELVES = { directions, teachers, topics, courses };

export interface Catalogue {
  copy: WorkingCopy;
  country: Country;
  /** All that take their courses from the files. */
  countries: Country[];
  shelves: Record<keyof typeof SHELVES, Shelf>;
}

/** Opens an entry that has a draft, by its key. */
export type Drafted = Map<string, () => Omit<Entry, 'key'> | undefined>;

export async function readCatalogue(
  copy: WorkingCopy,
  country: Country,
  draftsOf?: (collection: Collection) => Promise<Drafted>,
): Promise<Catalogue> {
  const countries = copy.foldersOf(courses).map((folder) => folder.country);
  const codes = countries.map(({ code }) => code);
  const shelves: [string, Shelf][] = [];
  for (const [name, collection] of Object.entries(SHELVES)) {
    const [shelf, drafts] = [new Shelf(collection, country, codes), await draftsOf?.(collection)];
    for (const key of new Set([...entryKeys(copy, collection), ...(drafts?.keys() ?? [])])) {
      const { versions, isRemoval = false } = drafts?.get(key)?.() ?? {};
      shelf.put({ key, versions: versions ?? readVersions(copy, collection, key) ?? {}, isRemoval });
      // A large catalogue takes seconds, and the server has visitors.
      await setImmediate();
    }
    shelves.push([name, shelf]);
  }
  return { copy, country, countries, shelves: Object.fromEntries(shelves) as Catalogue['shelves'] };
}

export function shelfOf({ shelves }: Catalogue, collection: string): Shelf {
  const shelf = Object.values(shelves).find((each) => each.collection.name === collection);
  if (!shelf) throw new Error(`A sheet cannot refer to ${collection}`);
  return shelf;
}
