import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeEach, describe, expect, test } from 'vitest';
import { formatDate } from '#src/domain/dates.ts';
import { redirectsOf } from '#src/routing/redirects.ts';
import { planPages } from '#src/routing/plan.ts';
import { usesOutsideSources } from '#src/content/take.ts';
import { createOnePostSchool, mockBlog, wordPressPost } from '../support/blog.ts';

let answer;
const blog = await mockBlog((url) => answer(url));
const school = await createOnePostSchool();
const { paths } = school.workspace();
const address = `${blog.origin}/posts`;

afterAll(() => Promise.all([blog, school].map((part) => part[Symbol.asyncDispose]())));
beforeEach(() => {
  school.warnings.length = 0;
  rmSync(paths.snapshot('mx'), { recursive: true, force: true });
});

async function pull(body) {
  if (body) answer = () => ({ body });
  const snapshot = await school.snapshot('mx');
  return { posts: snapshot.posts, snapshot, settings: school.workspace().countries.mx };
}

const featuring = (media) => ({ featured_media: 9, _embedded: { 'wp:featuredmedia': [media] } });

describe('WordPress', () => {
  beforeEach(() => school.set('mx.yaml', { blog: { wordPressPosts: `${address}?lang=es&offset=4` } }));

  test('is read to its last page, with the filters of its address', async () => {
    const queries = [];
    answer = ({ searchParams }) => {
      queries.push(Object.fromEntries(searchParams));
      const page = Number(searchParams.get('page'));
      return { headers: { 'X-WP-TotalPages': 2 }, body: [wordPressPost(page), wordPressPost(page + 1)] };
    };
    const { posts, settings } = await pull();

    expect(posts.map(({ slug }) => slug)).toEqual(['nota-1', 'nota-2', 'nota-3']);
    expect(queries[1]).toEqual({ lang: 'es', per_page: '100', _embed: '1', page: '2' });
    expect(usesOutsideSources(settings)).toBe(true);
  });

  test('ends at the page that it refuses, when a proxy drops the totals', async () => {
    const full = Array.from({ length: 100 }, (_, id) => wordPressPost(id));
    answer = ({ searchParams }) =>
      searchParams.get('page') === '1'
        ? { body: full }
        : { status: 400, body: { code: 'rest_post_invalid_page_number' } };
    expect((await pull()).posts).toHaveLength(100);
  });

  test('gives plain words, local dates, directions and share fields', async () => {
    const terms = [[{ taxonomy: 'category', slug: 'datos' }], [{ taxonomy: 'post_tag', slug: 'diseno' }]];
    const { posts, settings } = await pull([
      wordPressPost(1, {
        title: { rendered: 'Tú &#038; <em>yo</em> &lt;3' },
        _embedded: { author: [{ name: 'Ana' }], 'wp:term': terms },
      }),
      wordPressPost(2, {
        yoast_head_json: { og_title: 'Guía - Mi Blog', og_site_name: 'Mi Blog', og_description: 'A &amp; B' },
        _embedded: { author: [{ code: 'rest_user_invalid_id' }], 'wp:term': [{ code: 'rest_forbidden' }] },
      }),
      wordPressPost(3, { content: { rendered: '', protected: true } }),
    ]);

    expect(posts).toMatchObject([
      { title: 'Tú & yo <3', description: 'Resumen…', author: 'Ana', directionIds: [2] },
      { title: 'Guía', heading: 'Nota 2', description: 'A & B', author: undefined, directionIds: [] },
    ]);
    expect(posts[0].created).toBe('2026-03-10T02:30:00.000Z');
    expect(formatDate(posts[0].created, settings.timeZone)).toBe('09.03.2026');
  });

  test('keeps a post whose picture is missing, forbidden or gone', async () => {
    const forbidden = featuring({ code: 'rest_forbidden', data: { status: 401 } });
    const { posts } = await pull([
      wordPressPost(1, featuring({ source_url: `${blog.origin}/61.jpg` })),
      wordPressPost(2, { ...forbidden, og_image: [{}, { url: `${blog.origin}/62.jpg` }] }),
      wordPressPost(3, forbidden),
      wordPressPost(4),
      wordPressPost(5, featuring({ source_url: `${blog.origin}/gone.png` })),
    ]);

    expect(posts.map(({ cover }) => cover?.width)).toEqual([61, 62, undefined, undefined, undefined]);
    expect(posts[0].shareCard).toMatchObject({ width: 1200, height: 630 });
    expect(school.warnings).toEqual([expect.stringMatching(/"Nota 5".*gone.png: answered 404/)]);
  });

  test('leaves nothing in a text that runs or loads from outside', async () => {
    const rendered = `<h4 onclick="x()">Uno</h4><h6>Dos</h6><script>x()</script><iframe src="/v"></iframe>
<a href="/63.jpg"><img src="/63.jpg?a=1&#038;b=2" srcset="/64.jpg 2x" alt="Sí" onerror="x()"></a><img src="/gone.png">
<a href="javascript:x()">no</a><a href="/otra">otra</a>`;
    const [{ html }] = (await pull([wordPressPost(1, { content: { rendered } })])).posts;

    expect(html.replace(/\w+\.jpg/, 'FILE').split('\n')).toEqual([
      `<h2>Uno</h2><h3>Dos</h3><p><a href="${blog.origin}/v" data-player>/v</a></p>`,
      '<img src="FILE" width="63" height="40" alt="Sí" />',
      `no<a href="${blog.origin}/otra">otra</a>`,
    ]);
    expect(school.warnings).toEqual([
      'the post "Nota 1": body: goes without <script>, the link to "javascript:x()"',
      expect.stringContaining('gone.png: answered 404'),
    ]);
  });

  test('keeps links within a post and between posts on this site', async () => {
    const old = 'https://www.blog.example';
    const links = ['#fin', `${old}/uno/#fin`, 'http://blog.example/a%C3%B1o', '/?p=2#Paso-1', '/contacto/'];
    const rendered = `${links.map((href) => `<a href="${href}">Ir</a>`).join('')}<h2>Fin</h2>`;
    const { posts } = await pull([
      wordPressPost(1, { link: `${old}/uno/`, content: { rendered } }),
      wordPressPost(2, { link: `${old}/a%c3%b1o/`, slug: 'a%c3%b1o' }),
    ]);

    expect(posts[0].html.match(/(?<=href=")[^"]+/g)).toEqual([
      ...['#text-fin', '#text-fin', '/blog/ano-2', '/blog/ano-2#text-paso-1'],
      `${old}/contacto/`,
    ]);
  });

  test("describes a post without a page builder's codes or a struck-out price", async () => {
    const post = (id, excerpt, content, more) =>
      wordPressPost(id, { excerpt: { rendered: excerpt }, content: { rendered: content }, ...more });
    const { posts } = await pull([
      post(1, '<p>[vc_row][vc_column width=&#8221;1 [&hellip;]</p>', '[vc_row]Hola[/vc_row]'),
      post(2, '', '', { yoast_head_json: { og_description: '[vc_row][vc_column_text]Hola' } }),
      post(3, '<p>Hoy $90 $45</p>', '<p>Hoy <del>$90</del> $45</p>'),
    ]);
    expect(posts.map(({ description }) => description)).toEqual(['Hola', 'Hola', 'Hoy $45']);
  });

  test('gives every slug an ASCII address, and redirects the original', async () => {
    const slugs = ['a%c3%b1o-nuevo', '%ce%b5%cf%80', '2026'];
    const edition = await pull(slugs.map((slug, index) => wordPressPost(index + 1, { slug })));
    const redirects = redirectsOf(edition).filter(({ from }) => from.startsWith('/blog/'));

    expect(edition.posts.map(({ slug }) => slug)).toEqual(['ano-nuevo-1', 'post-2', 'post-2026-3']);
    expect(Object.fromEntries(redirects.map(({ from, to }) => [from, to]))).toEqual({
      '/blog/a%C3%B1o-nuevo': '/blog/ano-nuevo-1',
      '/blog/a%c3%b1o-nuevo': '/blog/ano-nuevo-1',
      '/blog/%CE%B5%CF%80': '/blog/post-2',
      '/blog/%ce%b5%cf%80': '/blog/post-2',
      '/blog/2026': '/blog/post-2026-3',
    });
  });

  test("a post with a direction's address gets one of its own, and the rest update", async () => {
    const { posts } = await pull([wordPressPost(2, { slug: 'datos' }), wordPressPost(1)]);
    expect(posts.map(({ slug }) => slug)).toEqual(['datos-2', 'nota-1']);
    expect(school.warnings).toEqual([]);
  });

  test.each([
    [{ status: 403, body: {} }, '/posts: answered 403'],
    [{ body: { error: 'No table' } }, 'while executing the query GetBlogs: No table'],
    [{ body: '<html>Mantenimiento' }, '/posts: did not answer with JSON'],
    [{ body: [wordPressPost(2, { date_gmt: 'ayer' })] }, '[1].date_gmt: "ayer" is not a date'],
  ])('in trouble keeps its last posts and their files (%#)', async (trouble, reason) => {
    const content = { rendered: '<img src="/66.jpg">' };
    const before = await pull([wordPressPost(1, { content, ...featuring({ source_url: '/65.jpg' }) })]);
    answer = () => trouble;
    school.set('content/courses/sql-for-analysis/course.yaml', { duration: reason.length });
    const { posts, snapshot } = await pull();

    expect(posts).toEqual(before.posts);
    for (const file of [posts[0].cover.file, posts[0].shareCard.file, /\w+\.jpg/.exec(posts[0].html)[0]]) {
      expect(existsSync(join(paths.snapshot('mx'), 'media', file))).toBe(true);
    }
    expect(school.warnings).toEqual([expect.stringContaining(reason)]);
    expect(snapshot.courses.map(({ months }) => months)).toContain(reason.length);
  });
});

describe('the external feed', () => {
  beforeEach(() =>
    school.set('mx.yaml', { newDomainName: blog.origin, blog: { tildaBlog: true, getBlogsUrl: address } }),
  );
  const blogPaths = (edition) =>
    planPages(edition, []).flatMap(({ path }) => (path.startsWith('/blog') ? path : []));

  test('gives cards that link to the new domain, and no post pages', async () => {
    const formerOrigin = blog.origin.replace('127.0.0.1', 'localhost');
    const item = {
      item_title: 'Uno &amp; dos',
      item_description: '<p>Resumen</p>',
      item_date: '2026-03-09 10:00',
      item_image_full: `${formerOrigin}/67.jpg`,
      item_link_full: `${formerOrigin}/tpost/uno?a=1`,
    };
    const edition = await pull({ status: 'ok', items: [item] });

    expect(edition.posts).toMatchObject([
      {
        title: 'Uno & dos',
        description: 'Resumen',
        link: `${blog.origin}/tpost/uno?a=1`,
        cover: { width: 67 },
      },
    ]);
    expect(blogPaths(edition)).toEqual(['/blog']);
  });

  test('must say ok; with no earlier posts the site goes without a blog', async () => {
    const edition = await pull({ status: 'error', items: [] });

    expect(school.warnings).toEqual([expect.stringContaining('status: is "error", not "ok"')]);
    expect(edition.snapshot.courses).toHaveLength(2);
    expect(blogPaths(edition)).toEqual([]);
  });
});
