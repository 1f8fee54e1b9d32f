/** Every colour of the site, from one or two. tests/unit/palette.test.ts lists the pairs that must contrast. */
import { clampChroma, differenceEuclidean, formatHex, oklch, wcagContrast } from '#culori';
import { colours } from '../../tailwind.config.ts';

export interface BrandColours {
  brandColor?: string | undefined;
  secondColor?: string | undefined;
}

/** What WCAG's AA asks of text, and of a focus ring or a control's border. */
const TEXT = 4.5;
const SHAPE = 3;
const WHITE = '#FFFFFF';
const NONE = '#0000';

/** What a snapshot stores for an entry with no tint of its own. Pages show the brand's sand for it. */
export const DEFAULT_TINT = '#F3EADD';

/** A page has each of them as a CSS variable of its name. */
const DEFAULT_PALETTE = {
  ground: colours.ground,
  sand: colours.sand,
  line: colours.line,
  edge: colours.edge,
  muted: colours.muted,
  ink: colours.ink,
  primary: colours.primary.DEFAULT,
  'primary-strong': colours.primary.strong,
  'primary-deep': colours.primary.deep,
  'primary-soft': colours.primary.soft,
  'secondary-strong': colours.secondary.strong,
  'secondary-soft': colours.secondary.soft,
  /** Headings and focus rings on ink. */
  sun: colours.sun.DEFAULT,
  'sky-soft': colours.sky.soft,
  wash: colours.sun.soft,
  button: colours.primary.strong,
  'button-hover': colours.primary.deep,
  'on-button': colours.white,
  /** A button has a rim only where it would melt into what is behind it. */
  rim: NONE,
  'rim-on-dark': NONE,
};

export type Palette = Record<keyof typeof DEFAULT_PALETTE, string>;

/** In OKLCH, whose lightness means the same at every hue. */
interface Tone {
  l: number;
  c: number;
  h: number;
}

function toneOf(colour: string): Tone {
  const { l = 0, c = 0, h = 0 } = oklch(colour) ?? {};
  return { l, c, h };
}

function hexOf(tone: Tone): string {
  return formatHex(clampChroma({ mode: 'oklch', ...tone }, 'oklch')).toUpperCase();
}

/** The tone at another lightness, no more colourful than `chroma`. */
function shade({ c, h }: Tone, l: number, chroma: number): string {
  return hexOf({ l, c: Math.min(c, chroma), h });
}

/** For a panel. A light colour goes paler and keeps more of itself, or yellow would be beige. */
function pale(tone: Tone, l: number, chroma: number): string {
  return tone.l > 0.8 && tone.c > 0.1 ? shade(tone, l + 0.03, chroma + 0.025) : shade(tone, l, chroma);
}

function standsOut(colour: string, ratio: number, others: string[]): boolean {
  return others.every((other) => wcagContrast(colour, other) >= ratio);
}

/** The colour itself if it stands out from all the others, or else its nearest shade that does. */
function moved(way: 'darker' | 'lighter', colour: string, ratio: number, others: string[]): string {
  const tone = toneOf(colour);
  const step = way === 'darker' ? -0.01 : 0.01;
  let found = colour;
  for (let l = tone.l + step; !standsOut(found, ratio, others) && l > 0 && l < 1; l += step)
    found = hexOf({ ...tone, l });
  return found;
}

function buttonsOf(
  colour: string,
  { ink, ground, strong }: Record<'ink' | 'ground' | 'strong', string>,
): Pick<Palette, 'button' | 'button-hover' | 'on-button' | 'rim' | 'rim-on-dark'> {
  const isNearWhite = differenceEuclidean('oklab')(colour, ground) < 0.1;
  // Darkened for white text, a yellow would be brown. It keeps its colour and takes dark text.
  if (!isNearWhite && wcagContrast(colour, WHITE) < SHAPE) {
    const tone = toneOf(colour);
    const hover = moved('lighter', hexOf({ ...tone, l: tone.l - 0.06 }), TEXT, [ink]);
    return { button: colour, 'button-hover': hover, 'on-button': ink, rim: '#0002', 'rim-on-dark': NONE };
  }
  const button = isNearWhite ? strong : moved('darker', colour, TEXT, [WHITE]);
  const tone = toneOf(button);
  return {
    button,
    'button-hover': hexOf({ ...tone, l: tone.l < 0.35 ? 0.42 : tone.l - 0.07 }),
    'on-button': WHITE,
    rim: NONE,
    'rim-on-dark': wcagContrast(button, ink) < 2.5 ? '#FFF9' : NONE,
  };
}

export function paletteOf({ brandColor, secondColor }: BrandColours): Palette {
  if (!brandColor && !secondColor) return DEFAULT_PALETTE;
  const colour = formatHex(brandColor ?? DEFAULT_PALETTE.primary)?.toUpperCase() ?? WHITE;
  const brand = toneOf(colour);
  const second = secondColor ? toneOf(secondColor) : brand;

  // A light colour's dark shades are muddy, so its text is nearer to grey.
  const cast = brand.l > 0.75 ? 0.008 : 0.025;
  const neutrals = {
    ground: shade(brand, 0.98, 0.007),
    sand: shade(brand, 0.945, 0.018),
    line: shade(brand, 0.895, 0.02),
    edge: shade(brand, 0.59, cast),
    muted: shade(brand, 0.41, cast),
    ink: shade(brand, 0.23, cast),
  };
  const softs = {
    'primary-soft': pale(brand, 0.92, 0.06),
    'secondary-soft': pale(second, 0.925, 0.05),
    'sky-soft': shade({ ...second, h: second.h - 25 }, 0.935, 0.035),
    wash: pale(brand, 0.94, 0.075),
  };
  const { ground, sand, ink } = neutrals;
  const fixedSofts = [colours.leaf.soft, colours.sun.soft, colours.error.soft];
  const grounds = [ground, sand, ...Object.values(softs), ...fixedSofts];
  // A pale colour with little hue has no shade worth the name, so it goes well past the least.
  const strongOf = (tone: Tone): string =>
    moved('darker', hexOf(tone.c < 0.05 ? { ...tone, l: Math.min(tone.l, 0.38) } : tone), TEXT, grounds);
  const strong = strongOf(brand);
  // On ink, the livelier of the two is the accent.
  const bright = second.c > 0.05 && (brand.c < 0.05 || second.l > brand.l) ? second : brand;

  return {
    ...neutrals,
    ...softs,
    primary: moved('darker', colour, SHAPE, [ground]),
    'primary-strong': strong,
    'primary-deep': shade(toneOf(strong), Math.min(toneOf(strong).l, 0.4), brand.c),
    'secondary-strong': strongOf(second),
    sun: shade(bright, Math.max(bright.l, 0.8), bright.c),
    ...buttonsOf(colour, { ink, ground, strong }),
  };
}

/** For entries with no background of their own: shades near the brand's colours, or the sample's pastels. */
export function tintsOf({ brandColor, secondColor }: BrandColours): string[] {
  if (!brandColor) return ['#FCE2D0', '#D9EEE3', '#E9DFF4', '#FBEBC4', '#DCE9F8', '#FBDFDF', '#E8EFCF'];
  const [brand, second] = [toneOf(brandColor), toneOf(secondColor ?? brandColor)];
  const turned = (tone: Tone, degrees: number): Tone => ({ ...tone, h: tone.h + degrees });
  return [brand, turned(second, -20), turned(brand, 15), second].map((tone) => pale(tone, 0.925, 0.045));
}

/** An entry's own background, as it is if the text on it can be read, or else a pale shade of it. */
export function readableTint(tint: string, palette: Palette): string {
  const isReadable =
    standsOut(tint, TEXT, [palette.muted, palette['primary-deep']]) &&
    standsOut(tint, SHAPE, [palette['secondary-strong']]);
  return isReadable ? tint : shade(toneOf(tint), 0.91, 0.06);
}

/** Whether it can stand in for ink behind light text. */
export function isDark(tint: string, { ground, sun }: Palette): boolean {
  return standsOut(tint, TEXT, [ground]) && standsOut(tint, SHAPE, [sun]);
}

/** For a `style` attribute, which the security policy allows with no hash. */
export function variablesOf(palette: Palette): Record<string, string> {
  return Object.fromEntries(Object.entries(palette).map(([name, colour]) => [`--${name}`, colour]));
}
