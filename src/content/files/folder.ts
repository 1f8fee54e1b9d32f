import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { z } from 'zod';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import { uploadNamed } from '#src/domain/uploads.ts';
import type { Layout } from '../collection.ts';
import type { Country } from '../country.ts';
import type { Origin, Path } from '../fields/field.ts';
import { isAudienceKey, isRecord, localise, textsIn } from '../localise.ts';
import { fieldName, mistakeAt, Problem, shownPath, validate } from '../problems.ts';
import { readFields, readText } from './read.ts';

const CLOCK_TICK_MS = 2000;

/** Texts that stand in for files, by their absolute paths. Null stands for a file that is gone. */
export type Unsaved = Map<string, string | null>;

/** The content folder as one country reads it. Paths are relative to the folder. */
export class ContentFolder {
  readonly country: Country;
  readonly firstStart: Date;
  /** All the countries that read these files, whose values an edit must keep. */
  readers: readonly CountryCode[] = COUNTRY_CODES;
  readonly #root: string;
  readonly #schoolName: string | undefined;
  readonly #reader: string;
  readonly #unsaved: Unsaved;

  constructor(root: string, country: Country, firstStart: Date, unsaved: Unsaved = new Map()) {
    this.#unsaved = unsaved;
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
    const text = this.#unsaved.get(this.absolute(path));
    return text === undefined ? existsSync(this.absolute(path)) : text !== null;
  }

  text(path: string): string {
    return this.#unsaved.get(this.absolute(path)) ?? readText(this.absolute(path));
  }

  /** Only in memory, for all who read with the same unsaved texts. */
  change(path: string, text: string | null): void {
    if (text === null && !existsSync(this.absolute(path))) this.#unsaved.delete(this.absolute(path));
    else this.#unsaved.set(this.absolute(path), text);
  }

  /** Differs whenever reading these files, or listing these folders, could give something else. */
  signatureOf(paths: string[]): string {
    if (paths.some((path) => this.#unsaved.has(this.absolute(path)))) return crypto.randomUUID();
    const stats = paths.map((path) => statSync(this.absolute(path), { throwIfNoEntry: false }));
    // A disk's clock is coarse, so a file that was just saved may change again within the same tick.
    if (stats.some((each) => each && Date.now() - each.ctimeMs < CLOCK_TICK_MS)) return crypto.randomUUID();
    return [this.#reader, ...stats.map((each) => `${each?.ino} ${each?.size} ${each?.ctimeMs}`)].join();
  }

  /** The names of the files, or of the folders, in a folder that may be missing. */
  list(path: string, type: 'files' | 'folders'): string[] {
    const folder = join(this.absolute(path), sep);
    const names = new Set(
      (existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [])
        .filter((entry) => entry.isDirectory() === (type === 'folders') && !entry.name.startsWith('.'))
        .map((entry) => entry.name),
    );
    for (const [file, text] of this.#unsaved) {
      const [name, deeper] = file.startsWith(folder) ? file.slice(folder.length).split(sep) : [];
      if (!name || Boolean(deeper) !== (type === 'folders')) continue;
      if (text !== null) names.add(name);
      else if (!deeper) names.delete(name);
    }
    return [...names].sort();
  }

  /** A whole file, or the entry under one of its keys. */
  read(path: string, key?: string | number): unknown {
    const data = readFields(this.absolute(path), this.text(path));
    if (key === undefined) return this.localised(data);
    const entries = Object.keys(Object(data) as object).every(isAudienceKey) ? this.localised(data) : data;
    return isRecord(entries) && Object.hasOwn(entries, key) ? this.localised(entries[key]) : undefined;
  }

  /** Whether the file gives this field only for other countries or languages. Spanish is no fallback here. */
  lacksOwn(path: string, name: string): boolean {
    const own = [this.country.code, this.country.locale, name];
    const ways = textsIn(readFields(this.absolute(path), this.text(path)))
      .map((text) => text.path.map((step) => String(step).toLowerCase()))
      .filter((way) => String(way.filter((step) => !isAudienceKey(step))) === name);
    return ways.length > 0 && !ways.some((way) => way.every((step) => own.includes(step)));
  }

  localised(data: unknown): unknown {
    return localise(data, this.country, this.#schoolName);
  }

  /** The file that holds a field of an entry, and the way to the field in it. */
  fileOf(layout: Layout, key: string, path: Path): { file: string; path: Path } {
    if (layout.type === 'single') return { file: layout.path, path };
    if (layout.type === 'files') return { file: `${layout.path}/${key}.yaml`, path };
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

/** The file behind a link under /documents, which is in documents/ or was uploaded. */
export function documentFile(folder: ContentFolder, link = ''): { name: string; path: string } | undefined {
  const name = /^\/documents\/([^/]+)$/.exec(link)?.[1];
  if (!name) return undefined;
  const isUpload = uploadNamed(`/uploads/${name}`) && !folder.has(`documents/${name}`);
  return { name, path: `${isUpload ? 'uploads' : 'documents'}/${name}` };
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
