import type { APIRoute, GetStaticPaths } from 'astro';
import { currentSite } from '#src/views/current-site.ts';
import { sitemapParts, sitemapXml } from '#src/views/sitemap.ts';

export const getStaticPaths: GetStaticPaths = async () =>
  sitemapParts(await currentSite()).map((urls, part) => ({
    params: { part: String(part) },
    props: { urls },
  }));

export const GET: APIRoute<{ urls: string[] }> = ({ props }) => sitemapXml('urlset', props.urls);
