/**
 * A file is named by the hash of its source, and a variant of a picture by that name and what to draw.
 * So a page can link a variant before it exists, and one name never stands for two pictures.
 */
import type { Focus } from '#src/domain/crop.ts';

/** The names that `Media` gives, wherever they stand in a text. */
export const MEDIA_FILES = /\b[\da-f]{12}(?:\.card)?\.(?:svg|jpg|png|webp|gif|avif|pdf|mp4|webm|woff2)\b/g;

/** Where the site serves media. All that is under it is cached for good. */
export const MEDIA_PATH = '/_astro/';

const PHOTO = /^[\da-f]{12}\.(?:jpg|png|webp|gif|avif)$/;
const VARIANT =
  /^([\da-f]{12}\.[a-z]+)\.(?:([1-9]\d{0,3})(?:x([1-9]\d{0,3})-(\d{1,3})-(\d{1,3}))?\.(webp|2x\.webp|2x\.avif)|(icon|logo)\.png)$/;

/** How a variant's name ends. `2x` is for a dense screen, whose small pixels hide a stronger compression. */
export type Encoding = 'webp' | '2x.webp' | '2x.avif';

export interface Variant {
  source: string;
  /** A width, or one of the PNGs for what shows neither SVG nor WebP. */
  size: number | 'icon' | 'logo';
  crop?: { height: number; focus: Focus } | undefined;
  encoding?: Encoding | undefined;
}

export function isMediaFile(name: string): boolean {
  return name.match(MEDIA_FILES)?.[0] === name;
}

/** A photo is served only as variants, since its original is large and may say where it was taken. */
export function isPhoto(file: string): boolean {
  return PHOTO.test(file);
}

/** A photograph is cropped to fill a frame, and a drawing stands whole in it. */
export function fillsFrame({ file, isCutOut }: { file: string; isCutOut?: boolean | undefined }): boolean {
  return isPhoto(file) && !isCutOut;
}

/** AVIF would keep only the first frame of these. */
export function mayBeAnimated(file: string): boolean {
  return /\.(?:gif|webp)$/.test(file);
}

export function variantName({ source, size, crop, encoding = 'webp' }: Variant): string {
  if (typeof size === 'string') return `${source}.${size}.png`;
  return `${source}.${size}${crop ? `x${crop.height}-${crop.focus.x}-${crop.focus.y}` : ''}.${encoding}`;
}

export function variantNamed(name: string): Variant | undefined {
  const [, source, width, height, x, y, encoding, png] = VARIANT.exec(name) ?? [];
  if (!source || (width && !isPhoto(source))) return undefined;
  const crop = height ? { height: Number(height), focus: { x: Number(x), y: Number(y) } } : undefined;
  const size = width ? Number(width) : png === 'logo' ? png : 'icon';
  return { source, size, crop, encoding: encoding as Encoding | undefined };
}
