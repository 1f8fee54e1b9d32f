import { createHash } from 'node:crypto';
import { existsSync, mkdtempSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { addDays } from 'date-fns';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { addMedia, mediaAt } from '#src/build/media.ts';
import { pruneMedia } from '#src/content/media/prune.ts';
import { fileToServe } from '#src/content/media/variants.ts';
import { imageSource, mediaUrl, phoneSources } from '#src/views/media.ts';
import { canvas } from '../support/pictures.ts';
import { createSmallSchool } from '../support/small-school.ts';

let school, br, mx;
const coverOf = (key) => br.snapshot.courses.find(({ cover }) => cover.file.endsWith(key)).cover;

async function built(site, addresses, earlier) {
  const to = mkdtempSync(join(school.folder, 'dist-'));
  await addMedia({ ...site, addresses, to, earlier });
  return to;
}
const filesOf = (dist, { file }) =>
  readdirSync(join(dist, '_astro')).filter((name) => name.startsWith(file.slice(0, 12)));

beforeAll(async () => {
  school = await createSmallSchool();
  const frames = await Promise.all(
    ['red', 'blue'].map((colour) => canvas(400, 200, colour).png().toBuffer()),
  );
  const covers = [
    // As a phone that was held upright saves it.
    ['data-analyst', 'jpg', canvas(1500, 1000).withMetadata({ orientation: 6 })],
    ['sql-for-analysis', 'gif', sharp(frames, { join: { animated: true } }).gif({ loop: 0 })],
    ['figma-basics', 'png', canvas(100, 17_000)],
  ];
  for (const [key, format, picture] of covers) {
    school.write(`content/courses/${key}/photo.${format}`, await picture.toFormat(format).toBuffer());
    school.set(`content/courses/${key}/course.yaml`, { cover: `photo.${format}` });
  }
  // Blue, with red in the last fifth of its width once it is upright.
  const red = await canvas(400, 240, 'red').png().toBuffer();
  const sideways = canvas(400, 1200, 'blue').composite([{ input: red, gravity: 'north' }]);
  school.write('content/images/Wide.webp', await sideways.withMetadata({ orientation: 6 }).webp().toBuffer());
  school.write('content/images/cut-out.png', await canvas(90, 40).ensureAlpha(0.5).png().toBuffer());
  school.set('content/courses/data-analyst/course.yaml', { detailImage: '../../images/Wide.webp' });
  school.set('content/courses/figma-basics/course.yaml', { detailImage: '../../images/cut-out.png' });
  school.edit('content/courses/data-analyst/pt-br.md', (text) => `${text}\n![](../../images/Wide.webp)`);
  school.set('content/school.yaml', { shareImage: 'images/Wide.webp' });
  school.set('content/pictures.yaml', {
    'images/Wide.webp': {
      focus: { x: 90, y: 50 },
      description: { 'pt-br': 'Um "farol"', 'es-mx': 'Un faro' },
    },
  });
  // A cache of its own, so that these tests see each variant being drawn.
  const paths = { ...school.workspace().paths, mediaCache: join(school.folder, 'variants') };
  br = { paths, code: 'br', snapshot: await school.snapshot('br') };
  mx = { paths, code: 'mx', snapshot: await school.snapshot('mx') };
}, 120_000);
afterAll(() => school[Symbol.asyncDispose]());

test.each([
  [2000, { src: '.320.webp', srcset: '.640.2x.webp 2x' }],
  [500, { src: '.320.webp', srcset: '.500.2x.webp 2x' }],
  [400, { src: '.320.webp', srcset: '.400.webp 2x' }],
  [200, { src: '.200.webp' }],
])('a photo %i pixels wide fills a slot of 320 without being enlarged', (width, addresses) => {
  const source = imageSource({ file: '0123456789ab.jpg', width, height: width / 2 }, 320);
  const shortened = JSON.stringify(source).replaceAll('/_astro/0123456789ab.jpg', '');
  expect(JSON.parse(shortened)).toEqual({ ...addresses, width: 320, height: 160 });
});

test('a detailed first picture gives up quality only if that fits it in one round trip', async () => {
  const folder = mkdtempSync(join(school.folder, 'grain-'));
  const source = join(folder, '0123456789ab.png');
  const grain = createHash('shake256', { outputLength: 600 * 600 }).digest();
  await sharp(grain, { raw: { width: 600, height: 600, channels: 1 } })
    .blur(1)
    .toFile(source);
  const weigh = async (width) => {
    const name = `0123456789ab.png.${width}.2x.avif`;
    const atUsualQuality = sharp(source)
      .resize(width)
      .avif({ quality: 45, effort: 3, chromaSubsampling: '4:2:0' });
    return {
      sent: statSync(await fileToServe({ sources: folder, cache: folder }, name)).size,
      usual: (await atUsualQuality.toBuffer()).length,
    };
  };

  const [light, heavier, heavy] = await Promise.all([150, 340, 600].map(weigh));
  expect(light.sent).toBe(light.usual);
  expect(heavier.usual).toBeGreaterThan(14_000);
  expect(heavier.sent).toBeLessThanOrEqual(14_000);
  expect(heavy.sent).toBe(heavy.usual);
});

test('a phone gets a crop of its own, and a page’s first picture as AVIF too, unless it may be animated', async () => {
  const sourcesOf = (format, isFirst) =>
    phoneSources(coverOf(format), { width: 300, ratio: 2 }, { width: 20, ratio: 1 }, isFirst);
  const drawn = await Promise.all(
    sourcesOf('jpg', true).map(async ({ srcset }) => sharp(await mediaAt(br, srcset)).metadata()),
  );
  expect(drawn).toMatchObject([
    { compression: 'av1', width: 40, height: 40 },
    { format: 'webp', width: 40, height: 40 },
  ]);
  expect(drawn.map(({ exif }) => exif)).toEqual([undefined, undefined]);
  for (const sources of [sourcesOf('jpg', false), sourcesOf('gif', true)])
    expect(sources).toMatchObject([{ srcset: expect.stringMatching(/\.webp$/), width: 20, height: 20 }]);
});

test('a build has only the sizes that it names, upright and without the camera’s notes', async () => {
  const { src } = imageSource(coverOf('jpg'), 320);
  const dist = await built(br, [src]);
  expect(filesOf(dist, coverOf('jpg'))).toEqual([basename(src)]);
  const { format, width, height, exif } = await sharp(join(dist, src)).metadata();
  expect({ format, width, height, exif }).toEqual({ format: 'webp', width: 320, height: 480 });
});

test('an animation keeps its frames, and a picture too tall for WebP is shrunk', async () => {
  const drawn = async (format) => sharp(await mediaAt(br, imageSource(coverOf(format), 100).src)).metadata();
  expect(await drawn('gif')).toMatchObject({ width: 100, height: 50, pages: 2, loop: 0 });
  expect(await drawn('png')).toMatchObject({ height: 16_383 });
});

const detailOf = ({ snapshot }, type) =>
  snapshot.courses.find(({ detailPicture }) => detailPicture?.file.endsWith(type)).detailPicture;
async function sideColours(file) {
  const pixels = await sharp(file).resize(9, 1, { fit: 'fill' }).removeAlpha().raw().toBuffer();
  return [0, 24].map((at) => (pixels[at] > pixels[at + 2] ? 'red' : 'blue'));
}

test('a photograph is cropped around its focal point, on pages and on its share card', async () => {
  const photo = detailOf(br, 'webp');
  const square = async (picture) => mediaAt(br, imageSource(picture, 100, 1).src);
  expect(await sharp(await square(photo)).metadata()).toMatchObject({ width: 100, height: 100 });
  expect(await sideColours(await square(photo))).toEqual(['blue', 'red']);
  expect(await sideColours(await square({ ...photo, focus: undefined }))).toEqual(['blue', 'blue']);
  expect(imageSource(photo, 100, 1).style).toBe('object-position:70% 50%');
  const card = await mediaAt(br, mediaUrl(br.snapshot.copy.school.shareImage.file));
  expect(await sideColours(card)).toEqual(['blue', 'red']);

  const animation = await mediaAt(br, imageSource(coverOf('gif'), 100, 1).src);
  expect(await sharp(animation).metadata()).toMatchObject({ width: 100, height: 100, pages: 2 });
  expect(imageSource(detailOf(br, 'png'), 90, 1)).toMatchObject({ width: 90, height: 40 });
});

test('a picture’s description goes wherever it is used, in each language', () => {
  expect([detailOf(br, 'webp').alt, detailOf(mx, 'webp').alt]).toEqual(['Um "farol"', 'Un faro']);
  expect(JSON.stringify(br.snapshot.courses)).toContain('alt=\\"Um &quot;farol&quot;\\"');
});

test('the cache drops only what is old and in no snapshot', async () => {
  const { mediaCache, snapshot } = br.paths;
  const used = await mediaAt(br, imageSource(coverOf('jpg'), 55).src);
  const unused = join(mediaCache, '0123456789ab.jpg.55.webp');
  writeFileSync(unused, 'x');
  const keptAfter = async (days) => {
    await pruneMedia(mediaCache, [snapshot('br'), snapshot('cl')], addDays(new Date(), days));
    return [used, unused].map((file) => existsSync(file));
  };
  expect([await keptAfter(29), await keptAfter(31)]).toEqual([
    [true, true],
    [true, false],
  ]);
});

test('a variant is drawn once for all countries, and linked from the last build', async () => {
  const { src } = imageSource(coverOf('jpg'), 77);
  const inode = (...steps) => statSync(join(...steps)).ino;
  const first = await built(br, [src]);
  const cached = inode(br.paths.mediaCache, basename(src));

  expect(readFileSync(join(await built(mx, [src]), src))).toEqual(readFileSync(join(first, src)));
  expect(inode(br.paths.mediaCache, basename(src))).toBe(cached);
  expect(inode(await built(br, [src], first), src)).toBe(inode(first, src));
  expect(filesOf(await built(br, [], first), coverOf('jpg'))).not.toContain(basename(src));
});

test('each file of the snapshot is in a build that shows none, with the icon and the documents', async () => {
  const dist = await built(br, []);
  const sources = join(br.paths.snapshot('br'), 'media');
  expect(readdirSync(sources).filter((file) => filesOf(dist, { file }).length !== 1)).toEqual([]);
  expect(filesOf(dist, coverOf('jpg'))).toEqual([expect.stringMatching(/\.webp$/)]);

  const icon = await sharp(join(dist, 'favicon.png')).metadata();
  expect(icon).toMatchObject({ format: 'png', width: 144, height: 144 });
  const [{ name, file }] = br.snapshot.documents;
  expect(readFileSync(join(dist, 'documents', name))).toEqual(readFileSync(join(sources, file)));
});

test('a text that only looks like the address of a picture adds nothing', async () => {
  const photo = mediaUrl(coverOf('jpg').file);
  const addresses = [
    photo,
    `${photo}.0.webp`,
    `${mediaUrl(br.snapshot.copy.school.logo.file)}.64.webp`,
    '/_astro/0123456789ab.jpg.320.webp',
    '/_astro/../snapshot.json',
  ];
  for (const address of addresses) expect(await mediaAt(br, address)).toBeUndefined();
  const listed = async (named) => readdirSync(await built(br, named), { recursive: true }).sort();
  expect(await listed(addresses)).toEqual(await listed([]));
});
