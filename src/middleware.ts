import { defineMiddleware } from 'astro:middleware';
import { redirectsOf } from './routing/manifest.ts';
import { localePrefix } from './routing/urls.ts';
import type { Site } from './views/site.ts';

function redirectTarget(site: Site, path: string): string | undefined {
  const prefixed = localePrefix(site.locale) + path.replace(/\/$/, '');
  const listed = redirectsOf(site).find(({ from }) => from === path || from === prefixed);
  const isOnlyPrefixed = prefixed && prefixed !== path && site.pages.some((page) => page.path === prefixed);
  return listed?.to ?? (isOnlyPrefixed && path !== '/404' ? prefixed : undefined);
}

/** Gives every template its country as `Astro.locals.site`. In development it also stands in for the host. */
export const onRequest = defineMiddleware(async ({ locals, url, redirect }, next) => {
  // Astro keeps this module across edits, so a static import would go on showing the old content.
  const { currentSite } = await import('./views/current-site.ts');
  locals.site = await currentSite();
  const target = import.meta.env.DEV && redirectTarget(locals.site, url.pathname);
  return target ? redirect(target + url.search) : next();
});
