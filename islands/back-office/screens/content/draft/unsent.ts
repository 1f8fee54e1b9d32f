/** Typing that the server has not confirmed, kept in the browser under the member who typed it. */
import { readStored, store } from '#src/browser/storage.ts';
import type { VersionPath, Versions } from '#src/domain/versions.ts';

export interface Edit {
  /** What the server last said, from which `versions` were typed. */
  base: Versions;
  versions: Versions;
  /** The clashes that have been decided. */
  settled: VersionPath[];
}

export interface Unsent extends Edit {
  /** A request that got no reply. The server may have taken it. */
  sent?: Edit | undefined;
}

export interface DraftName {
  member: string;
  collection: string;
  key: string;
}

type Kept = DraftName & { unsent: Unsent };

const STORAGE_KEY = 'unsent-edits';

export const idOf = ({ member, collection, key }: DraftName): string => `${member}/${collection}/${key}`;
const readAll = (): Partial<Record<string, Kept>> => readStored('localStorage', STORAGE_KEY);

export function readUnsent(name: DraftName): Unsent | undefined {
  return readAll()[idOf(name)]?.unsent;
}

export function namesWithUnsent(member: string): DraftName[] {
  return Object.values(readAll()).flatMap((kept) =>
    kept?.member === member ? { member, collection: kept.collection, key: kept.key } : [],
  );
}

/** False if the browser would not store it. */
export function keepUnsent(name: DraftName, unsent: Unsent | undefined): boolean {
  return store('localStorage', STORAGE_KEY, { ...readAll(), [idOf(name)]: unsent && { ...name, unsent } });
}
