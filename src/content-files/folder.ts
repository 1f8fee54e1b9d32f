import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { z } from 'zod';
import { text } from './fields.ts';
import { localise, type Audience } from './localise.ts';
import { validate } from './problems.ts';
import { readFields, shownPath } from './read.ts';

/** The content folder as one country reads it. Paths are relative to the folder. */
export class ContentFolder {
  readonly #root: string;
  readonly #audience: Audience;
  #schoolName: string | undefined;

  private constructor(root: string, audience: Audience) {
    this.#root = root;
    this.#audience = audience;
  }

  static async open(root: string, audience: Audience): Promise<ContentFolder> {
    const folder = new ContentFolder(root, audience);
    folder.#schoolName = (await folder.read('school.yaml', z.object({ name: text }))).name;
    return folder;
  }

  /** All that a file's text depends on, besides the file. */
  get readAs(): string {
    return `${this.#audience.code} ${this.#audience.locale} ${this.#schoolName}`;
  }

  absolute(path: string): string {
    return join(this.#root, path);
  }

  shown(path: string): string {
    return shownPath(this.absolute(path));
  }

  has(path: string): boolean {
    return statSync(this.absolute(path), { throwIfNoEntry: false }) !== undefined;
  }

  names(path: string): string[] {
    return readdirSync(this.absolute(path));
  }

  subfolders(path: string): string[] {
    if (!this.has(path)) return [];
    return readdirSync(this.absolute(path), { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith('.'))
      .map((entry) => entry.name)
      .sort();
  }

  async read<Output>(path: string, schema: z.ZodType<Output>, { awaits = false } = {}): Promise<Output> {
    const file = this.absolute(path);
    const data = readFields(file);
    return validate(shownPath(file), schema, localise(data, this.#audience, this.#schoolName), { awaits });
  }

  /** A field of the file at `path` that names another file; it gives that file's path. */
  fileField(path: string): z.ZodType<string, string> {
    return text.transform((named, context) => {
      const locate = (name: string): string =>
        resolve(dirname(this.absolute(path)), name.replaceAll('\\', '/'));
      // A file that came from a Mac may have its accents decomposed.
      const file = [named, named.normalize('NFD')].map(locate).find(existsSync) ?? locate(named);
      if (!statSync(file, { throwIfNoEntry: false })?.isFile()) {
        context.addIssue(`there is no file "${named}"`);
      } else if (!realpathSync.native(file).startsWith(realpathSync.native(this.#root) + sep)) {
        context.addIssue(`"${named}" is outside the content folder`);
      }
      return relative(this.#root, file).replaceAll(sep, '/');
    });
  }
}
