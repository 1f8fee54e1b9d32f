/** The cover of a course or an event that has no picture: six tiles in shades of its tint. */
import { clampChroma, formatHex, oklch } from '#culori';
import { mosaicTiles } from '#src/domain/mosaic.ts';

export const MOSAIC_SIZE = { width: 320, height: 200 };

export function mosaic(id: number, tint: string): string {
  const { h: hue = 0, c: chroma = 0 } = oklch(tint) ?? {};
  // A grey tint gets grey tiles.
  const strength = Math.min(1, chroma / 0.02);
  const shade = (l: number, c: number, turn: number): string =>
    formatHex(clampChroma({ mode: 'oklch', l, c: c * strength, h: hue + turn }, 'oklch'));
  const colours = [shade(0.69, 0.14, -16), '#fff', shade(0.42, 0.1, -24), shade(0.83, 0.11, -2)];
  const tiles = mosaicTiles(id, colours).map(
    ({ d, transform, colour }) => `<path transform="${transform}" fill="${colour}" d="${d}"/>`,
  );
  const { width, height } = MOSAIC_SIZE;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="-94 -69 352 220">${tiles.join('')}</svg>`;
}
