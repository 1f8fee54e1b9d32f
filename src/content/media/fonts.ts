/** Cuts a font down to what a page needs, and measures it. Its libraries load only for a new font. */
import type { Font } from 'fontkitten';
import { SAMPLE, type Face } from '#src/brand/font-faces.ts';

const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, index) => 32 + index));
/** Portuguese and Spanish, and the letters of the foreign names most met there. Any other comes from the fallback. */
const CHARACTERS = `${ASCII}\u00a0ÁÀÂÃÇÉÊÍÑÓÔÕÚÜáàâãäçéèêëíìïñóòôõöúùü¡¿ªº«»·°©®×–—‘’“”•…€−`;
/** Kerning, the countdown's even digits, and the shapes that change with the weight. */
const FEATURES = ['kern', 'tnum', 'rvrn'];
const REGULAR = 400;

/** At its heaviest, up to `weight`. */
export async function openFont(woff2: Uint8Array, weight: number): Promise<Font> {
  const [{ create }, { default: decompress }] = await Promise.all([
    import('fontkitten'),
    import('woff2-encoder/decompress'),
  ]);
  // fontkitten can open WOFF2, but can change the weight only of a TrueType file.
  const font = create(Buffer.from(await decompress(woff2))) as Font;
  return font.variationAxes.wght ? font.getVariation({ wght: weight }) : font;
}

/** WOFF2, with the weights from regular to `heaviest`. Any other axis is fixed at its default. */
export async function cutFont(bytes: Uint8Array, heaviest: number): Promise<Uint8Array> {
  const [{ create }, { default: subset }] = await Promise.all([import('fontkitten'), import('subset-font')]);
  const source = Buffer.from(bytes);
  const axes = Object.entries((create(source) as Font).variationAxes).flatMap(([name, axis]) => {
    if (!axis) return [];
    const within = (weight: number): number => Math.min(Math.max(weight, axis.min), axis.max);
    const weights = { min: within(REGULAR), default: within(REGULAR), max: within(heaviest) };
    return [[name, name === 'wght' ? weights : axis.default] as const];
  });
  const options = { keepFeatures: FEATURES, noHinting: true, variationAxes: Object.fromEntries(axes) };
  return subset(source, CHARACTERS, { ...options, targetFormat: 'woff2' });
}

export async function measureFont(woff2: Uint8Array, heaviest: number): Promise<Omit<Face, 'file'>> {
  const [regular, bold] = [await openFont(woff2, REGULAR), await openFont(woff2, heaviest)];
  if (!regular.hasGlyphForCodePoint('a'.charCodeAt(0))) throw new Error('It has no Latin letters');
  const inEms = (units: number): number => Math.round((1000 * units) / regular.unitsPerEm) / 1000;
  const widthIn = (font: Font): number =>
    inEms(font.glyphsForString(SAMPLE).reduce((sum, { advanceWidth }) => sum + advanceWidth, 0));
  return {
    isVariable: 'wght' in regular.variationAxes,
    width: widthIn(regular),
    boldWidth: widthIn(bold),
    ascent: inEms(regular.ascent),
    descent: inEms(Math.abs(regular.descent)),
  };
}
