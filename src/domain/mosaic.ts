/** The pattern that stands where a school has given no picture: rows of three tiles. */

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
  ['quarter', 'ring', 'leaf', 'bowls', 'arch', 'star', 'leaf', 'bowls', 'quarter'],
  ['leaf', 'star', 'arch', 'disc', 'quarter', 'bowls'],
  ['ring', 'bowls', 'quarter', 'leaf', 'star', 'arch'],
  ['arch', 'leaf', 'disc', 'star', 'bowls', 'quarter'],
  ['bowls', 'quarter', 'star', 'arch', 'ring', 'leaf'],
];

/** From one tile's centre to the next. The first is at the origin. */
export const TILE_STEP = 82;

export interface Tile {
  d: string;
  transform: string;
  colour: string | undefined;
}

/** Two rows for any seed, and up to three for seed 0. */
export function mosaicTiles(seed: number, colours: string[], rows = 2): Tile[] {
  const layout = seed % LAYOUTS.length;
  return (LAYOUTS[layout] ?? []).slice(0, 3 * rows).map((shape, index) => ({
    d: SHAPES[shape],
    transform: `translate(${TILE_STEP * (index % 3)} ${TILE_STEP * Math.floor(index / 3)})rotate(${90 * ((index * layout) % 4)})`,
    colour: colours[(index + layout) % colours.length],
  }));
}
