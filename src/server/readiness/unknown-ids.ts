import { COLLECTIONS } from '#src/content/collections/index.ts';
import { mistakesIn } from '#src/content/editing/check-versions.ts';
import { entryKeys, readVersions } from '#src/content/editing/read-versions.ts';
import { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { menus } from '#src/content/collections/menu.ts';
import { holdsBlocks } from '#src/content/fields/blocks.ts';
import { unknownIdsIn } from '#src/content/files/unknown-ids.ts';
import { wordMistake } from '#src/i18n/messages/content-mistakes.ts';
import type { Workspace } from '#src/settings/workspace.ts';

/** The blocks and menus that name something by an id which nothing has. */
export function unknownIdGaps({ paths, countries }: Workspace): string[] {
  // With a date of its own, so that a check writes no file.
  const copy = new WorkingCopy(paths, Object.values(countries), new Date());
  const [folder] = copy.folders;
  if (!folder || copy.hasOutsideCms) return [];
  const isUnknownId = unknownIdsIn(folder);

  return COLLECTIONS.filter((each) => each === menus || holdsBlocks(each.entry)).flatMap((collection) => {
    const { layout } = collection;
    // Of thousands of courses, few have blocks.
    const mayName = (key: string): boolean =>
      layout.type !== 'folders' || folder.text(folder.fileOf(layout, key, []).file).includes('blocks');
    return entryKeys(copy, collection)
      .filter(mayName)
      .flatMap((key) =>
        mistakesIn(copy, collection, key, readVersions(copy, collection, key) ?? {}, isUnknownId)
          .filter(({ mistake }) => mistake[0] === 'noSuchId')
          .map(
            ({ path, mistake }) =>
              `${folder.originOf(layout, key).where(path.slice(1))}: ${wordMistake(mistake)}`,
          ),
      );
  });
}
