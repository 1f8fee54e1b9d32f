import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { create } from 'fontkitten';
import sharp from 'sharp';
import subsetFont from 'subset-font';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { tintsOf } from '#src/brand/palette.ts';
import { fontFileOf, TYPEFACE_NAMES } from '#src/brand/typefaces.ts';
import { mediaAt } from '#src/build/media.ts';
import { initialsOf } from '#src/content/media/brand-pictures.ts';
import { letterheadFor, toMail } from '#src/server/mail/compose.ts';
import { packagePath } from '#src/settings/paths.ts';
import { typefaceView } from '#src/views/brand.ts';
import { squareLogo, wideLogo } from '../support/logos.ts';
import { createSmallSchool, editForTest, swap } from '../support/small-school.ts';

let school, plain;
beforeAll(async () => {
  school = await createSmallSchool();
  plain = school.read('content/school.yaml').replace(/^(name|logo|shareImage):.*\n/gm, '');
});
afterAll(() => school[Symbol.asyncDispose]());

async function branded(yaml, { logo, name = 'Sabor' } = {}) {
  if (logo) school.write('content/images/own', logo);
  school.write('content/school.yaml', `name: ${name}\n${logo ? 'logo: images/own\n' : ''}${yaml}\n${plain}`);
  const snapshot = await school.snapshot('br');
  const { paths, countries } = school.workspace();
  const letter = { kind: 'event.promoted', to: 'a@example.com', subject: '', opening: '', closing: '' };
  const action = { label: 'Abrir', url: 'https://example.com' };
  return {
    ...snapshot.copy.school,
    courses: snapshot.courses,
    served: (address) => mediaAt({ paths, code: 'br', snapshot }, address),
    card: join(paths.snapshot('br'), 'media', snapshot.copy.school.shareImage.file),
    mail: toMail(letterheadFor(countries.br, snapshot.copy.school), { ...letter, action }).payload.html,
  };
}

/** How much of a picture is about that colour. */
async function shareOf(file, colour) {
  const pixels = await sharp(file).flatten({ background: '#F0F' }).raw().toBuffer();
  const wanted = [...Buffer.from(colour.slice(1), 'hex')];
  let count = 0;
  for (let at = 0; at < pixels.length; at += 3)
    if (wanted.every((value, channel) => Math.abs(pixels[at + channel] - value) < 24)) count++;
  return (3 * count) / pixels.length;
}

test('with no logo, the icon and the share card are lettered on the colour, in each typeface', async () => {
  const inks = new Set();
  for (const typeface of TYPEFACE_NAMES) {
    const { served, card } = await branded(`brandColor: #0b1f4b\ntypeface: ${typeface.toLowerCase()}`);
    const icon = await served('/favicon.png');
    expect(await sharp(icon).metadata()).toMatchObject({ width: 144, height: 144 });
    expect(await shareOf(icon, '#0B1F4B')).toBeGreaterThan(0.7);
    expect(await shareOf(icon, '#FFFFFF')).toBeGreaterThan(0.05);
    expect(await sharp(card).metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 });
    expect(await shareOf(card, '#0B1F4B')).toBeGreaterThan(0.9);
    inks.add(await shareOf(card, '#FFFFFF'));
  }
  expect(inks.size).toBe(TYPEFACE_NAMES.length);
}, 60_000);

test('any name can be drawn, and stays text in a mail', async () => {
  expect(['Escola de Sabor', 'ágora', 'La Cocina del Mar', '🍰'].map(initialsOf)).toEqual([
    'ES',
    'Á',
    'LC',
    '',
  ]);
  const { mail } = await branded('', { name: `'<b>Pão & "Café"'`, logo: wideLogo('#111') });
  expect(mail).toContain('alt="&lt;b&gt;Pão &amp; &quot;Café&quot;"');
  for (const name of ['🍰', 'Instituto '.repeat(20)])
    expect(await shareOf((await branded('', { name })).card, '#A8431A')).toBeGreaterThan(0.7);
}, 60_000);

test('a wide logo is in the mail and on the card, and the icon is the initial', async () => {
  const { served, card, mail } = await branded('brandColor: #FFD400', { logo: wideLogo('#111') });
  expect(await shareOf(await served('/favicon.png'), '#FFD400')).toBeGreaterThan(0.7);
  expect(await shareOf(card, '#E4572E')).toBeGreaterThan(0.01);
  expect(await sharp(await served('/logo.png')).metadata()).toMatchObject({ format: 'png', width: 600 });
  expect(mail).toMatch(/<img src="http[^"]+\/logo.png" width="200" alt="Sabor">/);
  expect(mail).toContain('background:#FFD400');
  expect(mail).not.toMatch(/#A8431A|#FBF7F1/);
}, 60_000);

test('a logo that would be lost on the header or the footer says which ground it needs', async () => {
  const png = (svg) => sharp(Buffer.from(svg)).png().toBuffer();
  const jpeg = sharp(Buffer.from(squareLogo('#111')))
    .flatten({ background: '#FFF' })
    .toColourspace('b-w')
    .jpeg();
  for (const [logo, needs] of [
    [wideLogo('#111'), 'light'],
    [await png(squareLogo('#0B1F4B')), 'light'],
    [wideLogo('#FFF'), 'dark'],
    [squareLogo('#E4572E'), undefined],
    [await jpeg.toBuffer(), undefined],
    [school.read('content/images/logo.svg'), undefined],
  ])
    expect((await branded('', { logo })).logo.needs).toBe(needs);
}, 60_000);

test('a course with no tint takes a shade of the brand', async () => {
  editForTest(school, 'content/courses/data-analyst/course.yaml', swap(/^backgroundColor:.*\n/m, ''));
  const { courses } = await branded('brandColor: #0B1F4B');
  const { tint } = courses.find(({ slug }) => slug === 'analista-de-dados');
  expect(tintsOf({ brandColor: '#0B1F4B' })).toContain(tint);
});

test('a wrong colour or typeface is refused by name', async () => {
  await expect(branded('brandColor: amarelo\ntypeface: Arial')).rejects.toThrow(
    /brandColor: must be a colour[^]*typeface: .*Figtree/,
  );
});

const literata = readFileSync(new URL(import.meta.resolve(fontFileOf('Literata'))));
const staticLiterata = (wght, targetFormat, letters = 'Sabor ação¿ñð') =>
  subsetFont(literata, letters, { targetFormat, variationAxes: { wght } });

test('a school’s own regular and bold are served cut down, in place of the bundled typeface', async () => {
  school.write('content/regular.ttf', await staticLiterata(400, 'sfnt'));
  school.write('content/bold.woff', await staticLiterata(700, 'woff'));
  const brand = await branded('typefaceFile: regular.ttf\nboldTypefaceFile: bold.woff');
  const { css, addresses } = typefaceView(brand);
  expect(css).toContain(`url(${addresses[0]});font-weight:400 500`);
  expect(css).toContain(`url(${addresses[1]});font-weight:600 800`);
  expect(brand.bundledFace).toBeUndefined();
  for (const address of addresses) {
    const font = create(readFileSync(await brand.served(address)));
    const kept = [...'ã¿ñð'].filter((letter) => font.hasGlyphForCodePoint(letter.codePointAt(0)));
    expect([font.type, kept.join('')]).toEqual(['WOFF2', 'ã¿ñ']);
  }
});

test('the default typeface arrives in one round trip', async () => {
  const brand = await branded('');
  const [address] = typefaceView(brand).addresses;
  expect(readFileSync(await brand.served(address)).length).toBeLessThan(14_000);
});

test.each(TYPEFACE_NAMES)('%s is cut down, so it goes out under no reserved name', async (typeface) => {
  const brand = await branded(`typeface: ${typeface}`);
  const font = create(readFileSync(await brand.served(typefaceView(brand).addresses[0])));
  const notices = readFileSync(packagePath('public/font-licence.txt'), 'utf8');
  const [own] = readFileSync(new URL('../LICENSE', import.meta.resolve(fontFileOf(typeface))), 'utf8').split(
    '\n',
  );
  expect(notices).toContain(/^Copyright .*?\)/.exec(own)[0]);
  for (const [, reserved] of (notices + own + font.copyright).matchAll(/Reserved Font Name ["'](.+?)["']/g))
    expect([typeface, font.familyName, font.fullName].join()).not.toContain(reserved);
});

test('a font that is damaged, has no letters or is no font is refused by name', async () => {
  for (const [bytes, reason] of [
    [literata.subarray(0, 2000), 'is a damaged font'],
    [await staticLiterata(400, 'sfnt', '123'), 'has no Latin letters'],
    ['Prezados,', 'is not a file of type woff2'],
  ]) {
    school.write('content/mine.ttf', bytes);
    await expect(branded('typefaceFile: mine.ttf')).rejects.toThrow(new RegExp(`mine.ttf.*${reason}`));
  }
});
