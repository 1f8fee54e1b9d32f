import { mkdirSync, readdirSync, rmdirSync, rmSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Collection } from '../collection.ts';
import type { StoredSettings } from '../collections/settings.ts';
import type { Country } from '../country.ts';
import { ContentFolder, readFirstStart, type Unsaved } from '../files/folder.ts';
import { refuseUnwritable } from '../files/writable.ts';
import type { FieldMistake } from '../problems.ts';
import { absenceOf } from './absence.ts';

/**
 * The content as all of a school's countries read it. Edits stay in memory until `save`, so a preview and
 * a check see exactly the files that publishing would write.
 */
export class WorkingCopy {
  readonly unsaved: Unsaved = new Map();
  readonly folders: ContentFolder[];
  readonly #root: string;
  /** What is wrong with a country's settings that only the server can tell, such as a key that it lacks. */
  hostMistakes: (next: StoredSettings) => FieldMistake[] = () => [];

  constructor(
    paths: { content: string; firstStart: string },
    countries: Country[],
    firstStart = readFirstStart(paths.firstStart),
  ) {
    this.#root = dirname(paths.content);
    this.folders = countries.map((each) => new ContentFolder(paths.content, each, firstStart, this.unsaved));
    for (const folder of this.folders) folder.readers = countries.map(({ code }) => code);
  }

  /** Of the countries that show the collection, and take it from the files. */
  foldersOf(collection: Collection): ContentFolder[] {
    return this.folders.filter(({ country }) => !absenceOf(collection, country));
  }

  /** Then an id that the files lack may be one of that CMS's. */
  get hasOutsideCms(): boolean {
    return this.folders.some(({ country }) => country.api.cms !== undefined);
  }

  refuseUnwritable(): void {
    for (const file of this.unsaved.keys()) refuseUnwritable(this.#root, file);
  }

  save(): void {
    this.refuseUnwritable();
    for (const [file, text] of this.unsaved) {
      mkdirSync(dirname(file), { recursive: true });
      if (text === null) rmSync(file, { force: true });
      else writeFileAtomic.sync(file, text);
      if (!readdirSync(dirname(file)).length) rmdirSync(dirname(file));
    }
    this.unsaved.clear();
  }
}
