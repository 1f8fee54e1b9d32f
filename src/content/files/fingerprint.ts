import { hash } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';

/** Every file under a folder, relative to it, in a stable order. */
export function filesUnder(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
    .sort();
}

/** Changes when any of these files, or any file in these folders, is saved, added or removed. */
export function fingerprintFiles(paths: string[]): string {
  const stamp = (path: string): string => {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isDirectory()) return `${path}:${stats?.size ?? ''}:${stats?.mtimeMs ?? ''}`;
    return readdirSync(path)
      .map((name) => stamp(path + sep + name))
      .join('\n');
  };
  return hash('sha256', paths.map(stamp).join('\n'));
}
