/** Reads every page of all six builds through the server, as a search engine would. */
import { parseHTML } from 'linkedom';
import pMap from 'p-map';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { expect, test } from '../support/browser.ts';
import { plannedPages, sample } from '../support/sample-site.ts';

test.describe.configure({ mode: 'default', timeout: 240_000 });

const SPANISH =
  /[¿¡]|ción\b|(?<![\p{L}-])(y|el|los|las|con|una|del|tu|tus|nuestr[oa]s?|empleo|trabajo)(?![\p{L}-])/iu;
const PORTUGUESE = /[ãõç]|\b(você|não|com|uma|seu|sua)(?![\p{L}-])/iu;
const UNFILLED = /undefined|\[object |NaN|\{school\}/;

/** By address. */
const pages = new Map();

function fetchUrl(url) {
  const { hostname, pathname, search } = new URL(url);
  return sample.send(hostname.split('.')[0], pathname + search);
}

async function readPage(country, { path, route, aliasOf }) {
  const url = sample.url(country, path);
  const { status, text } = await fetchUrl(url);
  if (status === 302 && route === 'sale-sale') return;
  const { document } = parseHTML(text);
  const all = (selector) => [...document.querySelectorAll(selector)];
  const values = (selector, name) => all(selector).map((element) => element.getAttribute(name));

  const facts = {
    url,
    country,
    route,
    title: document.title,
    description: values('meta[name=description]', 'content')[0],
    aliasOf: aliasOf && sample.url(country, aliasOf),
    isIndexable: !aliasOf && !all('meta[name=robots][content*=noindex]').length,
    headings: all('h1').length,
    canonical: values('link[rel=canonical]', 'href'),
    shareImages: values('meta[property="og:image"]', 'content'),
    alternates: Object.fromEntries(
      all('link[hreflang]').map((link) => [link.getAttribute('hreflang'), link.getAttribute('href')]),
    ),
    things: all('script[type="application/ld+json"]').map((script) => JSON.parse(script.textContent)),
    missingAnchors: values('a[href^="#"]:not([href="#top"])', 'href').filter(
      (hash) => !document.querySelector(hash),
    ),
    links: [
      ...values('a[href]:not([href^="#"]), link[href]', 'href'),
      ...values('[src]', 'src'),
      ...values('[srcset]', 'srcset').flatMap((set) =>
        set.split(',').map((source) => source.trim().split(' ')[0]),
      ),
      ...values('meta[property="og:image"]', 'content'),
    ].map((link) => new URL(link, url).href.replace(/#.*/, '')),
  };
  for (const code of all('script, style, code')) code.remove();
  const labels = ['alt', 'aria-label', 'placeholder'].flatMap((name) => values(`[${name}]`, name));
  const words = [facts.title, facts.description, document.body.innerHTML.replace(/<[^>]*>/g, ' '), ...labels];
  pages.set(url, { ...facts, text: words.join(' ') });
}

const faults = (find) =>
  [...pages.values()].flatMap((page) => [find(page) || []].flat().map((fault) => `${page.url}: ${fault}`));
const indexable = (country) =>
  [...pages.values()].filter((page) => page.isIndexable && page.country === country);

test.beforeAll(async () => {
  test.setTimeout(240_000);
  for (const country of COUNTRY_CODES)
    await pMap(await plannedPages(country), (page) => readPage(country, page), { concurrency: 4 });
});

test('every link and image of our own answers 200 directly', async () => {
  const own = [...new Set([...pages.values()].flatMap(({ links }) => links))].filter((link) =>
    link.includes(`.localhost:${sample.port}`),
  );
  const broken = await pMap(own, async (link) => ((await fetchUrl(link)).status === 200 ? [] : link), {
    concurrency: 4,
  });
  expect(own.length).toBeGreaterThan(2000);
  expect(broken.flat()).toEqual([]);
  expect(faults((page) => page.missingAnchors)).toEqual([]);
});

test('every indexable page has its own title and description, one h1, a canonical and a share image', () => {
  for (const country of COUNTRY_CODES) {
    for (const field of ['title', 'description']) {
      const shared = [...Map.groupBy(indexable(country), (page) => page[field])].filter(
        ([text, same]) => !text || same.length > 1,
      );
      expect(
        shared.map(([text]) => text),
        `${field} in ${country}`,
      ).toEqual([]);
    }
  }
  expect(faults((page) => page.headings !== 1 && 'h1')).toEqual([]);
  expect(faults((page) => page.isIndexable && String(page.canonical) !== page.url && 'canonical')).toEqual(
    [],
  );
  expect(
    faults((page) => page.isIndexable && !/^http.*\.jpg$/.test(page.shareImages[0]) && 'share image'),
  ).toEqual([]);
});

test('a page’s second address names the first as canonical, and has no hreflang', () => {
  const aliases = [...pages.values()].filter(({ aliasOf }) => aliasOf);
  expect(aliases.length).toBeGreaterThan(0);
  for (const { aliasOf, canonical, alternates } of aliases)
    expect([canonical, alternates, pages.get(aliasOf).isIndexable]).toEqual([[aliasOf], {}, true]);
});

test('hreflang is reciprocal, lists the page itself, and has an x-default', () => {
  const problems = ({ url, alternates }) => {
    const urls = Object.values(alternates);
    if (!urls.length) return [];
    return [
      ...(urls.includes(url) && alternates['x-default'] ? [] : ['itself or x-default is missing']),
      ...urls.filter((other) => JSON.stringify(pages.get(other)?.alternates) !== JSON.stringify(alternates)),
    ];
  };
  expect(faults(problems)).toEqual([]);
  expect(pages.get(sample.url('pe', '/datos')).alternates).toMatchObject({
    'pt-BR': sample.url('br', '/pt-br/dados'),
    'es-PE': sample.url('pe', '/datos'),
    'x-default': sample.url('mx', '/datos'),
  });
  expect(indexable('co').filter(({ alternates }) => Object.keys(alternates).length !== 7)).toEqual([]);
});

test('each site speaks only its own language, with no message missing', () => {
  const excerpt = (text, pattern) =>
    pattern.test(text) && text.substr(Math.max(0, text.search(pattern) - 20), 50);
  // People and places keep their names in both languages.
  const prose = ({ text }) => text.replace(/\p{Lu}\p{L}+ \p{Lu}\p{L}+|\S+@\S+/gu, '');
  expect(faults((page) => excerpt(prose(page), page.country === 'br' ? SPANISH : PORTUGUESE))).toEqual([]);
  expect(faults((page) => excerpt(page.text, UNFILLED))).toEqual([]);
});

test('the sitemaps list exactly the indexable pages, and robots.txt names them', async () => {
  const locations = async (url) =>
    [...(await fetchUrl(url)).text.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, location]) => location);
  for (const country of COUNTRY_CODES) {
    const [, index] = /^Sitemap: (.*)$/m.exec((await sample.send(country, '/robots.txt')).text);
    expect(index).toBe(sample.url(country, '/sitemap-index.xml'));
    const listed = (await Promise.all((await locations(index)).map(locations))).flat();
    expect(listed.sort()).toEqual(
      indexable(country)
        .map(({ url }) => url)
        .sort(),
    );
  }
});

test('pages describe themselves in JSON-LD', () => {
  const thing = (url, type) => pages.get(url).things.find((each) => each['@type'] === type);
  const course = sample.url('br', '/pt-br/course-page/analista-de-dados');

  expect(thing(sample.url('mx', '/'), 'EducationalOrganization')).toMatchObject({ name: 'Vereda' });
  expect(thing(course, 'Course')).toMatchObject({
    name: 'Analista de dados',
    offers: { price: '2395.20', priceCurrency: 'BRL' },
  });
  expect(thing(course, 'BreadcrumbList').itemListElement.map(({ name }) => name)).toEqual([
    'Início',
    'Cursos',
    'Dados',
    'Analista de dados',
  ]);
  expect(thing(sample.url('cl', '/cursos'), 'ItemList').itemListElement).toHaveLength(24);
  expect(
    faults(
      (page) => page.route === 'blog-slug' && !thing(page.url, 'BlogPosting')?.datePublished && 'BlogPosting',
    ),
  ).toEqual([]);
});
