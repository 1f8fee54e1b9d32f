import { COLLECTIONS } from '../collections/index.ts';
import type { Collection } from '../collection.ts';
import type { IsUnknownId } from '../fields/field.ts';
import { integer } from '../fields/typed.ts';
import { isAudienceKey, textsIn } from '../localise.ts';
import { Problem } from '../problems.ts';
import type { ContentFolder } from './folder.ts';
import { keysOf, readEntries } from './read-entries.ts';
import { readFields } from './read.ts';

/** Those of every country and language, on the site or off it. */
function idsIn(folder: ContentFolder, collection: Collection): Set<unknown> {
  const { layout } = collection;
  const written = (file: string, depth: number): unknown[] =>
    textsIn(folder.has(file) && readFields(folder.absolute(file), folder.text(file))).flatMap((text) => {
      const steps = text.path.map(String).filter((step) => !isAudienceKey(step));
      return steps[depth] === 'id' ? [integer(1, Infinity).safeParse(text.value).data] : [];
    });
  if (layout.type !== 'folders') return new Set(written(layout.path, 1));
  // The entries that this country offers have been read already.
  const { byKey } = readEntries(folder, collection as Collection<{ id: number }>);
  return new Set(
    keysOf(folder, layout).flatMap(
      (key) => byKey.get(key.toLowerCase())?.values.id ?? written(`${layout.path}/${key}/${layout.file}`, 0),
    ),
  );
}

/** By the files. Nothing is unknown in a collection that cannot be read, which is a fault of its own. */
export function unknownIdsIn(folder: ContentFolder): IsUnknownId {
  const known = new Map<string, Set<unknown> | undefined>();
  return (name, id) => {
    const collection = COLLECTIONS.find((each) => each.name === name);
    try {
      if (!known.has(name)) known.set(name, collection && idsIn(folder, collection));
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      known.set(name, undefined);
    }
    return known.get(name)?.has(id) === false;
  };
}
