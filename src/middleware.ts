import { defineMiddleware } from 'astro:middleware';
import { type Redirect } from './routing/manifest.ts';
import { redirectsOf } from './routing/redirects.ts';
import { Router } from './routing/router.ts';
import { localePrefix } from '#src/domain/countries.ts';
import type { Site } from './views/site.ts';

function ruleFor(site: Site, path: string): Redirect | undefined {
  const manifest = { localePrefix: localePrefix(site.locale), redirects: redirectsOf(site) };
  const isPage = (candidate: string): boolean =>
    candidate === '/404' || site.pages.some((page) => page.path === candidate);
  return new Router(manifest, isPage).ruleFor(path, Date.now());
}

/** In development, gives templates `Astro.locals.site` as a build's threads do, and stands in for the host. */
export const onRequest = defineMiddleware(async ({ locals, url, redirect, rewrite }, next) => {
  if (!import.meta.env.DEV) return next();

  // Astro keeps this module across edits, so a static import would go on showing the old content.
  const { currentSite } = await import('./views/current-site.ts');
  locals.site = await currentSite();

  const rule = ruleFor(locals.site, url.pathname);
  if (!rule) return next();
  return rule.status === 200 ? rewrite(rule.to) : redirect(rule.to + url.search);
});
