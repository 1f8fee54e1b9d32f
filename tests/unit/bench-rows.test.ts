import { expect, test } from 'vitest';
import { markupOf } from '../../scripts/bench/peers/markup.ts';
import { failOnMisses, rowOf } from '../../scripts/bench/rows.ts';
import { templateRows } from '../../scripts/bench/templates.ts';
import { bench } from '../../scripts/bench/command.ts';

const page = (name, figures = {}) => ({
  ...{ name, isIndexable: true, lcp: 1000, cls: 0, thirdParties: [] },
  ...{ performance: 100, accessibility: 100, bestPractices: 100, seo: 100 },
  ...{ html: 20_000, visitedHtml: 18_000, firstView: 50_000, firstScript: 10_000 },
  ...figures,
});

test('a tie is not ahead, and a figure that was not measured misses', () => {
  const ahead = { of: 'ratio', bound: '<', limit: 1 };
  expect([899, 900, NaN].map((lcp) => rowOf('LCP', lcp, 900, ahead).verdict)).toEqual([
    'holds',
    'misses',
    'misses',
  ]);
});

test('every template that misses is named, and SEO counts only where a page is indexable', () => {
  const rows = templateRows(
    [
      page('home', { lcp: 1250 }),
      page('home (drawings)', { lcp: 1151, html: 25_000, hasDrawings: true }),
      page('course', { visitedHtml: 18_001 }),
      page('sale', { lcp: 1251, html: 25_001, performance: 98 }),
      page('offer', { html: 26_000, isIndexable: false, seo: 60 }),
    ],
    page('the floor'),
  );
  expect(rows.filter(({ verdict }) => verdict === 'misses').map(({ name }) => name)).toEqual([
    'LCP, ms: home (drawings)',
    'LCP, ms: sale',
    "A landing page's HTML, KB: course",
    'Performance: sale (worst)',
    'HTML with its CSS, KB: offer (worst)',
    'HTML with its CSS, KB: sale',
  ]);
  expect(() => failOnMisses(rows)).toThrow('Misses its budget: LCP, ms: sale');
});

test('a peer gets the markup and CSS of a page, and none of its scripts', () => {
  const html = `<html lang="es"><head><style>p{margin:0}</style></head><body><script>go()</script><astro-island props="a>b"><p>Hola</p></astro-island></body></html>`;
  expect(markupOf('home', html)).toMatchObject({
    htmlAttrs: { lang: 'es' },
    css: expect.stringContaining('p{margin:0}'),
    body: '<peer-island><p>Hola</p></peer-island>',
  });
});

test('a peer is told which photograph a phone shows, and at what size', () => {
  const at = '/_astro/0123456789ab.jpg';
  const html = `<html><body><picture><source media="(max-width:599px)" srcset="${at}.200x160-50-50.2x.webp"><img src="${at}.320x200-50-50.webp" width="320" height="200" alt="" class="photo" loading="lazy"></picture><img src="/logo.svg"></body></html>`;
  const { body, photographs } = markupOf('home', html);
  expect(photographs).toEqual(['0123456789ab.jpg']);
  expect(body).toMatch(/^<picture><peer-image [^>]+><\/peer-image><\/picture><img src="\/logo.svg">$/);
  for (const attribute of ['src="/0123456789ab.jpg"', 'width="100"', 'height="80"', 'loading="lazy"'])
    expect(body).toContain(attribute);
});

test('options that make no sense are refused before anything is measured', async () => {
  await expect(bench('pages', { only: '(' })).rejects.toThrow('--only: Invalid regular expression');
  await expect(bench('chat', { peers: true })).rejects.toThrow('--peers belongs to the pages suite');
});
