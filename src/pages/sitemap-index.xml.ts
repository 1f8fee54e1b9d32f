import type { APIRoute } from 'astro';
import { sitemapParts, sitemapXml } from '#src/views/sitemap.ts';

export const GET: APIRoute = ({ locals: { site } }) =>
  sitemapXml(
    'sitemapindex',
    sitemapParts(site).map((_, part) => `${site.settings.origin}/sitemap-${part}.xml`),
  );
