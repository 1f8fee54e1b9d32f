/**
 * A file is named by the hash of its source, and a variant of a picture by that name and what to draw.
 * So a page can link a variant before it exists, and one name never stands for two pictures.
 */

/** The names that `Media` gives, wherever they stand in a text. */
export const MEDIA_FILES = /\b[\da-f]{12}(?:\.card)?\.(?:svg|jpg|png|webp|gif|avif|pdf|mp4|webm)\b/g;

/** Where the site serves media. All that is under it is cached for good. */
export const MEDIA_PATH = '/_astro/';

const PHOTO = /^[\da-f]{12}\.(?:jpg|png|webp|gif|avif)$/;
const VARIANT = /^([\da-f]{12}\.[a-z]+)\.(?:([1-9]\d{0,3})\.webp|icon\.png)$/;

export interface Variant {
  source: string;
  size: number | 'icon';
}

export function isMediaFile(name: string): boolean {
  return name.match(MEDIA_FILES)?.[0] === name;
}

/** A photo is served only as variants, since its original is large and may say where it was taken. */
export function isPhoto(file: string): boolean {
  return PHOTO.test(file);
}

export function variantName({ source, size }: Variant): string {
  return size === 'icon' ? `${source}.icon.png` : `${source}.${size}.webp`;
}

export function variantNamed(name: string): Variant | undefined {
  const [, source, width] = VARIANT.exec(name) ?? [];
  if (!source || (width && !isPhoto(source))) return undefined;
  return { source, size: width ? Number(width) : 'icon' };
}
