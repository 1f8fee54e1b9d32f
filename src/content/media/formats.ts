/** Judges a file by its bytes, never by its name. `where` is what a message calls the file. */
import { fileTypeFromBuffer } from 'file-type';
import sharp, { type Metadata } from 'sharp';
import { mistakeAt, Problem } from '../problems.ts';

const EXTENSIONS: Record<string, string> = {
  svg: 'svg',
  jpeg: 'jpg',
  png: 'png',
  webp: 'webp',
  gif: 'gif',
  heif: 'avif',
};

/** Reads the header, and hands it to `take`. Whatever fails in there is a damaged picture. */
export async function asPicture<Taken>(
  bytes: Uint8Array,
  where: string,
  take: (extension: string, header: Metadata) => Promise<Taken>,
): Promise<Taken> {
  try {
    const header = await sharp(bytes, { limitInputPixels: false }).metadata();
    const extension = EXTENSIONS[header.format];
    if (!extension || header.compression === 'hevc') throw new Error(`Unsupported format ${header.format}`);
    return await take(extension, header);
  } catch (cause) {
    if (cause instanceof Problem) throw cause;
    const isHeic = /^image\/hei[cf]/.test((await fileTypeFromBuffer(bytes))?.mime ?? '');
    throw Object.assign(mistakeAt(where, [], isHeic ? 'heicPhoto' : 'notPicture'), { cause });
  }
}

/** A file that was cut short has a sound header: only decoding it shows the damage. */
export async function wholeRaster(bytes: Uint8Array): Promise<Uint8Array> {
  await sharp(bytes).resize(8, 8, { fit: 'fill' }).raw().toBuffer();
  return bytes;
}

/** Many programs save an alpha channel that hides nothing. */
export async function isSeeThrough(bytes: Uint8Array): Promise<boolean> {
  const alpha = await sharp(bytes).resize(32, 32, { fit: 'fill' }).extractChannel('alpha').raw().toBuffer();
  return alpha.some((opacity) => opacity < 200);
}

/** SVGO takes a third of a second to import, and only a new drawing needs it. */
export async function inertDrawing(bytes: Uint8Array): Promise<string> {
  return (await import('./inert-svg.ts')).inertSvg(bytes);
}

export async function extensionAmong(allowed: string[], bytes: Uint8Array, where: string): Promise<string> {
  const extension = (await fileTypeFromBuffer(bytes))?.ext ?? '';
  if (!allowed.includes(extension)) throw mistakeAt(where, [], ['notFileOfType', allowed.join(' or ')]);
  return extension;
}
