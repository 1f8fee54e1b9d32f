import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import type { Layout } from '../collection.ts';
import type { Country } from '../country.ts';
import type { Origin, Path } from '../fields/field.ts';
import { localise } from '../localise.ts';
import { fieldName, mistakeAt, Problem, shownPath, validate } from '../problems.ts';
import { readFields } from './read.ts';

const CLOCK_TICK_MS = 2000;

/** The content folder as one country reads it. Paths are relative to the folder. */
export class ContentFolder {
  readonly country: Country;
  readonly firstStart: Date;
  readonly #root: string;
  readonly #schoolName: string | undefined;
  readonly #reader: string;

  constructor(root: string, country: Country, firstStart: Date) {
    this.#root = root;
    this.country = country;
    this.firstStart = firstStart;
    const school = z.object({ name: z.string() });
    this.#schoolName = validate(this.shown('school.yaml'), school, this.read('school.yaml')).name;
    this.#reader = hash('sha256', JSON.stringify([country, firstStart, this.#schoolName]), 'base64url');
  }

  absolute(path: string): string {
    return join(this.#root, path);
  }

  shown(path: string): string {
    return shownPath(this.absolute(path));
  }

  has(path: string): boolean {
    return existsSync(this.absolute(path));
  }

  /** Differs whenever reading these files, or listing these folders, could give something else. */
  signatureOf(paths: string[]): string {
    const stats = paths.map((path) => statSync(this.absolute(path), { throwIfNoEntry: false }));
    // A disk's clock is coarse, so a file that was just saved may change again within the same tick.
    if (stats.some((each) => each && Date.now() - each.ctimeMs < CLOCK_TICK_MS)) return crypto.randomUUID();
    return [this.#reader, ...stats.map((each) => `${each?.ino} ${each?.size} ${each?.ctimeMs}`)].join();
  }

  /** The names of the files, or of the folders, in a folder that may be missing. */
  list(path: string, type: 'files' | 'folders'): string[] {
    if (!this.has(path)) return [];
    return readdirSync(this.absolute(path), { withFileTypes: true })
      .filter((entry) => entry.isDirectory() === (type === 'folders') && !entry.name.startsWith('.'))
      .map((entry) => entry.name)
      .sort();
  }

  read(path: string): unknown {
    return this.localised(readFields(this.absolute(path)));
  }

  localised(data: unknown): unknown {
    return localise(data, this.country, this.#schoolName);
  }

  /** The file that holds a field of an entry, and the way to the field in it. */
  fileOf(layout: Layout, key: string, path: Path): { file: string; path: Path } {
    if (layout.type === 'single') return { file: layout.path, path };
    if (layout.type === 'keyed') return { file: layout.path, path: [key, ...path] };
    const name = layout.words.some((word) => word === path[0]) ? `${this.country.locale}.md` : layout.file;
    return { file: `${layout.path}/${key}/${name}`, path };
  }

  originOf(layout: Layout, key: string): Origin {
    const where = (inEntry: Path): string => {
      const { file, path } = this.fileOf(layout, key, inEntry);
      return path.length ? `${this.shown(file)}: ${fieldName(path)}` : this.shown(file);
    };
    const locate: Origin['locate'] = (named, path) => {
      if (/^https?:/i.test(named) && URL.canParse(named)) return new URL(named);
      const beside = dirname(this.absolute(this.fileOf(layout, key, path).file));
      // A file that came from a Mac may have its accents decomposed.
      const file = [named, named.normalize('NFD')]
        .map((name) => resolve(beside, name.replaceAll('\\', '/')))
        .find((each) => statSync(each, { throwIfNoEntry: false })?.isFile());
      if (!file) throw mistakeAt(where(path), path, ['noSuchFile', named]);
      if (!realpathSync.native(file).startsWith(realpathSync.native(this.#root) + sep))
        throw mistakeAt(where(path), path, ['outsideFolder', named]);
      return file;
    };
    return { where, locate, isMarkdown: true };
  }
}

/** Recorded once, so that the sample's dates hold still across restarts and rebuilds. */
export function recordFirstStart(file: string): void {
  if (existsSync(file)) return;
  mkdirSync(dirname(file), { recursive: true });
  writeFileAtomic.sync(file, `${new Date().toISOString()}\n`);
}

export function readFirstStart(file: string): Date {
  recordFirstStart(file);
  const firstStart = new Date(readFileSync(file, 'utf8').trim());
  if (Number.isNaN(firstStart.getTime())) {
    throw new Problem(`${shownPath(file)}: is not a date; delete the file to count from now`);
  }
  return firstStart;
}
