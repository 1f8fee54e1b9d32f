import {
  fillsFrame,
  isPhoto,
  mayBeAnimated,
  MEDIA_PATH,
  variantName,
  type Encoding,
} from '#src/content/media/names.ts';
import type { Picture, Video } from '#src/content/snapshot.ts';
import { CENTRE, focusIn, type Size } from '#src/domain/crop.ts';

export interface ImageSource {
  src: string;
  srcset?: string;
  width: number;
  height: number;
  style?: string;
}

/** A `<source>` of a `<picture>`. */
export interface PhoneSource extends Partial<Size> {
  media: string;
  type?: string;
  srcset: string;
}

/** Where a picture is shown: its width in CSS pixels, and the ratio of the frame that a photograph fills. */
export interface Slot {
  width: number;
  ratio?: number | undefined;
}

/** The page's column on a phone 360 pixels wide. */
export const PHONE_COLUMN = 328;
/** What a card has room for on a phone, beside its words. */
export const PHONE_THUMBNAIL = { width: 100, ratio: 5 / 4 };

const PHONES = '(max-width:599px)';
/** With fewer of its own pixels than this to a CSS pixel, a picture needs the gentler compression. */
const DENSE = 1.5;

/** The address of a drawing, document, video or share card. */
export function mediaUrl(file: string): string {
  return MEDIA_PATH + file;
}

export function videoUrl(video: Video): string {
  return 'file' in video ? mediaUrl(video.file) : video.page;
}

function sizeIn(picture: Picture, { width, ratio }: Slot): Size {
  const frame = fillsFrame(picture) && ratio;
  return { width, height: Math.round(frame ? width / frame : (width * picture.height) / picture.width) };
}

/** A photo is never enlarged, so a small one has one address for every density. */
function addressIn(
  picture: Picture,
  { width, ratio }: Slot,
  density: 1 | 2,
  dense: Encoding = '2x.webp',
): string {
  const frame = fillsFrame(picture) && ratio;
  const widest = frame ? Math.min(picture.width, Math.ceil(picture.height * frame)) : picture.width;
  const size = Math.min(Math.round(width * density), widest);
  const crop = frame ? { height: Math.round(size / frame), focus: picture.focus ?? CENTRE } : undefined;
  const encoding = size >= DENSE * width ? dense : 'webp';
  return mediaUrl(variantName({ source: picture.file, size, crop, encoding }));
}

/**
 * A picture for a slot `width` CSS pixels wide. A photo becomes WebP at one and two times that. Given a
 * frame's `ratio`, it is cropped to that around its focal point. The build draws the variants whose
 * addresses it finds in what was rendered.
 */
export function imageSource(picture: Picture, width: number, ratio?: number): ImageSource {
  const { file, focus } = picture;
  const slot = { width, ratio };
  const size = sizeIn(picture, slot);
  if (!isPhoto(file)) return { src: mediaUrl(file), ...size };

  const [src, doubled] = [addressIn(picture, slot, 1), addressIn(picture, slot, 2)];
  // On a phone some frames have another shape, and the browser crops once more.
  const inCrop = fillsFrame(picture) && ratio && focus && focusIn(picture, size, focus);
  return {
    src,
    ...(doubled !== src && { srcset: `${doubled} 2x` }),
    ...size,
    ...(inCrop && { style: `object-position:${inCrop.x}% ${inCrop.y}%` }),
  };
}

/**
 * What a phone takes in place of the `<img>` that was made for `wide`. Every phone's screen is dense, so
 * one file serves them all. AVIF is a third lighter but slow to encode, so only a page's first picture has it.
 */
export function phoneSources(picture: Picture, wide: Slot, phone: Slot, isFirst = false): PhoneSource[] {
  if (!isPhoto(picture.file)) return [];
  const slot = { width: Math.min(phone.width, wide.width), ratio: phone.ratio ?? wide.ratio };
  const shared = { media: PHONES, ...(slot.ratio !== wide.ratio && sizeIn(picture, slot)) };
  const [avif, webp] = [addressIn(picture, slot, 2, '2x.avif'), addressIn(picture, slot, 2)];
  const hasAvif = isFirst && avif !== webp && !mayBeAnimated(picture.file);
  return [
    ...(hasAvif ? [{ ...shared, type: 'image/avif', srcset: avif }] : []),
    ...(webp === addressIn(picture, wide, 2) ? [] : [{ ...shared, srcset: webp }]),
  ];
}
