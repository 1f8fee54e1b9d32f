import type { Site } from './site.ts';

const MAX_URLS = 50_000;

/** The addresses of each sitemap file. They are percent-encoded already, and have no query. */
export function sitemapParts({ pages, settings }: Site): string[][] {
  const urls = pages.filter(({ isIndexable }) => isIndexable).map(({ path }) => settings.origin + path);
  const count = Math.ceil(urls.length / MAX_URLS);
  return Array.from({ length: count }, (_, part) => urls.slice(part * MAX_URLS, (part + 1) * MAX_URLS));
}

export function sitemapXml(root: 'urlset' | 'sitemapindex', urls: string[]): Response {
  const tag = root === 'urlset' ? 'url' : 'sitemap';
  const entries = urls.map((url) => `<${tag}><loc>${url}</loc></${tag}>\n`).join('');
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries}</${root}>\n`;
  return new Response(xml, { headers: { 'Content-Type': 'application/xml' } });
}
