import { linkSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Gives files a second name in another folder. A build never writes into a file that it has linked. */
export function linkFiles(from: string, to: string, names: string[]): void {
  for (const folder of new Set(names.map(dirname))) mkdirSync(join(to, folder), { recursive: true });
  for (const name of names) linkSync(join(from, name), join(to, name));
}
