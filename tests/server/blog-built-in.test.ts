import { expect, test } from 'vitest';
import { planPages } from '#src/routing/plan.ts';
import { usesOutsideSources } from '#src/content/take.ts';
import { linksTo } from '#src/views/navigation.ts';
import { wholeSite } from '#src/views/site.ts';
import { createOnePostSchool } from '../support/blog.ts';
import { createSchool } from '../support/school.ts';

const POST = 'content/blog/spreadsheet-to-sql';

async function editionOf(school, country) {
  return { settings: school.workspace().countries[country], snapshot: await school.snapshot(country) };
}

test('the CMS serves posts a page at a time, the newest first', async () => {
  await using school = await createSchool();
  await school.snapshot('br');
  await school.start();
  const { data, meta } = (await school.send('br', '/api/cms/public/getBlogPosts?limit=2&offset=1')).json();

  expect(meta).toEqual({ total: 14, limit: 2, offset: 1, more: true });
  expect(data.map(({ slug }) => slug)).toEqual(['cores-acessiveis', 'quanto-cobrar-por-uma-ilustracao']);
  expect(data[0]).toMatchObject({
    created: '2026-11-24T03:00:00.000Z',
    og_title: expect.stringContaining('Cores acessíveis'),
    og_description: expect.any(String),
  });
  expect((await school.send('br', data[0].og_image[0].url)).text).toContain('<svg');
});

test('a post is paired with its translation', async () => {
  await using school = await createOnePostSchool();
  const [br, mx] = [await editionOf(school, 'br'), await editionOf(school, 'mx')];
  const page = planPages(br, [br, mx]).find(({ route }) => route === 'blog-slug');

  expect(page.alternates.map(({ url }) => new URL(url).pathname)).toEqual([
    '/pt-br/blog/da-planilha-ao-sql',
    '/blog/de-la-hoja-de-calculo-a-sql',
  ]);
  expect(usesOutsideSources(br.settings)).toBe(false);
});

test.each([
  [
    'post.yaml',
    /created: .*/,
    'created: 03/04/2026',
    'created: "03/04/2026" could be day/month or month/day',
  ],
  ['post.yaml', 'excel-basics', 'exel', 'courses: "exel" is not in courses/'],
  ['es-mx.md', /slug: .*/, 'slug: datos', 'slug: "datos" is already taken by'],
  ['es-mx.md', /slug: .*/, 'slug: pagina', 'slug: "pagina" is the address of another page'],
  ['es-mx.md', /$/, '\n![](gone.png)', 'body: there is no file "gone.png"'],
])(
  'a wrong %s (%s) is named, and stops neither catalogue nor last posts',
  async (file, from, to, message) => {
    await using school = await createOnePostSchool();
    const before = await school.snapshot('mx');
    school.edit(`${POST}/${file}`, (text) => text.replace(from, to));

    expect((await school.snapshot('mx')).posts).toEqual(before.posts);
    expect(school.warnings).toEqual([expect.stringContaining(`${POST}/${file}: ${message}`)]);
    await school.start();
    expect((await school.send('mx', '/api/cms/public/v2/showcase')).json().data).toHaveLength(2);
  },
);

test('the settings take the blog away, or point the menus elsewhere', async () => {
  await using school = await createOnePostSchool();
  const { settings, snapshot } = await editionOf(school, 'mx');
  const siteWith = (blog) => {
    const edition = { settings: { ...settings, blog }, snapshot };
    return wholeSite(edition, planPages(edition, []), Date.now());
  };
  const menuOf = (blog) => linksTo(siteWith(blog), 'blog').map(({ href }) => href);
  const blogUrl = 'https://blog.example/';

  expect(menuOf({ withBlog: true })).toEqual(['/blog']);
  expect(menuOf({ withBlog: true, blogUrl })).toEqual([blogUrl]);
  expect(menuOf({ withBlog: false, blogUrl })).toEqual([]);
  expect(siteWith({ withBlog: false }).pages.filter(({ path }) => path.includes('/blog'))).toEqual([]);
});
