import { asList, typedAt, type Typed, type VersionPath } from '#src/domain/versions.ts';
import { holdsBlocks, kindOfItem } from '../fields/blocks.ts';
import type { Fields, Kind } from '../fields/field.ts';
import { flag } from '../fields/typed.ts';

interface FoundBlock {
  path: VersionPath;
  block: Typed;
  fields: Fields;
}

/** The blocks of one country's version that are not hidden, wherever they stand in it. */
export function shownBlocksIn(typed: Typed | undefined, kind: Kind, path: VersionPath = []): FoundBlock[] {
  const { shape } = kind;
  if (!holdsBlocks(kind)) return [];
  if (shape.type === 'group')
    return Object.entries(shape.fields).flatMap(([own, field]) => {
      const name = field.inFile ?? own;
      return shownBlocksIn(typedAt(typed, [name]), field, [...path, name]);
    });
  return asList(typed).flatMap((block, index) => {
    const own = kindOfItem(shape, block)?.shape;
    const isShown = own?.type === 'group' && !flag.safeParse(typedAt(block, ['hidden'])).data;
    return isShown ? { path: [...path, index], block, fields: own.fields } : [];
  });
}
