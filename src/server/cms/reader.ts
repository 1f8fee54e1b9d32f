import { z } from 'zod';
import { text, webAddress } from '#src/content-files/fields.ts';
import { fingerprintFiles } from '#src/content-files/fingerprint.ts';
import type { ContentFolder } from '#src/content-files/folder.ts';
import { keepReading, lastReading } from '#src/content-files/parsed.ts';

export const FILES_PATH = '/api/cms/files/';

/** Fields that name a file. Each gives the address at which the CMS serves it. */
export interface FileFields {
  file: z.ZodType<string, string>;
  fileOrAddress: z.ZodType<string, string>;
}

/** Reads content files and notes the media they name: only those are ever served. */
export class ContentReader {
  readonly folder: ContentFolder;
  /** The file on disk for each address. */
  readonly media = new Map<string, string>();

  constructor(folder: ContentFolder) {
    this.folder = folder;
  }

  read<Output>(path: string, schemaFor: (fields: FileFields) => z.ZodType<Output>): Promise<Output> {
    return this.folder.read(path, schemaFor(this.fieldsOf(path)));
  }

  /** For a file that a school may not have; it then reads as an empty one. */
  async readIfPresent<Output>(
    path: string,
    schemaFor: (fields: FileFields) => z.ZodType<Output>,
  ): Promise<Output> {
    return this.folder.has(path) ? this.read(path, schemaFor) : schemaFor(this.fieldsOf(path)).parse({});
  }

  /**
   * Gives what `read` last made of a folder, unless a file in it, a file that it names or the
   * `context` that it is read in has changed since.
   */
  async unlessUnchanged<Data>(
    path: string,
    context: string,
    read: (reader: ContentReader) => Promise<Data>,
  ): Promise<Data> {
    const { folder } = this;
    const key = `${folder.absolute(path)} ${folder.readAs} ${context}`;
    // Taken before the files are read, so that a save meanwhile shows next time.
    const own = fingerprintFiles([folder.absolute(path)]);
    const signatureWith = (media: string[]): string =>
      own + fingerprintFiles(media.map((file) => folder.absolute(file)));

    const readAgain = async (): Promise<{ result: Data; media: string[] }> => {
      const reader = new ContentReader(folder);
      const data = { result: await read(reader), media: [...reader.media.keys()] };
      return keepReading(key, { signature: signatureWith(data.media), data });
    };
    const known = lastReading<{ result: Data; media: string[] }>(key);
    const { result, media } =
      known && known.signature === signatureWith(known.data.media) ? known.data : await readAgain();
    for (const file of media) this.media.set(file, folder.absolute(file));
    return result;
  }

  fieldsOf(path: string): FileFields {
    const file = this.folder.fileField(path).transform((found) => {
      this.media.set(found, this.folder.absolute(found));
      return FILES_PATH + found.split('/').map(encodeURIComponent).join('/');
    });
    const fileOrAddress = text.transform((value, context) => {
      const result = (/^https?:/i.test(value) ? webAddress : file).safeParse(value);
      for (const { message } of result.error?.issues ?? []) context.addIssue(message);
      return result.data ?? z.NEVER;
    });
    return { file, fileOrAddress };
  }
}
