import type { APIRoute } from 'astro';

/** `noindex` pages are not disallowed: a crawler must be able to fetch one to see the mark. */
export const GET: APIRoute = ({ locals: { site } }) =>
  new Response(`User-agent: *\nDisallow: /api/\n\nSitemap: ${site.settings.origin}/sitemap-index.xml\n`);
