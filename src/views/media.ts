import { fillsFrame, isPhoto, MEDIA_PATH, variantName } from '#src/content/media/names.ts';
import type { Picture, Video } from '#src/content/snapshot.ts';
import { CENTRE, focusIn } from '#src/domain/crop.ts';

export interface ImageSource {
  src: string;
  srcset?: string;
  width: number;
  height: number;
  style?: string;
}

/** The address of a drawing, document, video or share card. */
export function mediaUrl(file: string): string {
  return MEDIA_PATH + file;
}

export function videoUrl(video: Video): string {
  return 'file' in video ? mediaUrl(video.file) : video.page;
}

/**
 * A picture for a slot `width` CSS pixels wide. A photo becomes WebP at one and two times that, and is
 * never enlarged. Given a frame's `ratio`, it is cropped to that around its focal point. The build draws
 * the variants whose addresses it finds in what was rendered.
 */
export function imageSource(picture: Picture, width: number, ratio?: number): ImageSource {
  const { file, focus } = picture;
  const frame = fillsFrame(picture) ? ratio : undefined;
  const size = {
    width,
    height: Math.round(frame ? width / frame : (width * picture.height) / picture.width),
  };
  if (!isPhoto(file)) return { src: mediaUrl(file), ...size };

  const widest = frame ? Math.min(picture.width, Math.ceil(picture.height * frame)) : picture.width;
  const at = (density: number): string => {
    const drawn = Math.min(Math.round(width * density), widest);
    const crop = frame ? { height: Math.round(drawn / frame), focus: focus ?? CENTRE } : undefined;
    return mediaUrl(variantName({ source: file, size: drawn, crop }));
  };
  // On a phone some frames have another shape, and the browser crops once more.
  const inCrop = frame && focus && focusIn(picture, size, focus);
  return {
    src: at(1),
    ...(widest > width && { srcset: `${at(1)} 1x, ${at(2)} 2x` }),
    ...size,
    ...(inCrop && { style: `object-position:${inCrop.x}% ${inCrop.y}%` }),
  };
}
