import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { bringUploads } from '#src/content/editing/uploads.ts';
import { packagePath } from '#src/settings/paths.ts';
import { ADMIN_TOKEN } from '../support/http.ts';
import { canvas, upload } from '../support/pictures.ts';
import { createSchool } from '../support/school.ts';

const school = await createSchool();
await school.start();
afterAll(() => school[Symbol.asyncDispose]());

const stored = (file) => readFileSync(school.file(`content${file}`));
const box = (type, ...parts) => {
  const bytes = Buffer.concat([Buffer.from(`0000${type}`), ...parts.map((part) => Buffer.from(part))]);
  bytes.writeUInt32BE(bytes.length);
  return bytes;
};

test.each(['jpeg', 'png', 'webp'])('a %s photo is kept upright, without where it was taken', async (type) => {
  const taken = await canvas(300, 200)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'S', GPSLatitude: '23/1 33/1 0/1' } })
    .toFormat(type)
    .toBuffer();
  expect((await sharp(taken).metadata()).exif).toBeDefined();
  const { width, height, exif } = await sharp(stored(await upload(school, taken))).metadata();
  expect({ width, height, exif }).toEqual({ width: 200, height: 300, exif: undefined });
});

test('a video loses its place, and nothing else moves', async () => {
  const movie = box('moov', box('mvhd', 'header'), box('udta', '-23.55-046.63/'));
  const video = Buffer.concat([box('ftyp', 'isom\0\0\0\0isom'), box('mdat', 'frames'), movie]);
  const kept = stored(await upload(school, video, 'aula.mp4', 'videos')).toString('latin1');
  expect(kept).toBe(video.toString('latin1').replace('udta-23.55-046.63/', `free${'\0'.repeat(14)}`));
});

test('the server names a file by its bytes, and keeps one of the same', async () => {
  const photo = await canvas(4000, 100, 'red').jpeg().toBuffer();
  const file = await upload(school, photo, '../../Turma de Março.html');
  expect(file).toMatch(/^\/uploads\/turma-de-marco-[\da-f]{10}\.jpg$/);
  expect((await sharp(stored(file)).metadata()).width).toBe(2560);
  expect(await upload(school, photo, 'outra.png')).toBe(file);
});

test('a drawing can run nothing', async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="alert(1)">
    <script>alert(2)</script><a href="javascript:alert(3)"><circle r="4"/></a></svg>`;
  const kept = String(stored(await upload(school, svg)));
  expect(kept).toContain('<circle');
  expect(kept).not.toContain('alert');
});

const jpeg = await canvas(900, 900).jpeg().toBuffer();
const drawing = (size, inside = '') =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}">${inside}</svg>`;

test.each([
  ['a page', 'pictures', '<html><script>alert(1)</script>', 'não é uma imagem'],
  ['an empty file', 'pictures', '', 'não é uma imagem'],
  ['half a photo', 'pictures', jpeg.subarray(0, jpeg.length / 2), 'corrompido'],
  ['an iPhone’s photo', 'pictures', box('ftyp', 'heic\0\0\0\0mif1heic'), 'HEIC'],
  ['too many pixels', 'pictures', drawing(20_000), '60 megapixels'],
  ['a heavy drawing', 'pictures', drawing(9, '<g/>'.repeat(270_000)), '1 MB'],
  ['a photo as a video', 'videos', jpeg, 'MP4 ou WEBM'],
  ['a photo as a document', 'documents', jpeg, 'PDF'],
])('%s is refused with its cause', async (_, place, body, cause) => {
  const reply = await school.admin('br', `/library/${place}?name=foto.jpg`, { body });
  expect([reply.status, reply.json().error.fields.file]).toEqual([422, expect.stringContaining(cause)]);
});

test('a file past the limit is refused before any of it is sent', async () => {
  const outgoing = request(`http://127.0.0.1:${school.port}/api/admin/library/pictures`, {
    method: 'POST',
    headers: { authorization: `Bearer ${ADMIN_TOKEN}`, 'content-length': 21 * 2 ** 20 },
  });
  outgoing.flushHeaders();
  const [reply] = await once(outgoing, 'response');
  expect([reply.statusCode, (await json(reply)).error.message]).toEqual([
    413,
    expect.stringContaining('20 MB'),
  ]);
  outgoing.destroy();
});

test('another server brings an upload into its own content, but not through a link that leaves it', async () => {
  const file = await upload(school, jpeg);
  const { uploads } = school.workspace().paths;
  const [other, linked, outside] = ['a', 'b', 'c'].map((name) => mkdtempSync(join(school.folder, name)));
  bringUploads({ uploads, content: other });
  expect(readFileSync(join(other, file))).toEqual(stored(file));
  expect(readdirSync(join(other, 'uploads'))).toEqual(readdirSync(uploads));

  symlinkSync(outside, join(linked, 'uploads'));
  expect(() => bringUploads({ uploads, content: linked })).toThrow('a link leads outside');
  expect(readdirSync(outside)).toEqual([]);
});

test('an upload leaves the bundled sample as it is, and is in the library all the same', async () => {
  await using trial = await createSchool({ COUNTRIES_DIR: packagePath('countries') });
  await trial.start();
  const file = await upload(trial, jpeg);
  expect((await trial.admin('br', `/library/thumbnail?file=${file}`)).status).toBe(200);
  expect(existsSync(packagePath('countries/content/uploads'))).toBe(false);
});
