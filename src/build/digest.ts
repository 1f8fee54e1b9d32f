import { hash } from 'node:crypto';

export function digestOf(value: unknown, replacer?: (key: string, value: unknown) => unknown): string {
  return hash('sha256', JSON.stringify([value], replacer), 'base64url');
}

/** The name of a release, and of each file in it. */
export function shortHash(content: Uint8Array | string): string {
  return hash('sha256', content).slice(0, 20);
}
