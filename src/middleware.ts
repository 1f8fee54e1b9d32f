import { defineMiddleware } from 'astro:middleware';

export const onRequest = defineMiddleware(async (context, next) => {
  if (!import.meta.env.DEV) return next();
  // Astro keeps this module across edits, so a static import would go on running the old views.
  return (await import('./build/development.ts')).answer(context, next);
});
