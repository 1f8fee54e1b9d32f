import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import { on, outsideCms, withFields } from '../support/outside-cms.ts';
import { createSmallSchool, editForTest } from '../support/small-school.ts';

const school = await createSmallSchool();
school.edit(
  'content/courses/figma-basics/pt-br.md',
  (text) =>
    `${text}\n[Ver](#aula) ![Capa](cover.svg)\n\n## Aula\n\n<iframe src="https://vimeo.com/1"></iframe>\n`,
);
school.write('content/courses/bread/course.yaml', 'id: 7\ndirection: data\nprice: 90');
school.write('content/courses/bread/pt-br.md', '---\nname: Pães\nslug: paes\n---');
const builtIn = await school.snapshot('br');
const cms = await outsideCms(school);
school.set('br.yaml', { api: { cms: `${cms.origin}/api/cms/` } });
const pulled = await school.snapshot('br');

beforeEach(() => void (cms.requests.length = 0));
afterAll(() => Promise.all([cms, school].map((part) => part[Symbol.asyncDispose]())));

const folder = school.workspace().paths.snapshot('br');
const onDisk = () =>
  filesUnder(folder).map((file) => [file, hash('sha256', readFileSync(join(folder, file)))]);

function pull(behave, options) {
  cms.behave = behave;
  return school.snapshot('br', options);
}

const COVER = builtIn.courses[0].cover.file;
const PORTRAIT = builtIn.testimonials[0].photo.file;
const QUERY_FAILED = 'An error occurred while executing the query';
const DETAIL = 'detail/?id=108';
const photo = await sharp(school.file('content/courses/data-analyst/cover.svg'))
  .resize(400, 300)
  .jpeg()
  .toBuffer();

/** A CMS that sets these parameters itself, whatever it is asked for. */
const forcing =
  (query, { total = true } = {}) =>
  async ({ url, usual }) => {
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    const body = await usual();
    return total || !body.meta ? body : { data: body.data };
  };
const topicsFrom = (first, count) => ({
  data: Array.from({ length: count }, (_, index) => ({
    id: first + index,
    slug: `t${first + index}`,
    name: 'T',
  })),
});
const status = (code) => (call) => void call.response.writeHead(code).end();
const failingOnce = (fail) => (call) =>
  cms.requests.filter(({ href }) => href === call.url.href).length === 1 ? fail(call) : call.usual();
const cutShort = ({ response }) => void response.write('{"data": [', () => response.destroy());

test("the site's own /api/cms, read as an outside CMS, gives the same content", () => {
  // A CMS sends its lists in order, and only the active branding. A drawing is cleaned, and so renamed.
  const comparable = (snapshot) =>
    JSON.parse(
      JSON.stringify(snapshot, (key, value) =>
        ['sort', 'brandings'].includes(key) ? undefined : value,
      ).replace(/[\da-f]{12}(?=\.svg|\.card)/g, 'drawing'),
    );
  for (const list of ['courses', 'sales', 'banners', 'events', 'posts'])
    expect(builtIn[list]).not.toEqual([]);
  // Where a course is studied is not public.
  const courses = builtIn.courses.map((course) => ({ ...course, studyUrl: undefined }));
  expect(comparable(pulled)).toEqual(comparable({ ...builtIn, courses }));
});

test.each([
  ['caps its pages at two items', forcing({ limit: 2 })],
  ['caps its pages and gives no total', forcing({ limit: 2 }, { total: false })],
  ['sends whole lists whatever the offset', forcing({ offset: 0 }, { total: false })],
  ['gives a direction a title and no name', on('directions/?', withFields({ name: undefined }))],
  [
    'sends null for what is empty',
    on('showcase', withFields({ soldOut: null, pageUrl: '', comingSoon: null })),
  ],
  [
    'sends a null total',
    on('showcase', async ({ usual }) => ({ ...(await usual()), meta: { total: null } })),
  ],
  ['is unavailable once', on('showcase', failingOnce(status(503)))],
  [
    'drops a connection once',
    on(
      COVER,
      failingOnce(({ response }) => void response.destroy()),
    ),
  ],
  ['breaks off a reply once', on(DETAIL, failingOnce(cutShort))],
])('a CMS that %s gives the same snapshot', async (_, behave) => {
  expect(await pull(behave)).toEqual(pulled);
  expect(cms.requests.find(({ pathname }) => pathname.endsWith('/showcase')).search).toContain('country=br');
});

describe('a failed pull says why and leaves the last good snapshot', () => {
  test.each([
    ['showcase: answered 500', on('showcase', status(500))],
    [`showcase: ${QUERY_FAILED}: Timeout`, on('showcase', () => ({ data: [], error: 'Timeout' }))],
    [
      `testimonials/: ${QUERY_FAILED}: No table`,
      on('testimonials', () => ({ data: [], error: { message: 'No table' } })),
    ],
    ['topics: did not answer with JSON', on('topics', () => Buffer.from('<html>Maintenance</html>'))],
    ['topics: data: must be a list', on('topics', () => ({ data: {} }))],
    ['topics: ended after 0 of 5 items', on('topics', () => ({ data: [], meta: { total: 5 } }))],
    ['showcase: sent id 108 twice', on('showcase', forcing({ limit: 2, offset: 0 }))],
    ['topics: sent id 1 twice', on('topics', () => topicsFrom(1, 100))],
    [
      'topics: has more than 200 pages',
      on('topics', ({ url }) => topicsFrom(+url.searchParams.get('offset'), 1)),
    ],
    ['showcase (id 108): basePrice: must be', on('showcase', withFields({ basePrice: 59.9 }))],
    ['id: must have nine digits at most', on('showcase', withFields({ id: 1_000_000_000 }))],
    ['showcase (id 108): slug: "../x"', on('showcase', withFields({ slug: '../x' }))],
    ['(id 1): slug: "blog"', on('directions/?', withFields({ slug: 'blog' }))],
    ['slug: "git" is already taken by topic', on('topics', withFields({ slug: 'git' }))],
    ['(id 108): pageUrl: must be', on('showcase', withFields({ pageUrl: '//elsewhere.example' }))],
    ['(id 108): detailVideo: must be', on(DETAIL, withFields({ detailVideo: 'javascript:alert(1)' }))],
    [
      'showcaseImage.url: must be',
      on('showcase', withFields({ images: { showcaseImage: { url: 'file:///cover.svg' } } })),
    ],
    ['course 108: id: its detail came with id 118', on(DETAIL, forcing({ id: 118 }))],
    ['course 108: direction: "99" is not in the CMS', on(DETAIL, withFields({ direction: { id: 99 } }))],
    ['.svg: answered with more than 50 MB', on(COVER, () => Buffer.alloc(51 * 1024 * 1024))],
    ['.svg: answered 404', on(COVER, status(404))],
    ['.svg: is not an SVG, PNG', on(COVER, () => Buffer.from('<html>Not found</html>'))],
    ['image, or is damaged', on(PORTRAIT, () => photo.subarray(0, photo.length / 2))],
  ])('%s', async (message, behave) => {
    const before = onDisk();
    await expect(pull(behave)).rejects.toThrow(message);
    expect(onDisk()).toEqual(before);
  });

  test.each([
    ['never answers', () => undefined],
    ['stalls after its headers', ({ response }) => void response.write('{"data": [')],
  ])('when the CMS %s, after trying again', async (_, stall) => {
    const before = onDisk();
    await expect(pull(stall, { timeoutMs: 250 })).rejects.toThrow('did not answer in time');
    expect(cms.requests.filter(({ pathname }) => pathname.endsWith('/directions/')).length).toBeGreaterThan(
      1,
    );
    expect(onDisk()).toEqual(before);
  });
});

test('an error field in the posts is a warning, and the last good ones stay', async () => {
  const { posts } = await pull(on('getBlogPosts', () => ({ data: [], error: 'No table' })));
  expect(posts).toEqual(pulled.posts);
  expect(school.warnings.at(-1)).toContain(`getBlogPosts: ${QUERY_FAILED} GetBlogs: No table`);
});

test('a CMS that lists neither sales nor banners is asked for the sales in the settings, and its current banner', async () => {
  const [{ slug }] = builtIn.sales;
  editForTest(school, 'br.yaml', (yaml) => `${yaml}saleSlugs: [${slug}]\n`);
  const { sales, banners } = await pull((call) =>
    /\/(sales|sale-banners)$/.test(call.url.pathname) ? status(404)(call) : call.usual(),
  );
  expect(sales).toEqual([pulled.sales[0]]);
  expect(banners).toEqual([pulled.banners[0]]);
});

test('an image is judged by its bytes, and the one it replaces is removed', async () => {
  const [{ cover, shareCard }] = (await pull(on(COVER, () => photo))).courses;
  expect(cover).toEqual({ file: expect.stringMatching(/\.jpg$/), width: 400, height: 300 });
  expect(await sharp(join(folder, 'media', shareCard.file)).metadata()).toMatchObject({
    width: 1200,
    height: 630,
  });
  expect(filesUnder(join(folder, 'media'))).not.toContain(pulled.courses[0].shareCard.file);
});

test('HTML keeps its formatting and nothing that runs', async () => {
  const description =
    '<h1 onclick="x()">Um</h1><script>x()</script><img onerror="x()"><style>*{}</style>' +
    '<div style="top:0">dois</div><a href=" jaVascript:x()">três</a> <a href="/cursos">&lt;/script&gt;</a>';
  const [course] = (await pull(on(DETAIL, withFields({ description, summary: null })))).courses;
  expect(course.descriptionHtml).toBe('<h2>Um</h2><p>dois</p>três <a href="/cursos">&lt;/script&gt;</a>');
  expect(course.summary).toBe('Um dois três </script>');
});

test('an SVG keeps its drawing and nothing that runs', async () => {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 30" onload="alert(1)">
    <script>alert(2)</script><a href="javascript:alert(3)"><circle r="9"/></a>
    <a href="#x"><set attributeName="href" to="javascript:alert(4)"/><circle r="5"/></a>
    <foreignObject width="9" height="9">
      <iframe xmlns="http://www.w3.org/1999/xhtml" srcdoc="&lt;script>alert(5)&lt;/script>"/>
    </foreignObject></svg>`;
  const [{ cover }] = (await pull(on(COVER, () => Buffer.from(svg)))).courses;
  const kept = readFileSync(join(folder, 'media', cover.file), 'utf8');
  expect(kept).toContain('<circle r="9"');
  expect(kept).not.toMatch(/alert|iframe/);
});
