import { defineMiddleware } from 'astro:middleware';
import { redirectsOf, type Redirect } from './routing/manifest.ts';
import { Router } from './routing/router.ts';
import { localePrefix } from './routing/urls.ts';
import { renderOnRecord } from './views/reuse.ts';
import type { Site } from './views/site.ts';

function ruleFor(site: Site, path: string): Redirect | undefined {
  const manifest = { localePrefix: localePrefix(site.locale), redirects: redirectsOf(site) };
  const isPage = (candidate: string): boolean =>
    candidate === '/404' || site.pages.some((page) => page.path === candidate);
  return new Router(manifest, isPage).ruleFor(path, Date.now());
}

/** Gives every template its country as `Astro.locals.site`. In development it also stands in for the host. */
export const onRequest = defineMiddleware(async ({ locals, url, redirect, rewrite }, next) => {
  // Astro keeps this module across edits, so a static import would go on showing the old content.
  const { currentSite } = await import('./views/current-site.ts');
  locals.site = await currentSite();
  if (!import.meta.env.DEV) return renderOnRecord(locals, url, next);

  const rule = ruleFor(locals.site, url.pathname);
  if (!rule) return next();
  return rule.status === 200 ? rewrite(rule.to) : redirect(rule.to + url.search);
});
