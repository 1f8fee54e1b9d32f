import { slugFrom } from '#src/domain/slugs.ts';
import { isAudienceKey } from '../localise.ts';

const MAX_KEY_LENGTH = 60;

/** The name of a new entry's folder, or its key in a file. `taken` is in lower case. */
export function newKey(name: string, taken: ReadonlySet<string>): string {
  const stem = slugFrom(name.slice(0, MAX_KEY_LENGTH)) || 'item';
  let key = stem;
  for (let count = 2; taken.has(key) || isAudienceKey(key); count++) key = `${stem}-${count}`;
  return key;
}
