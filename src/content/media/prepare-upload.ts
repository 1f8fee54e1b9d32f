/** Makes an upload fit to lie in git, which forgets nothing: no script, no place, and no needless size. */
import sharp, { type Metadata } from 'sharp';
import {
  MAX_DRAWING_MEGABYTES,
  MAX_MEGAPIXELS,
  MEGABYTE,
  UPLOADS,
  type FileKind,
} from '#src/domain/uploads.ts';
import { mistakeAt } from '../problems.ts';
import { asPicture, extensionAmong, inertDrawing, wholeRaster } from './formats.ts';

/** Twice the widest that a page shows. */
const WIDEST = 2560;
const WHERE = 'the upload';

interface Prepared {
  extension: string;
  content: Uint8Array | string;
}

/** Drawing it anew, upright, leaves behind all that the camera noted. */
async function redrawn(bytes: Uint8Array, { format, isPalette }: Metadata): Promise<Prepared> {
  const picture = sharp(bytes, { autoOrient: true, animated: format === 'webp' }).resize({
    width: WIDEST,
    withoutEnlargement: true,
  });
  if (format === 'jpeg') return { extension: 'jpg', content: await picture.jpeg({ quality: 88 }).toBuffer() };
  if (format === 'png')
    return { extension: 'png', content: await picture.png({ palette: isPalette }).toBuffer() };
  // AVIF too, which would take many seconds to write.
  return { extension: 'webp', content: await picture.webp({ quality: 88 }).toBuffer() };
}

function preparedPicture(bytes: Uint8Array): Promise<Prepared> {
  // Even a drawing's header takes reading all of it.
  const isMarkup = /^\s*(<|$)/.test(new TextDecoder().decode(bytes.subarray(0, 100)));
  if (isMarkup && bytes.length > MAX_DRAWING_MEGABYTES * MEGABYTE)
    throw mistakeAt(WHERE, [], ['fileTooLarge', MAX_DRAWING_MEGABYTES]);
  return asPicture(bytes, WHERE, async (extension, header) => {
    if (header.width * header.height * (header.pages ?? 1) > MAX_MEGAPIXELS * 1e6)
      throw mistakeAt(WHERE, [], ['tooManyPixels', MAX_MEGAPIXELS]);
    if (extension === 'gif') return { extension, content: await wholeRaster(bytes) };
    if (extension !== 'svg') return redrawn(bytes, header);
    return { extension, content: await inertDrawing(bytes) };
  });
}

/** A phone notes the place in an MP4's `udta` or `meta` box. As padding they keep every offset right. */
function blankNotes(boxes: Buffer, isInMovie = false): void {
  for (let start = 0, size; start + 8 <= boxes.length; start += size) {
    size = boxes.readUInt32BE(start);
    if (size === 1 && start + 16 <= boxes.length) size = Number(boxes.readBigUInt64BE(start + 8));
    if (size < 8) return;
    const box = boxes.subarray(start, start + size);
    const type = box.toString('latin1', 4, 8);
    if (type === 'moov' && !isInMovie) blankNotes(box.subarray(8), true);
    else if (type === 'udta' || type === 'meta') box.fill(0, 8).write('free', 4);
  }
}

export async function prepareUpload(kind: FileKind, bytes: Uint8Array): Promise<Prepared> {
  if (kind === 'picture') return preparedPicture(bytes);
  const extension = await extensionAmong(UPLOADS[kind].extensions, bytes, WHERE);
  const content = Buffer.from(bytes);
  if (extension === 'mp4') blankNotes(content);
  return { extension, content };
}
