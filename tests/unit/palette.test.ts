import { differenceEuclidean, interpolate, oklch, wcagContrast } from 'culori';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isDark, paletteOf, readableTint, tintsOf } from '#src/brand/palette.ts';
import config, { namedColours } from '../../tailwind.config.ts';

const words = (text) => text.trim().split(/\s+/);
const LIGHT = 'white ground sand primary-soft secondary-soft sky-soft wash leaf-soft sun-soft error-soft';

/** What the styles draw on what. Text needs 4.5 to 1; a focus ring, a control's border and a chart need 3. */
const PAIRS = [
  [4.5, 'ink muted primary-deep primary-strong secondary-strong leaf-strong error-strong', LIGHT],
  [4.5, 'ink', 'line sun'],
  [4.5, 'white ground line sun', 'ink'],
  [4.5, 'white', 'muted secondary-strong primary-strong'],
  [4.5, 'on-button', 'button button-hover'],
  [3, 'edge', 'white ground sand'],
  [3, 'primary', 'white ground'],
].flatMap(([least, fronts, backs]) =>
  words(fronts).flatMap((front) => words(backs).map((back) => ({ least, front, back }))),
);

const EXTREMES = words(`#FFFFFF #FEFEFE #FFFDF5 #000000 #111 #777777 #767676 #949494 #959595 #CCCCCC
  #FFFF00 #FFD400 #00FFFF #00FF00 #FF0000 #0000FF #FF00FF #0B1F4B #F8C8DC`);
const anyColour = fc
  .tuple(...Array.from({ length: 3 }, () => fc.noBias(fc.integer({ min: 0, max: 255 }))))
  .map((channels) => `#${Buffer.from(channels).toString('hex').toUpperCase()}`);
const maybeColour = fc.option(anyColour, { nil: undefined, freq: 3 });

function holds(check) {
  const examples = [undefined, ...EXTREMES].flatMap((one) =>
    [undefined, ...EXTREMES].map((other) => [one, other, other ?? '#888']),
  );
  fc.assert(
    fc.property(maybeColour, maybeColour, anyColour, (brandColor, secondColor, tint) => {
      check({ ...namedColours, ...paletteOf({ brandColor, secondColor }) }, tint);
    }),
    { seed: 19, numRuns: 3000, examples },
  );
}

test('any one or two colours give a palette that meets AA', () => {
  holds((palette) => {
    const weak = PAIRS.filter(
      ({ least, front, back }) => wcagContrast(palette[front], palette[back]) < least,
    );
    expect(weak).toEqual([]);
    const placeholder = interpolate(['white', palette.muted])(0.8);
    expect(wcagContrast(placeholder, 'white')).toBeGreaterThanOrEqual(4.5);
  });
}, 60_000);

test('a button can be told from the page, and answers the pointer', () => {
  const distance = differenceEuclidean('oklab');
  holds(({ button, ground, 'button-hover': hover }) => {
    expect(distance(button, ground)).toBeGreaterThan(0.09);
    expect(distance(button, hover)).toBeGreaterThan(0.03);
  });
}, 60_000);

test('text can be read on any tint, under any brand', () => {
  holds((palette, tint) => {
    const least = (back, ...fronts) => Math.min(...fronts.map((front) => wcagContrast(palette[front], back)));
    const shown = readableTint(tint, palette);
    expect(least(shown, 'ink', 'muted', 'primary-deep')).toBeGreaterThanOrEqual(4.5);
    expect(least(shown, 'secondary-strong')).toBeGreaterThanOrEqual(3);
    if (isDark(tint, palette)) expect(least(tint, 'ground')).toBeGreaterThanOrEqual(4.5);
  });
}, 60_000);

test('a yellow school stays yellow, and a navy one has nothing warm', () => {
  const yellow = paletteOf({ brandColor: '#FFD400' });
  expect(yellow).toMatchObject({ button: '#FFD400', 'on-button': yellow.ink });

  const navy = paletteOf({ brandColor: '#0B1F4B' });
  expect(navy).toMatchObject({ button: '#0B1F4B', 'on-button': '#FFFFFF' });
  const hues = [...Object.values(navy), ...tintsOf({ brandColor: '#0B1F4B' })].flatMap(
    (colour) => oklch(colour).h ?? [],
  );
  expect(hues.filter((hue) => hue < 220 || hue > 290)).toEqual([]);
});

test('with no brand colour, the colours are those of tailwind.config.ts, and a pale tint is left alone', () => {
  const palette = paletteOf({});
  for (const name of Object.keys(palette).filter((each) => each in namedColours))
    expect(palette[name]).toBe(namedColours[name]);
  expect(palette).toMatchObject({ button: '#A8431A', 'button-hover': '#873413', wash: '#FBEBC4' });
  expect(readableTint('#DEDCF7', palette)).toBe('#DEDCF7');
});

test('the styles and the palette name the same variables', () => {
  const named = Object.values(config.theme.colors).flatMap(
    (value) => /^var\(--(.*)\)$/.exec(value)?.[1] ?? [],
  );
  expect([...named, 'rim', 'rim-on-dark'].sort()).toEqual(Object.keys(paletteOf({})).sort());
});
