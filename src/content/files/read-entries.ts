import { z } from 'zod';
import { LOCALES } from '#src/domain/countries.ts';
import type { Collection, Layout, ValuesIn } from '../collection.ts';
import { sales } from '../collections/sale.ts';
import { isOffered } from '../collections/shared.ts';
import type { Entries, Entry, Place } from '../fields/field.ts';
import { isRecord } from '../localise.ts';
import { blamedOn, eachOrProblems, Problem } from '../problems.ts';
import { remembered } from '../remembered.ts';
import type { ContentFolder } from './folder.ts';

type Folders = Extract<Layout, { type: 'folders' }>;

/** The key of a file that is one entry. */
const ONLY = '';

export function placeOf(folder: ContentFolder, layout: Layout, key: string): Place {
  return {
    country: folder.country,
    firstStart: folder.firstStart,
    origin: folder.originOf(layout, key),
    path: [],
  };
}

function fieldsIn(folder: ContentFolder, file: string): Record<string, unknown> {
  const data = folder.read(file) ?? {};
  if (isRecord(data)) return data;
  throw new Problem(`${folder.shown(file)}: must be a group of fields`);
}

/** A folder with no text in the country's language is not offered there. */
function hasText(folder: ContentFolder, path: string): boolean {
  const texts = folder.list(path, 'files').filter((name) => /^(pt|es)([-_ ]?[a-z]{2})?\.md/i.test(name));
  const languages = LOCALES.filter((locale) => texts.includes(`${locale}.md`));
  const misnamed = texts.find((name) => !languages.some((locale) => name.startsWith(`${locale}.md`)));
  if (misnamed)
    throw new Problem(`${folder.shown(`${path}/${misnamed}`)}: must be named pt-br.md or es-mx.md`);
  if (!languages.length) throw new Problem(`${folder.shown(path)}: needs pt-br.md, es-mx.md or both`);
  return languages.includes(folder.country.locale);
}

/** An entry's facts and words as one. A field in the wrong one of the two files is refused there. */
function factsAndWords(folder: ContentFolder, layout: Folders, key: string): Record<string, unknown> {
  const files = [layout.file, `${folder.country.locale}.md`].map((name) => `${layout.path}/${key}/${name}`);
  const [facts, words] = eachOrProblems(files, (file) => {
    const fields = fieldsIn(folder, file);
    const strays = Object.keys(fields).filter((name) => folder.fileOf(layout, key, [name]).file !== file);
    if (!strays.length) return fields;
    throw new Problem(strays.map((name) => `${folder.shown(file)}: ${name}: is not a known field`));
  });
  return { ...facts, ...words };
}

/** A folder with nothing but pictures is what a deleted entry leaves. */
export function keysOf(folder: ContentFolder, layout: Exclude<Layout, { type: 'single' }>): string[] {
  if (layout.type === 'keyed')
    return layout.isOptional && !folder.has(layout.path) ? [] : Object.keys(fieldsIn(folder, layout.path));
  if (layout.type === 'files')
    return folder
      .list(layout.path, 'files')
      .flatMap((name) => /^(.+)\.yaml$/.exec(name)?.[1] ?? [])
      .filter((key) => !layout.reserved.includes(key.toLowerCase()));
  const isEntry = (path: string): boolean =>
    folder.has(`${path}/${layout.file}`) ||
    folder.list(path, 'files').some((name) => /\.(md|ya?ml|txt)$/i.test(name));
  return folder.list(layout.path, 'folders').filter((key) => isEntry(`${layout.path}/${key}`));
}

/** A collection's entries as one country has them in the files. */
export function readEntries<Values>(folder: ContentFolder, collection: Collection<Values>): Entries<Values> {
  const { layout } = collection;
  const isMissing = 'isOptional' in layout && layout.isOptional && !folder.has(layout.path);
  const keyed = layout.type === 'keyed' && !isMissing ? fieldsIn(folder, layout.path) : {};

  function readEntry(key: string): Entry<Values> | undefined {
    const place = placeOf(folder, layout, key);
    // Asked first: a draft may be unfinished, and another country's entry has no prices for this one.
    const isHidden = (facts: () => unknown): boolean =>
      'published' in collection.fields && !isOffered(facts(), place);
    let typed: unknown;
    if (layout.type === 'folders') {
      const path = `${layout.path}/${key}`;
      if (isHidden(() => folder.read(`${path}/${layout.file}`)) || !hasText(folder, path)) return undefined;
      typed = factsAndWords(folder, layout, key);
    } else if (layout.type === 'files') {
      const { file } = folder.fileOf(layout, key, []);
      typed = folder.read(file);
      if (isHidden(() => typed) || folder.lacksOwn(file, layout.namedBy)) return undefined;
      typed ??= {};
    } else {
      typed = layout.type === 'keyed' ? keyed[key] : folder.read(layout.path);
      if (isHidden(() => typed)) return undefined;
    }
    return { values: collection.entry.parse(typed, place), origin: place.origin };
  }

  /** An edit changes a few of thousands of folders, so the others are not parsed again. */
  function entryOf(key: string): Entry<Values> | undefined {
    if (layout.type !== 'folders') return readEntry(key);
    const path = `${layout.path}/${key}`;
    const signature = folder.signatureOf([
      path,
      `${path}/${layout.file}`,
      `${path}/${folder.country.locale}.md`,
    ]);
    const name = `${folder.country.code} ${folder.absolute(path)}`;
    const { values } = remembered(name, signature, () => ({ values: readEntry(key)?.values }));
    return values && { values, origin: folder.originOf(layout, key) };
  }

  const found = isMissing ? [] : layout.type === 'single' ? [ONLY] : keysOf(folder, layout);
  return {
    source: layout.path.endsWith('.yaml') ? layout.path : `${layout.path}/`,
    byKey: new Map(
      eachOrProblems(found, (key) => {
        try {
          return [key.toLowerCase(), entryOf(key)] as const;
        } catch (error) {
          throw blamedOn(error, collection.name, key);
        }
      }),
    ),
  };
}

/** The texts in the entries' folders that no collection reads. */
export function strayFiles(folder: ContentFolder, collections: Collection[]): string[] {
  const layouts = collections.map(({ layout }) => layout);
  const places = [
    '',
    'pages/',
    ...folder.list('pages', 'folders').map((name) => `pages/${name}/`),
    ...layouts.flatMap(({ type, path }) => (type === 'folders' ? `${path}/` : [])),
  ];
  const read = layouts.flatMap((layout) =>
    layout.type === 'files'
      ? keysOf(folder, layout).map((key) => folder.fileOf(layout, key, []).file)
      : layout.path,
  );
  return places
    .flatMap((place) => folder.list(place, 'files').map((name) => place + name))
    .filter((file) => /\.(ya?ml|mdx?|html?|txt|json|docx?)$/i.test(file) && !/readme\.\w+$/i.test(file))
    .filter((file) => !read.includes(file));
}

const promoting = z.object({ promo: z.object({ sale: z.string().toLowerCase() }) });

/** Marks each sale that an event names, even a draft or one that this country does not show. */
export function readSales(folder: ContentFolder): Entries<ValuesIn<typeof sales>> {
  const entries = readEntries(folder, sales);
  for (const key of folder.list('events', 'folders')) {
    try {
      const named = promoting.safeParse(folder.read(`events/${key}/event.yaml`)).data?.promo.sale;
      const sale = entries.byKey.get(named ?? '');
      if (named && sale) entries.byKey.set(named, { ...sale, values: { ...sale.values, forEvent: true } });
    } catch (error) {
      // A faulty event is reported where events are shown.
      if (!(error instanceof Problem)) throw error;
    }
  }
  return entries;
}
