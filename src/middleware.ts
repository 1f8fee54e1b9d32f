import { defineMiddleware } from 'astro:middleware';
import { currentSite } from './views/current-site.ts';

/** Gives every template its country as `Astro.locals.site`. */
export const onRequest = defineMiddleware(async ({ locals }, next) => {
  locals.site = await currentSite();
  return next();
});
