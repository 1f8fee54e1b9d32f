/** One country's content with drafts laid over it, as far as they allow. */
import type { Collection } from '#src/content/collection.ts';
import { pictures } from '#src/content/collections/picture.ts';
import { mistakesIn } from '#src/content/editing/check-versions.ts';
import { mended } from '#src/content/editing/mend-version.ts';
import { referencesIn, referenceTo } from '#src/content/editing/references.ts';
import { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { removeEntry, writeVersions } from '#src/content/editing/write-versions.ts';
import { Problem } from '#src/content/problems.ts';
import { remembered } from '#src/content/remembered.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import { takeSnapshot } from '#src/content/take.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { tidy, type TypedGroup, type VersionPath, type Versions } from '#src/domain/versions.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Paths } from '#src/settings/paths.ts';
import { collectionsFor, opened, type EntryName } from '../editing/drafts.ts';
import type { DraftRow } from '../editing/tables.ts';

/** The entry that a preview is about. */
export interface Subject {
  country: CountryCode;
  collection: string;
  key: string;
  /** Without them it still has the new entries that its own draft names, such as a course's teacher, and the pictures' notes. */
  hasOtherDrafts: boolean;
}

export interface DraftedContent {
  /** Undefined when the entry is too unfinished, or the files themselves have a fault. */
  snapshot?: Snapshot;
  /** Empty for an entry that has none. */
  id: string;
  /** The entry's fields that have a mistake, by their names in its files. */
  unfinished: string[];
}

interface Site {
  paths: Paths;
  settings: CountrySettings;
  /** Outside sources are asked once for each such object. */
  fetchedFor: object;
}

type Draft = EntryName & { row: DraftRow };

const OUTSIDE_TIMEOUT_MS = 10_000;
const MAX_MENDS = 50;

/** With those that they name in turn. */
function newDraftsNamedBy(collection: Collection, versions: Versions, drafts: Draft[]): Draft[] {
  const names = referencesIn(collection, versions);
  const { named = [], rest = [] } = Object.groupBy(drafts, ({ row }) =>
    row.base === 'null' && names.includes(referenceTo(row, row.key)) ? 'named' : 'rest',
  );
  return named.flatMap((draft) => [
    draft,
    ...newDraftsNamedBy(draft.collection, JSON.parse(draft.row.versions) as Versions, rest),
  ]);
}

/** An unfinished draft leaves its entry as it is published. */
function write(copy: WorkingCopy, draft: Draft): WorkingCopy {
  const { collection, key, row } = draft;
  const versions = opened(copy, draft, row)?.versions ?? {};
  if (row.is_removal) removeEntry(copy, collection, key);
  else if (!mistakesIn(copy, collection, key, versions).length)
    writeVersions(copy, collection, key, versions);
  return copy;
}

function copyWith({ paths, settings }: Site, drafts: Draft[]): WorkingCopy {
  const copy = new WorkingCopy(paths, [settings]);
  for (const draft of drafts) {
    const { layout } = draft.collection;
    if (layout.type !== 'folders') {
      write(copy, draft);
      continue;
    }
    // Its files are its own, so they need writing only once.
    const files = [layout.file, `${settings.locale}.md`].map((name) => `${layout.path}/${draft.key}/${name}`);
    const texts = remembered(
      `draft ${settings.code} ${layout.path}/${draft.key}`,
      `${draft.row.revision} ${copy.folders[0]?.signatureOf(files)}`,
      () => [...write(new WorkingCopy(paths, [settings]), draft).unsaved],
    );
    for (const [file, text] of texts) copy.unsaved.set(file, text);
  }
  return copy;
}

function isBlamed(
  { message }: Problem,
  { folders: [folder] }: WorkingCopy,
  { collection: { layout }, key }: EntryName,
): boolean {
  if (!folder) return false;
  if (layout.type === 'folders') return message.includes(folder.shown(`${layout.path}/${key}/`));
  const where = folder.originOf(layout, key).where([]);
  return message.includes(`${where}.`) || message.includes(`${where}:`);
}

/**
 * Some mistakes show only in the whole, such as an address that two entries have. Then the draft at fault
 * is left out, or the entry's own field goes back to its published value, and the snapshot is taken again.
 */
export async function draftedContent(
  site: Site,
  subject: Subject,
  rows: DraftRow[],
): Promise<DraftedContent> {
  const { paths, settings, fetchedFor } = site;
  const { country, key } = subject;
  const collections = collectionsFor('editor');
  const collection = collections.find(({ name }) => name === subject.collection);
  if (!collection) return { id: '', unfinished: [] };
  const drafts = rows.flatMap((row) =>
    collections
      .filter(({ name }) => name === row.collection)
      .map((each) => ({ collection: each, key: row.key, row })),
  );
  const ownDraft = drafts.find((draft) => draft.collection === collection && draft.key === key);
  const entry = opened(copyWith(site, []), { collection, key }, ownDraft?.row);
  // An entry that is off the site is shown as it would be on it.
  const switchedOn = (versions: Versions | null | undefined): TypedGroup | undefined =>
    versions
      ? {
          ...(tidy(versions[country]) as TypedGroup),
          ...('published' in collection.fields && { published: 'true' }),
        }
      : undefined;
  const published = switchedOn(entry?.published);
  let own = switchedOn(entry?.versions ?? {});
  let others = drafts.filter((draft) => draft !== ownDraft);
  if (!subject.hasOtherDrafts)
    others = [
      ...newDraftsNamedBy(collection, entry?.versions ?? {}, others),
      ...others.filter((draft) => draft.collection === pictures),
    ];

  const unfinished = new Set<string>();
  const mend = (version: TypedGroup, mistakes: VersionPath[]): TypedGroup | undefined => {
    for (const [field] of mistakes) unfinished.add(String(field));
    return mended(version, published, mistakes[0] ?? []);
  };

  for (let mends = 0; own && mends < MAX_MENDS; mends++) {
    const copy = copyWith(site, others);
    // A new block's examples are there to be seen.
    const mistakes = mistakesIn(copy, collection, key, { [country]: own })
      .filter(({ mistake }) => mistake !== 'stillExample')
      .map(({ path }) => path.slice(1));
    if (mistakes.length) {
      own = mend(own, mistakes);
      continue;
    }
    writeVersions(copy, collection, key, { [country]: own });
    try {
      // The blog's last good posts would hide a draft's fault.
      const onBlogFault = (fault: Problem): void => {
        if ([{ collection, key }, ...others].some((name) => isBlamed(fault, copy, name))) throw fault;
      };
      const options = { isDryRun: true, unsaved: copy.unsaved, timeoutMs: OUTSIDE_TIMEOUT_MS, fetchedFor };
      const snapshot = await takeSnapshot(settings, paths, {
        ...options,
        onBlogFault,
        warn: () => undefined,
      });
      return { snapshot, id: typeof own.id === 'string' ? own.id : '', unfinished: [...unfinished] };
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const blamed = others.filter((draft) => isBlamed(error, copy, draft));
      // What is missing is blamed on the entry that names it.
      const suspects = blamed.length ? blamed : others.filter(({ row }) => row.is_removal);
      if (suspects.length) others = others.filter((draft) => !suspects.includes(draft));
      else if (isBlamed(error, copy, { collection, key }))
        own = mend(
          own,
          error.mistakes.map(({ path }) => path),
        );
      else if (others.length) others = [];
      else throw error;
    }
  }
  return { id: '', unfinished: [...unfinished] };
}
