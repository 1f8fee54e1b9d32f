/** Stands in for the build and the host while developing. It follows the snapshot, and plans for each request. */
import type { APIContext, MiddlewareNext } from 'astro';
import { lookup } from 'mrmime';
import { readSnapshot } from '#src/content/store.ts';
import { localePrefix } from '#src/domain/countries.ts';
import { planPages } from '#src/routing/plan.ts';
import { redirectsOf } from '#src/routing/redirects.ts';
import { Router } from '#src/routing/manifest.ts';
import { cardIndexes, indexJson, textFiles } from '#src/views/files.ts';
import { pageData } from '#src/views/pages.ts';
import { CARD_END, siteOf, wholeSite } from '#src/views/site.ts';
import { buildTarget } from './astro-process.ts';

const OWN_ROUTES = ['/admin', '/brand-marks.svg'];

export async function answer({ url, locals, redirect }: APIContext, next: MiddlewareNext): Promise<Response> {
  const { settings, paths } = buildTarget();
  const content = { settings, snapshot: await readSnapshot(paths.snapshot(settings.code)) };
  const site = wholeSite(content, planPages(content, [content]), Date.now());
  const { pathname } = url;
  locals.site = siteOf(site.chrome);
  if (OWN_ROUTES.includes(pathname)) return next();

  const index = cardIndexes(site)[pathname];
  if (index) locals.cards = { card: index.card, props: index.items.map(({ props }) => props) };
  const text = index
    ? indexJson(index, (await (await next('/cards')).text()).split(CARD_END))
    : (await textFiles(site))[pathname];
  if (text) return new Response(text, { headers: { 'Content-Type': lookup(pathname) ?? '' } });

  const pages = new Map(site.pages.map((page) => [page.path, page]));
  const manifest = { localePrefix: localePrefix(site.locale), redirects: redirectsOf(site) };
  const rule = new Router(manifest, (path) => pages.has(path)).ruleFor(pathname, site.now);
  if (rule && rule.status !== 200) return redirect(rule.to + url.search);

  const page = pages.get(rule?.to ?? pathname) ?? site.pages.find(({ route }) => route === 'not-found');
  locals.page = page && pageData(site, page);
  const { body, headers } = await next('/');
  return new Response(body, { headers, status: page?.route === 'not-found' ? 404 : 200 });
}
