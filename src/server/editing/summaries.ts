/** What a list needs to know of each entry. It is kept until the entry's files or its draft change. */
import { setImmediate } from 'node:timers/promises';
import type { Collection } from '#src/content/collection.ts';
import { COLLECTIONS } from '#src/content/collections/index.ts';
import { hasWords, mistakesIn } from '#src/content/editing/check-versions.ts';
import { switchFieldOf, titleFieldOf } from '#src/content/editing/outline.ts';
import { entryKeys } from '#src/content/editing/read-versions.ts';
import { idsAmong, referencesIn } from '#src/content/editing/references.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import type { IsUnknownId } from '#src/content/fields/field.ts';
import { Problem } from '#src/content/problems.ts';
import type { EntryState } from '#src/contracts/content.ts';
import { LOCALES, type CountryCode } from '#src/domain/countries.ts';
import { firstText } from '#src/domain/outline.ts';
import { asList, asText, type Versions } from '#src/domain/versions.ts';
import type { Database } from '../db/tables.ts';
import { findDraft, opened, type EntryName, type Opened } from './drafts.ts';

/** The same server takes payments, so reading a catalogue holds it for no longer at a time. */
const TURN_MS = 8;

export interface Summary {
  key: string;
  state: EntryState;
  saved: { by: string; at: string } | undefined;
  /** Each country's id, name, slug and sort. */
  brief: Versions;
  countries: CountryCode[];
  isSwitchedOff: boolean;
  picture: string | undefined;
  references: string[];
  isBroken: boolean;
  /** For an entry with no draft, it is found out only when a list shows it. */
  hasMistakes: boolean | undefined;
}

/** Gives a function to await in a long loop. */
export function turnTaker(): () => Promise<void> {
  let since = performance.now();
  return async () => {
    if (performance.now() - since < TURN_MS) return;
    await setImmediate();
    since = performance.now();
  };
}

/** Undefined if a file that it needs cannot be read. */
export function unlessBroken<Result>(read: () => Result): Result | undefined {
  try {
    return read();
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

/** Where the entry is on the site. */
export function countriesOf(
  copy: WorkingCopy,
  collection: Collection,
  versions: Versions,
): Pick<Summary, 'countries' | 'isSwitchedOff'> {
  const name = switchFieldOf(collection) ?? '';
  const isOn = (code: CountryCode): boolean =>
    (asText(versions[code]?.[name]) || String(collection.fields[name]?.fallback)) !== 'false';
  const codes = copy.foldersOf(collection).map(({ country }) => country.code);
  const countries = codes.filter((code) => {
    const chosen = asList(versions[code]?.countries);
    return isOn(code) && (!chosen.length || chosen.includes(code)) && hasWords(collection, versions[code]);
  });
  return { countries, isSwitchedOff: !codes.some(isOn) };
}

function summaryOf(copy: WorkingCopy, { collection, key }: EntryName, entry: Opened): Summary {
  const { versions, published, row, isRemoval, clashes } = entry;
  const names = ['id', 'slug', 'sort', titleFieldOf(collection) ?? 'id'];
  const brief = Object.entries(versions).map(([code, version]) => [
    code,
    Object.fromEntries(names.map((name) => [name, version[name]])),
  ]);
  const [own = '', cover] =
    Object.entries(collection.fields).find(([, { shape }]) => shape.type === 'picture') ?? [];
  return {
    key,
    state: isRemoval ? 'removal' : !published ? 'new' : row ? 'changed' : 'published',
    saved: row && { by: row.saved_by, at: row.saved_at },
    brief: Object.fromEntries(brief) as Versions,
    ...countriesOf(copy, collection, versions),
    picture: cover && firstText(versions, cover.inFile ?? own),
    references: referencesIn(collection, versions),
    isBroken: false,
    hasMistakes:
      row && !isRemoval && (clashes.length > 0 || mistakesIn(copy, collection, key, versions).length > 0),
  };
}

function brokenSummary(key: string): Summary {
  const nothing = { saved: undefined, brief: {}, countries: [], picture: undefined, references: [] };
  return { key, ...nothing, state: 'published', isSwitchedOff: false, isBroken: true, hasMistakes: true };
}

function signatureOf(copy: WorkingCopy, { collection, key }: EntryName): string {
  const { layout } = collection;
  const folders = copy.foldersOf(collection);
  // A page is one entry, and cheap to read each time.
  if (layout.type === 'single') return crypto.randomUUID();
  const files =
    layout.type !== 'folders'
      ? [folders[0]?.fileOf(layout, key, []).file ?? layout.path]
      : [layout.file, ...LOCALES.map((locale) => `${locale}.md`)].map(
          (name) => `${layout.path}/${key}/${name}`,
        );
  return String([folders[0]?.signatureOf(files), folders.map(({ country }) => country.code)]);
}

const shelves = new Map<string, Map<string, { signature: string; summary: Summary }>>();

/** Of these keys, leaving out those that name nothing. `revisions` has those of the collection's drafts. */
async function summariesAt(
  db: Database,
  copy: WorkingCopy,
  collection: Collection,
  keys: Iterable<string>,
  revisions: Map<string, string>,
): Promise<Summary[]> {
  const place = copy.folders[0]?.absolute(collection.layout.path) ?? '';
  const shelf = shelves.get(place) ?? new Map<string, { signature: string; summary: Summary }>();
  shelves.set(place, shelf);
  const takeTurn = turnTaker();

  const summaries: Summary[] = [];
  for (const key of keys) {
    await takeTurn();
    const name = { collection, key };
    const signature = `${signatureOf(copy, name)} ${revisions.get(key)}`;
    let known = shelf.get(key);
    if (known?.signature !== signature) {
      const row = revisions.has(key) ? await findDraft(db, name) : undefined;
      const entry = unlessBroken(() => opened(copy, name, row) ?? null);
      if (entry === null) continue;
      const summary = (entry && unlessBroken(() => summaryOf(copy, name, entry))) ?? brokenSummary(key);
      shelf.set(key, (known = { signature, summary }));
    }
    summaries.push(known.summary);
  }
  return summaries;
}

async function revisionsOf(db: Database, { name }: Collection): Promise<Map<string, string>> {
  const drafts = db.selectFrom('drafts').select(['key', 'revision']).where('collection', '=', name);
  return new Map((await drafts.orderBy('key').execute()).map(({ key, revision }) => [key, revision]));
}

/** Those in the files in their order, and then those that are only drafts. */
export async function summariesOf(
  db: Database,
  copy: WorkingCopy,
  collection: Collection,
): Promise<Summary[]> {
  if (!copy.foldersOf(collection).length) return [];
  const revisions = await revisionsOf(db, collection);
  return summariesAt(
    db,
    copy,
    collection,
    new Set([...entryKeys(copy, collection), ...revisions.keys()]),
    revisions,
  );
}

export async function findSummary(
  db: Database,
  copy: WorkingCopy,
  { collection, key }: EntryName,
): Promise<Summary | undefined> {
  return (await summariesAt(db, copy, collection, [key], await revisionsOf(db, collection)))[0];
}

export function idOf({ brief }: Pick<Summary, 'brief'>): string {
  return firstText(brief, 'id');
}

/** For the ids among these references. A draft's counts, since it is published with the entry. */
export async function unknownIdsOf(
  db: Database,
  copy: WorkingCopy,
  references: string[],
): Promise<IsUnknownId> {
  const named = new Set(idsAmong(copy.hasOutsideCms ? [] : references).map(([name]) => name));
  const known = new Map<string, Set<number>>();
  for (const target of COLLECTIONS) {
    if (!named.has(target.name) || !copy.foldersOf(target).length) continue;
    const all = await summariesOf(db, copy, target).catch((error: unknown) => {
      if (!(error instanceof Problem)) throw error;
    });
    // A file that cannot be read may have any id.
    if (all?.every(({ isBroken }) => !isBroken)) known.set(target.name, new Set(all.map(idOf).map(Number)));
  }
  return (name, id) => known.get(name)?.has(id) === false;
}

/** Two entries cannot share one of these. */
export function addressesOf({
  brief,
  countries,
  state,
}: Pick<Summary, 'brief' | 'countries' | 'state'>): Map<CountryCode, string> {
  const slugs = countries.map(
    (code) =>
      [
        code,
        asText(brief[code]?.slug)
          .trim()
          .toLowerCase()
          .replace(/^\/(?=.)|(?<=.)\/$/g, ''),
      ] as const,
  );
  return new Map(state === 'removal' ? [] : slugs.filter(([, slug]) => slug));
}
