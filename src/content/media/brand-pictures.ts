/** The icon and the share card that are drawn from a school's logo, or from its name. */
import { wcagContrast } from '#culori';
import sharp from 'sharp';
import type { Face } from '#src/brand/font-faces.ts';
import { isWide } from '#src/brand/logo.ts';
import type { Palette } from '#src/brand/palette.ts';
import { lettering, type Box } from './lettering.ts';
import { SHARE_CARD, type Media, type Picture } from './media.ts';

export interface Logo extends Picture {
  /** The only ground on which it can be seen. Most logos show on both. */
  needs?: 'light' | 'dark' | undefined;
}

interface Brand {
  name: string;
  logo: Logo | undefined;
  /** The boldest that it has. */
  face: Face;
  palette: Palette;
}

const ICON = { width: 144, height: 144 };
const SAMPLE_SIZE = 160;

/** Judged by its outline, where it meets the page. A logo with a background of its own has none. */
export async function groundNeededBy(logo: Picture, media: Media): Promise<Logo['needs']> {
  const { data, info } = await sharp(await media.read(logo))
    .resize(SAMPLE_SIZE, SAMPLE_SIZE, { fit: 'inside' })
    .toColourspace('srgb')
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const isClear = (at: number): boolean => (data[at + 3] ?? 255) < 128;
  const outline: string[] = [];
  for (let at = 0; at < data.length; at += 4) {
    if (!isClear(at) && [4, info.width * 4].some((step) => isClear(at - step) || isClear(at + step)))
      outline.push(`#${data.toString('hex', at, at + 3)}`);
  }
  const shareLostOn = (ground: string, ratio: number): number =>
    outline.filter((colour) => wcagContrast(colour, ground) < ratio).length / outline.length;
  if (shareLostOn('#FFF', 1.25) > 0.5) return 'dark';
  return shareLostOn('#222', 2.5) > 0.25 ? 'light' : undefined;
}

function rectangle({ x, y, width, height }: Box, radius: number, fill: string): string {
  return `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${radius}" fill="${fill}"/>`;
}

function svgOf({ width, height }: typeof ICON, ...parts: string[]): Buffer {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${parts.join('')}</svg>`);
}

/** The logo on a rounded plate of the ground that it needs. */
async function plated(
  logo: Logo,
  { palette }: Brand,
  plate: Box,
  margin: number,
  media: Media,
): Promise<string> {
  const [width, height] = [plate.width - 2 * margin, plate.height - 2 * margin];
  const png = await sharp(await media.read(logo), { autoOrient: true })
    .resize(width, height, { fit: 'contain', background: '#0000' })
    .png()
    .toBuffer();
  const place = `x="${plate.x + margin}" y="${plate.y + margin}" width="${width}" height="${height}"`;
  return (
    rectangle(plate, 30, logo.needs === 'dark' ? palette.ink : '#FFF') +
    `<image ${place} href="data:image/png;base64,${png.toString('base64')}"/>`
  );
}

async function written(
  text: string,
  { face, palette }: Brand,
  box: Box,
  largest: number,
  media: Media,
): Promise<string> {
  return `<g fill="${palette['on-button']}">${await lettering(text, await media.read(face), box, largest)}</g>`;
}

/** "Escola de Sabor" gives ES: a word in lower case counts only when it comes first. */
export function initialsOf(name: string): string {
  const [first = '', ...others] = name.normalize().match(/(?<=^|\s)[\p{L}\d]/gu) ?? [];
  return first.toUpperCase() + (others.find((letter) => /\p{Lu}/u.test(letter)) ?? '');
}

/** Undefined when the logo itself will do. A wide one would be a smudge, so it gives way to the initials. */
export async function iconOf(brand: Brand, media: Media): Promise<Picture | undefined> {
  const { logo, name, palette } = brand;
  const square = logo && !isWide(logo) ? logo : undefined;
  if (square && !square.needs) return undefined;

  const whole = { x: 0, y: 0, ...ICON };
  const file = await media.drawn(['icon', brand], square ? 'png' : 'svg', async () =>
    square
      ? sharp(svgOf(ICON, await plated(square, brand, whole, 14, media)))
          .png()
          .toBuffer()
      : svgOf(
          ICON,
          rectangle(whole, 30, palette.button),
          await written(initialsOf(name), brand, { ...whole, x: 18, width: 108 }, 108, media),
        ),
  );
  return { file, ...ICON };
}

/** What matters stays near the middle, since some networks crop a card to a square. */
export async function shareCardOf(brand: Brand, media: Media): Promise<Picture> {
  const { logo, name, palette } = brand;
  const { width, height } = SHARE_CARD;
  const centred = (y: number, boxWidth: number, boxHeight: number): Box => ({
    x: (width - boxWidth) / 2,
    y,
    width: boxWidth,
    height: boxHeight,
  });
  const parts = async (): Promise<string[]> => {
    if (!logo) return [await written(name, brand, centred(105, 900, 420), 140, media)];
    if (isWide(logo)) return [await plated(logo, brand, centred(175, 720, 280), 56, media)];
    return [
      await plated(logo, brand, centred(100, 260, 260), 32, media),
      await written(name, brand, centred(390, 960, 160), 84, media),
    ];
  };
  const file = await media.drawn(['card', brand], 'card.jpg', async () =>
    sharp(svgOf(SHARE_CARD, ...(await parts())))
      .flatten({ background: palette.button })
      .jpeg({ quality: 90, chromaSubsampling: '4:4:4' })
      .toBuffer(),
  );
  return { file, width, height };
}
