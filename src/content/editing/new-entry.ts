import { slugFrom } from '#src/domain/slugs.ts';
import { isAudienceKey } from '../localise.ts';

const MAX_KEY_LENGTH = 60;
const FIRST_SECOND = Date.UTC(2026, 0) / 1000;

/** The name of a new entry's folder, or its key in a file. `taken` is in lower case. */
export function newKey(name: string, taken: ReadonlySet<string>): string {
  const stem = slugFrom(name.slice(0, MAX_KEY_LENGTH)) || 'item';
  let key = stem;
  for (let count = 2; taken.has(key) || isAudienceKey(key); count++) key = `${stem}-${count}`;
  return key;
}

/** Counted in seconds, so that a deleted course's id, which its students still hold, is not given again. */
export function newId(highest: number, now: Date): number {
  return Math.max(highest + 1, Math.floor(now.getTime() / 1000) - FIRST_SECOND);
}
