/** Words as SVG outlines, so that a picture needs no font of the host's. */
import { HEAVIEST } from '#src/brand/typefaces.ts';
import { openFont } from './fonts.ts';

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const MOST_LINES = 3;
const LINE_HEIGHT = 1.15;

/** Breaks at spaces into `count` lines or fewer, of about one length. */
function wrapped(text: string, count: number): string[] {
  for (let length = Math.ceil(text.length / count); ; length++) {
    const lines = text.match(new RegExp(`\\S(?:.{0,${length}}(?= |$)|\\S*)`, 'g')) ?? [];
    if (lines.length <= count) return lines;
  }
}

/** Centred in the box, and as large as fits up to `largest` pixels. Letters that the typeface lacks are left out. */
export async function lettering(text: string, woff2: Uint8Array, box: Box, largest: number): Promise<string> {
  const font = await openFont(woff2, HEAVIEST);
  const known = [...text.normalize()].filter((letter) =>
    font.hasGlyphForCodePoint(letter.codePointAt(0) ?? 0),
  );
  const words = known.join('').replace(/\s+/g, ' ').trim();
  const widthOf = (line: string): number =>
    font.glyphsForString(line).reduce((sum, { advanceWidth }) => sum + advanceWidth, 0);
  const leading = font.unitsPerEm * LINE_HEIGHT;

  const { lines, scale } = Array.from({ length: MOST_LINES }, (_, index) => wrapped(words, index + 1))
    .map((lines) => ({
      lines,
      scale: Math.min(
        largest / font.unitsPerEm,
        box.width / Math.max(1, ...lines.map(widthOf)),
        box.height / (lines.length * leading),
      ),
    }))
    .reduce((best, other) => (other.scale > best.scale ? other : best));

  // A font's y axis points up.
  const paths = lines.flatMap((line, row) => {
    const y = ((lines.length - 1) / 2 - row) * leading - font.capHeight / 2;
    let end = -widthOf(line) / 2;
    return font.glyphsForString(line).map(({ path, advanceWidth }) => {
      end += advanceWidth;
      return `<path transform="translate(${end - advanceWidth} ${y})" d="${path.toSVG()}"/>`;
    });
  });
  const centre = `${box.x + box.width / 2} ${box.y + box.height / 2}`;
  return `<g transform="translate(${centre}) scale(${scale} ${-scale})">${paths.join('')}</g>`;
}
