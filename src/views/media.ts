import type { ImageMetadata } from 'astro';
import { getImage } from 'astro:assets';
import type { Picture, Video } from '#src/content/snapshot.ts';
import { found } from './site.ts';

function byFileName<Value>(modules: Record<string, Value>): Map<string, Value> {
  return new Map(
    Object.entries(modules).map(([path, value]) => [path.slice(path.lastIndexOf('/') + 1), value]),
  );
}

const photos = byFileName(
  import.meta.glob<ImageMetadata>(['@snapshot/media/*.{jpg,png,webp,avif,gif}', '!**/*.card.jpg'], {
    eager: true,
    import: 'default',
  }),
);
const servedAsIs = byFileName(
  import.meta.glob<string>('@snapshot/media/*.{svg,pdf,mp4,webm,card.jpg}', {
    eager: true,
    import: 'default',
    query: '?url&no-inline',
  }),
);

/** The hashed address of a drawing, document, video or share card. */
export function mediaUrl(file: string): string {
  return found(servedAsIs.get(file), `file ${file}`);
}

export function videoUrl(video: Video): string {
  return 'file' in video ? mediaUrl(video.file) : video.page;
}

export interface ImageSource {
  src: string;
  srcset?: string;
  width: number;
  height: number;
}

function sizeIn({ width, height }: Picture, slotWidth: number): Pick<ImageSource, 'width' | 'height'> {
  return { width: slotWidth, height: Math.round((slotWidth * height) / width) };
}

function sourceAsIs(picture: Picture, width: number): ImageSource {
  return { src: mediaUrl(picture.file), ...sizeIn(picture, width) };
}

/** Undefined for a photo, whose sizes Astro has to name. */
export function drawingSource(picture: Picture, width: number): ImageSource | undefined {
  return photos.has(picture.file) ? undefined : sourceAsIs(picture, width);
}

/** A picture for a slot `width` CSS pixels wide. Photos become WebP, at one and two times that. */
export async function imageSource(picture: Picture, width: number): Promise<ImageSource> {
  const photo = photos.get(picture.file);
  if (!photo) return sourceAsIs(picture, width);

  const { src, srcSet } = await getImage({
    src: photo,
    width,
    densities: [1, 2],
    format: 'webp',
    quality: 72,
  });
  return { src, srcset: srcSet.attribute, ...sizeIn(picture, width) };
}
