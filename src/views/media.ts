import { isPhoto, MEDIA_PATH, variantName } from '#src/content/media/names.ts';
import type { Picture, Video } from '#src/content/snapshot.ts';

export interface ImageSource {
  src: string;
  srcset?: string;
  width: number;
  height: number;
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
 * never enlarged. The build draws the variants whose addresses it finds in what was rendered.
 */
export function imageSource(picture: Picture, width: number): ImageSource {
  const size = { width, height: Math.round((width * picture.height) / picture.width) };
  if (!isPhoto(picture.file)) return { src: mediaUrl(picture.file), ...size };

  const at = (density: number): string =>
    mediaUrl(
      variantName({ source: picture.file, size: Math.min(Math.round(width * density), picture.width) }),
    );
  return { src: at(1), ...(picture.width > width && { srcset: `${at(1)} 1x, ${at(2)} 2x` }), ...size };
}
