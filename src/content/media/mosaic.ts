/** The cover of a course or an event that has no picture: six tiles in shades of its tint. */
import { clampChroma, formatHex, oklch } from '#culori';

export const MOSAIC_SIZE = { width: 320, height: 200 };

/** Each fills a square of 80 around the origin. */
const SHAPES = {
  disc: 'M-40 0a40 40 0 1 1 80 0 40 40 0 1 1-80 0',
  ring: 'M-40 0a40 40 0 1 1 80 0 40 40 0 1 1-80 0m22 0a18 18 0 1 0 36 0 18 18 0 1 0-36 0',
  quarter: 'M-40 40v-80a80 80 0 0 1 80 80z',
  leaf: 'M-40 40V10a50 50 0 0 1 50-50h30v30a50 50 0 0 1-50 50z',
  arch: 'M-40 40V0a40 40 0 0 1 80 0v40z',
  bowls: 'M-40-40a40 40 0 0 0 80 0zM-40 0a40 40 0 0 0 80 0z',
  star: 'M0-40A40 40 0 0 0 40 0 40 40 0 0 0 0 40 40 40 0 0 0-40 0 40 40 0 0 0 0-40',
};

/** Few, so that a long catalogue shares its drawings and their share cards. */
const LAYOUTS: (keyof typeof SHAPES)[][] = [
  ['quarter', 'ring', 'leaf', 'bowls', 'arch', 'star'],
  ['leaf', 'star', 'arch', 'disc', 'quarter', 'bowls'],
  ['ring', 'bowls', 'quarter', 'leaf', 'star', 'arch'],
  ['arch', 'leaf', 'disc', 'star', 'bowls', 'quarter'],
  ['bowls', 'quarter', 'star', 'arch', 'ring', 'leaf'],
];

export function mosaic(id: number, tint: string): string {
  const { h: hue = 0, c: chroma = 0 } = oklch(tint) ?? {};
  // A grey tint gets grey tiles.
  const strength = Math.min(1, chroma / 0.02);
  const shade = (l: number, c: number, turn: number): string =>
    formatHex(clampChroma({ mode: 'oklch', l, c: c * strength, h: hue + turn }, 'oklch'));
  const colours = [shade(0.69, 0.14, -16), '#fff', shade(0.42, 0.1, -24), shade(0.83, 0.11, -2)];

  const layout = id % LAYOUTS.length;
  const tiles = (LAYOUTS[layout] ?? []).map((shape, index) => {
    const [x, y] = [78 + 82 * (index % 3), 59 + 82 * Math.floor(index / 3)];
    const [turn, fill] = [90 * ((index * layout) % 4), colours[(index + layout) % colours.length]];
    return `<path transform="translate(${x} ${y})rotate(${turn})" fill="${fill}" d="${SHAPES[shape]}"/>`;
  });
  const { width, height } = MOSAIC_SIZE;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">${tiles.join('')}</svg>`;
}
