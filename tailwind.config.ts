import type { Config } from 'tailwindcss';

/**
 * The colours of a school that sets no `brandColor`. Primary, negative and error are too light for small
 * text (white on primary is 3.8:1). They are for shapes; buttons, links and messages take the `strong` shades.
 */
export const colours = {
  white: '#FFFFFF',
  ground: '#FBF7F1',
  sand: '#F3EADD',
  line: '#E4DACC',
  edge: '#8C7F74',
  muted: '#594D45',
  ink: '#231B17',
  accent: '#000000',
  primary: { DEFAULT: '#D36133', strong: '#A8431A', deep: '#873413', soft: '#FCE2D0', dark: '#90CAF9' },
  secondary: { DEFAULT: '#905DB4', strong: '#66388A', soft: '#E9DFF4' },
  negative: '#EB5757',
  error: { DEFAULT: '#FF1744', strong: '#B3122F', soft: '#FDE7EA' },
  leaf: { DEFAULT: '#2E7D62', strong: '#1F5C47', soft: '#D9EEE3' },
  sun: { DEFAULT: '#F4B63F', soft: '#FBEBC4' },
  sky: { soft: '#DCE9F8' },
};

/** These follow the brand: src/brand/palette.ts works them out, and each page sets them on its root. */
const BRANDED = `ground sand line edge muted ink primary primary-strong primary-deep primary-soft
  secondary-strong secondary-soft sun sky-soft wash button button-hover on-button`.split(/\s+/);

/** By the names that classes use: `primary`, `primary-strong`. */
export const namedColours = Object.fromEntries(
  Object.entries(colours).flatMap(([family, shades]) =>
    Object.entries(typeof shades === 'string' ? { DEFAULT: shades } : shades).map(
      ([shade, colour]) => [shade === 'DEFAULT' ? family : `${family}-${shade}`, colour] as const,
    ),
  ),
);

export default {
  theme: {
    screens: { sm: '600px', md: '768px', lg: '1024px', xl: '1280px' },
    fontFamily: { sans: 'var(--typeface)', mono: 'ui-monospace, monospace' },
    colors: {
      transparent: 'transparent',
      current: 'currentColor',
      ...namedColours,
      ...Object.fromEntries(BRANDED.map((name) => [name, `var(--${name})`])),
    },
    extend: {
      borderRadius: { card: '1.5rem', panel: 'clamp(1.5rem, 4vw, 2.5rem)' },
      fontSize: {
        display: [
          'clamp(2.375rem, 1.4rem + 4.2vw, 4.75rem)',
          { lineHeight: '1.02', letterSpacing: '-0.035em', fontWeight: '800' },
        ],
        title: [
          'clamp(2rem, 1.4rem + 2.6vw, 3.5rem)',
          { lineHeight: '1.06', letterSpacing: '-0.03em', fontWeight: '800' },
        ],
        heading: [
          'clamp(1.625rem, 1.25rem + 1.7vw, 2.625rem)',
          { lineHeight: '1.1', letterSpacing: '-0.025em', fontWeight: '800' },
        ],
        subheading: [
          'clamp(1.25rem, 1.15rem + 0.4vw, 1.5rem)',
          { lineHeight: '1.2', letterSpacing: '-0.015em', fontWeight: '700' },
        ],
        lead: ['clamp(1.0625rem, 1rem + 0.35vw, 1.25rem)', { lineHeight: '1.5' }],
      },
    },
  },
} satisfies Config;
