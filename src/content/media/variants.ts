import { existsSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Sharp } from 'sharp';
import writeFileAtomic from 'write-file-atomic';
import { covering, type Focus, type Size } from '#src/domain/crop.ts';
import { ONE_ROUND_TRIP } from '#src/domain/network.ts';
import { messageOf, Problem } from '../problems.ts';
import { isMediaFile, isPhoto, variantNamed, type Encoding, type Variant } from './names.ts';

const PNG_FRAMES = {
  icon: { width: 144, height: 144, fit: 'contain', background: '#0000' },
  logo: { width: 600, height: 144, fit: 'inside' },
} as const;
const TALLEST_WEBP = 16_383;

/** Fine detail makes a photograph heavy, and also hides a lower quality. Below the last it would smear. */
const [AVIF_QUALITY, ...LOWER_QUALITIES] = [45, 40, 35];

/** A phone's first picture. It takes a lower quality only where that saves the visitor a round trip. */
async function firstPicture(picture: Sharp): Promise<Buffer> {
  // The next effort takes four times as long, and saves one per cent.
  const at = (quality: number): Promise<Buffer> =>
    picture.avif({ quality, effort: 3, chromaSubsampling: '4:2:0' }).toBuffer();
  const best = await at(AVIF_QUALITY);
  // The lowest quality saves under half.
  if (best.length <= ONE_ROUND_TRIP || best.length > 2 * ONE_ROUND_TRIP) return best;
  for (const quality of LOWER_QUALITIES) {
    const lighter = await at(quality);
    if (lighter.length <= ONE_ROUND_TRIP) return lighter;
  }
  return best;
}

const ENCODERS: Record<Encoding, (picture: Sharp) => Promise<Buffer>> = {
  webp: (picture) => picture.webp({ quality: 72 }).toBuffer(),
  '2x.webp': (picture) => picture.webp({ quality: 60 }).toBuffer(),
  '2x.avif': firstPicture,
};

export interface MediaFolders {
  /** The files of one snapshot. */
  sources: string;
  /** Shared by all countries and builds. */
  cache: string;
}

/** Writes in one step, so a file that is in the cache is whole. */
export async function makeOnce(
  path: string,
  make: () => Uint8Array | Promise<Uint8Array | string>,
): Promise<void> {
  if (existsSync(path)) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFileAtomic(path, Buffer.from(await make()));
}

export async function cropped(picture: Sharp, frame: Size, focus: Focus | undefined): Promise<Sharp> {
  const { autoOrient: size, pageHeight = size.height } = await picture.metadata();
  const { width, height, ...corner } = covering({ width: size.width, height: pageHeight }, frame, focus);
  return picture.resize(width, height, { fit: 'fill' }).extract({ ...corner, ...frame });
}

async function draw(path: string, { size, crop, encoding = 'webp' }: Variant): Promise<Uint8Array> {
  // Most builds draw nothing, and need not wait for it to load.
  const { default: sharp } = await import('sharp');
  const picture = sharp(await readFile(path), {
    autoOrient: true,
    animated: typeof size === 'number' && encoding !== '2x.avif',
    failOn: 'none',
  });
  const drawn =
    typeof size === 'string'
      ? picture.resize(PNG_FRAMES[size]).png({ palette: true }).toBuffer()
      : ENCODERS[encoding](
          crop
            ? await cropped(picture, { width: size, height: crop.height }, crop.focus)
            : picture.resize(size, TALLEST_WEBP, { fit: 'inside', withoutEnlargement: true }),
        );
  return drawn.catch((cause: unknown) => {
    throw new Problem(`${path}: cannot be resized: ${messageOf(cause)}`, { cause });
  });
}

/** The file to serve under a name, drawn now if it is a new variant. Undefined if the snapshot has none. */
export async function fileToServe(
  { sources, cache }: MediaFolders,
  name: string,
): Promise<string | undefined> {
  const variant = variantNamed(name);
  if (!variant && (!isMediaFile(name) || isPhoto(name))) return undefined;
  const source = join(sources, variant?.source ?? name);
  if (!existsSync(source)) return undefined;
  if (!variant) return source;

  const cached = join(cache, name);
  await makeOnce(cached, () => draw(source, variant));
  return cached;
}
