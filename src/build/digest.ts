import { hash } from 'node:crypto';

export function digestOf(value: unknown): string {
  return hash('sha256', JSON.stringify([value]), 'base64url');
}

const entryDigests = new WeakMap<object, string>();

/** The key of a page or a card. It refuses what JSON cannot see into, since a change there would go unnoticed. */
export function keyOf(data: unknown): string {
  const json = JSON.stringify([data], (name, value: unknown) => {
    if (typeof value !== 'function' && (typeof value !== 'object' || !value)) return value;
    if (typeof value === 'function' || Symbol.toStringTag in value)
      throw new Error(`"${name}" is not plain data`);
    if (!('id' in value)) return value;
    // An entry, such as a course's card, is on many pages.
    if (!entryDigests.has(value)) entryDigests.set(value, keyOf(Object.entries(value)));
    return entryDigests.get(value);
  });
  return hash('sha256', json, 'base64url');
}

/** The name of a release, and of each file in it. */
export function shortHash(content: Uint8Array | string): string {
  return hash('sha256', content).slice(0, 20);
}
