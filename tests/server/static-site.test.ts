import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { afterAll, expect, test } from 'vitest';
import { keptReleaseIds, Release } from '#src/server/site/release.ts';
import { PAGE_POLICY, publishFiles } from '../support/hand-made-site.ts';
import { createSchool } from '../support/school.ts';

const school = await createSchool();
afterAll(() => school[Symbol.asyncDispose]());

const PAGE = '<p>Programação</p>'.repeat(50);
const LONG_PAGE = Array.from({ length: 9000 }, (_, n) => `<p>Aula ${(n * n) % 9973}</p>`).join('');
const VIDEO = '0123456789'.repeat(110_000);
const NUMERIC = { status: 302, addsReferrer: true };

school.set('cl.yaml', { domain: 'cl.school.example' });
await publishFiles(school, 'cl', { 'index.html': 'Chile' });
await publishFiles(school, 'mx', { 'index.html': 'México', 'cursos.html': 'Cursos', '404.html': 'Ups' });
await publishFiles(
  school,
  'br',
  {
    'pt-br.html': 'Brasil',
    'pt-br/cursos.html': PAGE,
    'pt-br/longa.html': LONG_PAGE,
    'pt-br/cursos/programacao-e-desenvolvimento.html': 'Programação',
    'pt-br/offers.html': 'Oferta',
    'pt-br/offers/success.html': 'Paga',
    '404.html': 'Não encontrada',
    '_astro/app.1.js': 'app',
    '_astro/logo.1.svg': '<svg/>',
    '_astro/trailer.1.mp4': VIDEO,
    'documents/Política de uso.pdf': '%PDF-1.7',
  },
  [
    { from: '/pt-br/course-page/7', to: '/pt-br/course-page/ux', ...NUMERIC },
    { from: '/pt-br/course-page/8', to: 'https://landing.example/ação?a=1#form', ...NUMERIC },
    { from: '/pt-br/offers/:id', to: '/pt-br/offers', status: 200 },
    { from: '/pt-br/offers/:id/success', to: '/pt-br/offers/success', status: 200 },
  ],
);
await school.start();

const get = (path, headers, method) => school.send('br', path, { headers, method });

test.each([
  ['gzip, deflate, br, zstd', 'br', brotliDecompressSync],
  ['br;q=0, gzip;q=0.5', 'gzip', gunzipSync],
  ['identity', undefined, (bytes) => bytes],
])('Accept-Encoding "%s" gets %s', async (accepted, encoding, decode) => {
  const { headers, bytes } = await get('/pt-br/cursos', { 'accept-encoding': accepted });
  expect([headers['content-encoding'], headers.vary]).toEqual([encoding, 'Accept-Encoding']);
  expect(decode(bytes).toString()).toBe(PAGE);
});

test('a long page that has visitors is compressed again, and says the same', async () => {
  const visit = async () => (await get('/pt-br/longa', { 'accept-encoding': 'br' })).bytes;
  const first = await visit();
  await expect.poll(async () => (await visit()).length, { timeout: 20_000 }).toBeLessThan(first.length);
  expect(brotliDecompressSync(await visit()).toString()).toBe(LONG_PAGE);
});

test.each([
  ['/pt-br/cursos', 'text/html; charset=utf-8', 'no-cache'],
  ['/documents/Pol%C3%ADtica%20de%20uso.pdf', 'application/pdf', 'no-cache'],
  ['/_astro/app.1.js', 'text/javascript; charset=utf-8', 'public, max-age=31536000, immutable'],
  ['/_astro/trailer.1.mp4', 'video/mp4', 'public, max-age=31536000, immutable'],
])('%s has its type and caching, and answers HEAD and its ETag', async (path, type, caching) => {
  const { bytes, headers } = await get(path);
  const expected = { 'content-type': type, 'cache-control': caching, 'content-length': String(bytes.length) };
  expect(headers).toMatchObject(expected);
  expect(await get(path, {}, 'HEAD')).toMatchObject({ status: 200, text: '', headers: expected });
  expect(await get(path, { 'if-none-match': `"old", ${headers.etag}` })).toMatchObject({
    status: 304,
    text: '',
  });
  expect((await get(path, { 'if-none-match': '"old"' })).status).toBe(200);
});

test.each([
  [{ range: 'bytes=2-4' }, 206, 'bytes 2-4/1100000', '234'],
  [{ range: 'bytes=-2' }, 206, 'bytes 1099998-1099999/1100000', '89'],
  [{ range: 'bytes=1100000-' }, 416, 'bytes */1100000', ''],
  [{ range: 'nonsense' }, 200, undefined, VIDEO],
  [{ range: 'bytes=2-4', 'if-range': '"an-older-file"' }, 200, undefined, VIDEO],
])('a video asked for with %j answers %i', async (headers, status, range, text) => {
  const reply = await get('/_astro/trailer.1.mp4', headers);
  expect([reply.status, reply.headers['content-range'], reply.text === text]).toEqual([status, range, true]);
});

test.each([
  ['br', '/', '/pt-br'],
  ['br', '/cursos/?utm_source=a%20b&q=%C3%A7', '/pt-br/cursos?utm_source=a%20b&q=%C3%A7'],
  ['br', '/pt-br/?a=1', '/pt-br?a=1'],
  ['mx', '/cursos/?a=1', '/cursos?a=1'],
  ['mx', '//elsewhere.example/', '/elsewhere.example'],
  ['mx', '/%5Celsewhere.example/', '/%5Celsewhere.example'],
  ['mx', '/.//elsewhere.example/', '/elsewhere.example'],
])('in %s, %s moves to %s', async (country, path, location) => {
  expect(await school.send(country, path)).toMatchObject({ status: 301, headers: { location } });
});

test.each([
  ['/course-page/7?a=1', '', '/pt-br/course-page/ux?a=1'],
  [
    '/pt-br/course-page/7',
    'https://a.example/b?c',
    '/pt-br/course-page/ux?referrer=https%3A%2F%2Fa.example%2Fb',
  ],
  [
    '/pt-br/course-page/7',
    'android-app://mail/',
    '/pt-br/course-page/ux?referrer=android-app%3A%2F%2Fmail%2F',
  ],
  ['/pt-br/course-page/8?b=2', '', 'https://landing.example/a%C3%A7%C3%A3o?a=1&b=2#form'],
])('%s from "%s" leads to %s', async (path, referer, location) => {
  expect(await get(path, { referer })).toMatchObject({ status: 302, headers: { location } });
});

test.each([
  '/nada',
  '/404',
  '/pt-br/cursos',
  '/course-page/9',
  '/_astro/gone.js',
  '/vereda-manifest.json',
  '/../current.json',
  '/_astro/..%2f..%2f..%2fvereda.sqlite',
  '/%00%zz',
  '/constructor',
])('%s in Mexico is a true 404', async (path) => {
  const reply = await school.send('mx', path);
  expect(reply).toMatchObject({ status: 404, text: 'Ups', headers: { 'cache-control': 'no-cache' } });
});

const ID = 'Zk3_aB9-Qw7xLm2PvT0cYh_-';
const DIRECTION = '/pt-br/cursos/programacao-e-desenvolvimento';

test.each([
  ['/Cursos', '/pt-br/cursos'],
  ['/PT-BR/CURSOS/', '/pt-br/cursos'],
  ['/pt-br/cursos).', '/pt-br/cursos'],
  ['/pt-br/cursos%20%E2%80%8B', '/pt-br/cursos'],
  ['/pt-br/cursos%3E,', '/pt-br/cursos'],
  ['/pt-br/cur%0D%0Asos.html', '/pt-br/cursos'],
  ['/.', '/pt-br'],
  ['/!', '/pt-br'],
  ['/Cursos/Programacao-E-Desenvolvimento', DIRECTION],
  [encodeURI('/cursos/programação e desenvolvimento'), DIRECTION],
  [encodeURI('/cursos/programacao–e-desenvol vimento'), DIRECTION],
  ['/documents/Pol%C3%ADtica%20de%20uso.pdf.', '/documents/Pol%C3%ADtica%20de%20uso.pdf'],
  [`/pt-br/offers/${ID}.`, `/pt-br/offers/${ID}`],
  [`/Offers/${ID}/Success`, `/pt-br/offers/${ID}/success`],
  ['/pt-br/cursos&utm_source=Mail', '/pt-br/cursos?utm_source=Mail'],
  ['/cursos%3Futm_source%3DMail%26utm_term%3Da%20b', '/pt-br/cursos?utm_source=Mail&utm_term=a%20b'],
  ['/Cursos?UTM_Campaign=Natal&amp;GCLID=aB_-', '/pt-br/cursos?utm_campaign=Natal&gclid=aB_-'],
  [`/pt-br/offers/${ID}?part=1&amp;amp;x=Y).`, `/pt-br/offers/${ID}?part=1&x=Y`],
])('%s, as it was mangled, ends at %s', async (path, meant) => {
  let reply = await get(path);
  for (let hops = 0; reply.status === 301 && hops < 2; hops++)
    reply = await get((path = reply.headers.location));
  expect([reply.status, path]).toEqual([200, meant]);
});

test('a mangled tag reaches the cookie that a form without scripts reads', async () => {
  const { headers } = await get((await get('/pt-br?UTM_Campaign=natal.')).headers.location);
  expect(headers['set-cookie'][0]).toContain('campaign=utm_campaign%3Dnatal;');
});

test('a campaign’s link that is only fetched ahead is declined, and leaves no cookie', async () => {
  const { status, headers } = await get('/pt-br?utm_campaign=natal', { 'sec-purpose': 'prefetch' });
  expect([status, headers['set-cookie']]).toEqual([503, undefined]);
});

test('a backslash, which browsers read as a slash, leads nowhere', async () => {
  expect((await school.send('mx', '/\\elsewhere.example/')).status).toBe(400);
});

test('pages take no POST', async () => {
  expect(await get('/pt-br', {}, 'POST')).toMatchObject({ status: 405, headers: { allow: 'GET, HEAD' } });
});

test.each([
  ['/pt-br', PAGE_POLICY],
  ['/nada', PAGE_POLICY],
  ['/_astro/logo.1.svg', "default-src 'none'"],
  ['/api/nothing', "default-src 'none'"],
])('%s has the security headers', async (path, policy) => {
  expect((await get(path)).headers).toMatchObject({
    'content-security-policy': expect.stringContaining(policy),
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'strict-origin-when-cross-origin',
  });
});

test.each([
  ['cl.localhost', 'Chile'],
  ['CL.School.example.:443', 'Chile'],
  ['cl.other.example', 'México'],
  ['127.0.0.1', 'México'],
])('the host %s gets %s', async (host, text) => {
  expect((await get('/', { host })).text).toBe(text);
});

test('the last ten releases’ hashed files stay served, and older ones leave the disk', async () => {
  for (let n = 1; n <= 11; n++) {
    await publishFiles(school, 'pe', {
      'index.html': `home ${n}`,
      [`p${n}.html`]: 'page',
      [`_astro/${n}.png`]: `${n}`,
    });
  }
  await expect.poll(async () => (await school.send('pe', '/')).text, { timeout: 10_000 }).toBe('home 11');

  const replies = ['/_astro/1.png', '/_astro/2.png', '/p10', '/p11'].map((path) => school.send('pe', path));
  expect((await Promise.all(replies)).map(({ status }) => status)).toEqual([404, 200, 404, 200]);
  // Ten home pages and the shared page in three encodings each, and ten images.
  expect(readdirSync(join(school.workspace().paths.releases('pe'), 'files'))).toHaveLength(11 * 3 + 10);
});

test('a page that cannot be read gets the error page, and English when that fails too', async () => {
  await publishFiles(school, 'pe', { 'index.html': 'Perú', 'error.html': 'Algo salió mal' });
  await publishFiles(school, 'co', { 'index.html': 'Colombia', 'error.html': 'Algo salió muy mal' });
  for (const [country, paths] of [
    ['pe', ['/']],
    ['co', ['/', '/error']],
  ]) {
    const folder = school.workspace().paths.releases(country);
    const release = new Release(folder, keptReleaseIds(folder)[0], []);
    for (const path of paths) rmSync(release.pathOnDisk(release.files.get(path)));
  }
  await expect.poll(() => school.send('pe', '/')).toMatchObject({ status: 500, text: 'Algo salió mal' });
  await expect
    .poll(() => school.send('co', '/'))
    .toMatchObject({ status: 500, text: expect.stringMatching(/^An error occurred/) });
});
