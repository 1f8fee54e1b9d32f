import { isSame, merge, typedAt, type Clash, type VersionPath, type Versions } from './versions.ts';

/** What one publish did to an entry. Null stands for no entry. */
export interface Change {
  before: Versions | null;
  after: Versions | null;
}

interface Replayed {
  versions: Versions | null;
  /** Values that someone wrote in the files, and that a published one replaces. */
  clashes: Clash[];
  /** The entry was deleted, but the files held something that was never published. */
  losesHandEdit: boolean;
}

/** Lays published changes over an entry's files, which may already have any of them, wholly or in part. */
export function replay(inFiles: Versions | null, changes: Change[]): Replayed {
  let versions = inFiles;
  const paths: VersionPath[] = [];
  for (const { before, after } of changes) {
    const joined = after && versions && merge(before ?? {}, after, versions);
    versions = joined ? joined.versions : after;
    paths.push(...(joined?.clashes.map(({ path }) => path) ?? []));
  }
  // An entry that was deleted and then restored has been replaced whole.
  if (versions && inFiles) paths.push(...merge({}, versions, inFiles).clashes.map(({ path }) => path));

  const known = [versions, ...changes.flatMap(({ before, after }) => [before, after])];
  const isByHand = (path: VersionPath): boolean =>
    !known.some((each) => isSame(typedAt(each ?? {}, path), typedAt(inFiles ?? {}, path)));
  const clashes = [...new Map(paths.map((path) => [String(path), path])).values()]
    .filter(isByHand)
    .map((path) => ({ path, other: typedAt(inFiles ?? {}, path) }));
  return { versions, clashes, losesHandEdit: !versions && isByHand([]) };
}
