import { expect, test } from 'vitest';
import { markupOf } from '../../scripts/bench/peers/markup.ts';
import { failOnMisses, rowOf } from '../../scripts/bench/rows.ts';
import { templateRows } from '../../scripts/bench/templates.ts';
import { bench } from '../../scripts/bench/command.ts';

const page = (name, figures = {}) => ({
  ...{ name, isIndexable: true, lcp: 1000, cls: 0, thirdParties: [] },
  ...{ performance: 100, accessibility: 100, bestPractices: 100, seo: 100 },
  ...{ html: 20_000, firstView: 50_000, firstScript: 10_000 },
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
      page('home', { lcp: 1250, html: 25_000 }),
      page('sale', { lcp: 1251, html: 25_001, performance: 98 }),
      page('offer', { html: 26_000, isIndexable: false, seo: 60 }),
    ],
    page('the floor'),
  );
  expect(rows.filter(({ verdict }) => verdict === 'misses').map(({ name }) => name)).toEqual([
    'LCP, ms: sale',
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

test('options that make no sense are refused before anything is measured', async () => {
  await expect(bench('pages', { only: '(' })).rejects.toThrow('--only: Invalid regular expression');
  await expect(bench('chat', { peers: true })).rejects.toThrow('--peers belongs to the pages suite');
});
