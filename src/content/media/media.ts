import { hash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { KyInstance } from 'ky';
import sharp from 'sharp';
import type { Face } from '#src/brand/font-faces.ts';
import { HEAVIEST } from '#src/brand/typefaces.ts';
import type { Focus } from '#src/domain/crop.ts';
import { memo } from '#src/domain/memo.ts';
import { UPLOADS } from '#src/domain/uploads.ts';
import { keepReading, lastReading } from '../remembered.ts';
import { mistakeAt, Problem, shownPath } from '../problems.ts';
import { MAX_RESPONSE_BYTES, requestFailed, shownAddress } from '../http.ts';
import { cutFont, measureFont } from './fonts.ts';
import { asPicture, extensionAmong, inertDrawing, isSeeThrough, wholeRaster } from './formats.ts';
import { mosaic, MOSAIC_SIZE } from './mosaic.ts';
import { fillsFrame } from './names.ts';
import { cropped, makeOnce } from './variants.ts';

/** A file on this machine, which only the content folder can name, or a web address. */
export type Location = string | URL;

/** What the school says of a picture. */
export interface Notes {
  alt?: string | undefined;
  focus?: Focus | undefined;
}

export interface Picture extends Notes {
  file: string;
  width: number;
  height: number;
  /** Its ground is transparent, so it stands whole in a frame, as a drawing does. */
  isCutOut?: true | undefined;
}

const taking = memo<Promise<{ file: string }>>();
const shown = (location: Location): string =>
  location instanceof URL ? shownAddress(location.href) : shownPath(location);

const MAX_REDIRECTS = 10;
export const SHARE_CARD = { width: 1200, height: 630, margin: 45 };

function nameFor(content: Uint8Array | string, extension: string): string {
  return `${hash('sha256', content).slice(0, 12)}.${extension}`;
}

/**
 * Takes pictures, videos, documents and fonts into a cache that all countries share. Files are named by
 * their source's hash, so each is processed once, and is judged by its bytes rather than its name.
 */
export class Media {
  readonly cacheFolder: string;
  readonly #http: KyInstance;
  readonly #notesOn: (location: Location) => Notes | undefined;
  readonly #fetchedFor: object;

  constructor(
    cacheFolder: string,
    http: KyInstance,
    notesOn: (location: Location) => Notes | undefined = () => undefined,
    fetchedFor: object = {},
  ) {
    this.#fetchedFor = fetchedFor;
    this.#notesOn = notesOn;
    this.cacheFolder = cacheFolder;
    this.#http = http;
  }

  async picture(location: Location): Promise<Picture> {
    const picture = await this.#once(location, 'picture', (bytes) =>
      asPicture(bytes, shown(location), async (extension, { autoOrient: { width, height }, hasAlpha }) => {
        const checked = extension === 'svg' ? inertDrawing : wholeRaster;
        const file = await this.#keep(nameFor(bytes, extension), () => checked(bytes));
        const isCutOut = extension !== 'svg' && hasAlpha && (await isSeeThrough(bytes));
        return { file, width, height, ...(isCutOut && { isCutOut }) };
      }),
    );
    return { ...picture, ...this.#notesOn(location) };
  }

  async attachment(location: Location, allowed: string[]): Promise<string> {
    const { file } = await this.#once(location, allowed.join(), async (bytes) => {
      const extension = await extensionAmong(allowed, bytes, shown(location));
      return { file: await this.#keep(nameFor(bytes, extension), () => bytes) };
    });
    return file;
  }

  /** Only the cut is kept, so the school's whole file is never served. */
  font(location: Location, heaviest = HEAVIEST): Promise<Face> {
    return this.#once(location, `font ${heaviest}`, async (bytes) => {
      await extensionAmong(UPLOADS.font.extensions, bytes, shown(location));
      try {
        const cut = await cutFont(bytes, heaviest);
        const measures = await measureFont(cut, heaviest);
        return { file: await this.#keep(nameFor(cut, 'woff2'), () => cut), ...measures };
      } catch (cause) {
        throw Object.assign(mistakeAt(shown(location), [], 'notFont'), { cause });
      }
    });
  }

  /** Stands in for the cover of the entry with this id. */
  async mosaic(id: number, tint: string): Promise<Picture> {
    const drawing = Buffer.from(mosaic(id, tint));
    return { file: await this.#keep(nameFor(drawing, 'svg'), () => drawing), ...MOSAIC_SIZE };
  }

  /** The picture as social networks want it: a JPEG of their size, since none of them shows SVG. */
  async shareCard(picture: Picture, background: string): Promise<Picture> {
    const { width, height, margin } = SHARE_CARD;
    const { focus, isCutOut, alt } = picture;
    const recipe = ['card', picture.file, background, isCutOut, focus?.x, focus?.y].join(' ').trim();
    const file = await this.#keep(nameFor(recipe, 'card.jpg'), async () => {
      const source = sharp(await this.read(picture)).autoOrient();
      const framed = !fillsFrame(picture)
        ? source
            .resize(width, height - 2 * margin, { fit: 'contain', background })
            .extend({ top: margin, bottom: margin, background })
        : await cropped(source, { width, height }, focus);
      return framed.flatten({ background }).jpeg({ quality: 82 }).toBuffer();
    });
    return { file, width, height, ...(alt && { alt }) };
  }

  read({ file }: Picture | Face): Promise<Buffer> {
    return readFile(join(this.cacheFolder, file));
  }

  /** A file of our own drawing, named by all that it is drawn from. */
  drawn(from: unknown, extension: string, draw: () => Promise<Uint8Array>): Promise<string> {
    return this.#keep(nameFor(JSON.stringify(from), extension), draw);
  }

  /** An address is fetched once, and a file is read again only when it has changed. */
  #once<Taken extends { file: string }>(
    location: Location,
    purpose: string,
    take: (bytes: Uint8Array) => Promise<Taken>,
  ): Promise<Taken> {
    const key = `${purpose} ${String(location)}`;
    return taking(location instanceof URL ? this.#fetchedFor : this, key, async () => {
      if (location instanceof URL) return take(await this.#download(location));
      const { size, mtimeMs, ctimeMs } = statSync(location);
      if (size > MAX_RESPONSE_BYTES) throw mistakeAt(shown(location), [], ['fileTooLarge', 50]);
      const signature = [size, mtimeMs, ctimeMs].join();
      const known = lastReading<Taken>(key, signature);
      if (known && existsSync(join(this.cacheFolder, known.file))) return known;
      return keepReading(key, signature, await take(await readFile(location)));
    }) as Promise<Taken>;
  }

  async #download({ protocol, href }: URL, hops = 0): Promise<Uint8Array> {
    if (!/^https?:$/.test(protocol)) throw new Problem(`"${href.slice(0, 40)}" is not a web address`);
    const options = { redirect: 'manual', throwHttpErrors: (status: number) => status >= 400 } as const;
    const reply = await this.#http.get(href, options).catch(requestFailed(href));
    if (reply.ok) return reply.bytes();
    // A public address must not lead on to a service of the server's own network, which has no certificate.
    const next = URL.parse(reply.headers.get('Location') ?? '', href);
    if (next && hops < MAX_REDIRECTS && (protocol === 'http:' || next.protocol === 'https:'))
      return this.#download(next, hops + 1);
    throw new Problem(`${shownAddress(href)}: redirects too often, or from https to http`);
  }

  async #keep(file: string, produce: () => Uint8Array | Promise<Uint8Array | string>): Promise<string> {
    await makeOnce(join(this.cacheFolder, file), produce);
    return file;
  }
}
