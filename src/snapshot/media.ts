import { hash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileTypeFromBuffer } from 'file-type';
import sharp from 'sharp';
import writeFileAtomic from 'write-file-atomic';
import { Problem } from '#src/content-files/problems.ts';
import type { Picture } from './schema.ts';

const RASTER_FORMATS: Record<string, string> = {
  jpeg: 'jpg',
  png: 'png',
  webp: 'webp',
  gif: 'gif',
  heif: 'avif',
};
const SHARE_CARD = { width: 1200, height: 630, margin: 45 };

/** A file that was cut short has a sound header: only decoding it shows the damage. */
async function wholeRaster(bytes: Uint8Array): Promise<Uint8Array> {
  await sharp(bytes).resize(8, 8, { fit: 'fill' }).raw().toBuffer();
  return bytes;
}

function nameFor(content: Uint8Array | string, extension: string): string {
  return `${hash('sha256', content).slice(0, 12)}.${extension}`;
}

/**
 * Collects one snapshot's files in a cache that all countries share. Files are named by their
 * source's hash, so each is processed once, and is judged by its bytes rather than its name.
 */
export class MediaCollector {
  readonly cacheFolder: string;
  readonly files = new Set<string>();

  constructor(cacheFolder: string) {
    this.cacheFolder = cacheFolder;
  }

  async picture(bytes: Uint8Array, source: string): Promise<Picture> {
    try {
      const { format, autoOrient: size } = await sharp(bytes).metadata();
      const extension = format === 'svg' ? 'svg' : RASTER_FORMATS[format];
      if (!extension) throw new Error(`Unsupported format ${format}`);

      // SVGO takes a third of a second to import, and only a new drawing needs it.
      const file = await this.#keep(nameFor(bytes, extension), async () =>
        format === 'svg' ? (await import('./inert-svg.ts')).inertSvg(bytes) : wholeRaster(bytes),
      );
      return { file, width: size.width, height: size.height };
    } catch (cause) {
      throw new Problem(`${source}: is not an SVG, PNG, JPEG, WebP, AVIF or GIF image, or is damaged`, {
        cause,
      });
    }
  }

  async attachment(bytes: Uint8Array, source: string, allowed: string[]): Promise<string> {
    const extension = (await fileTypeFromBuffer(bytes))?.ext ?? '';
    if (!allowed.includes(extension)) {
      throw new Problem(`${source}: is not a file of type ${allowed.join(' or ')}`);
    }
    return this.#keep(nameFor(bytes, extension), () => bytes);
  }

  /** The picture as social networks want it: a JPEG of their size, since none of them shows SVG. */
  async shareCard(picture: Picture, background: string): Promise<Picture> {
    const { width, height, margin } = SHARE_CARD;
    const file = await this.#keep(nameFor(`card ${picture.file} ${background}`, 'card.jpg'), async () => {
      const source = sharp(await readFile(join(this.cacheFolder, picture.file))).autoOrient();
      const framed = picture.file.endsWith('.svg')
        ? source
            .resize(width, height - 2 * margin, { fit: 'contain', background })
            .extend({ top: margin, bottom: margin, background })
        : source.resize(width, height);
      return framed.flatten({ background }).jpeg({ quality: 82 }).toBuffer();
    });
    return { file, width, height };
  }

  async #keep(file: string, produce: () => Uint8Array | Promise<Uint8Array | string>): Promise<string> {
    const path = join(this.cacheFolder, file);
    if (!existsSync(path)) {
      await mkdir(this.cacheFolder, { recursive: true });
      await writeFileAtomic(path, Buffer.from(await produce()));
    }
    this.files.add(file);
    return file;
  }
}
