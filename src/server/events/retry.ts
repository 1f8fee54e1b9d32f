import type { Context } from 'hono';
import type { ServerEnv } from '../http/env.ts';
import type { Retry } from '../leads/retry-page.ts';

/** The page that gives back one of an event's forms, when the request is a post of one. */
export function eventRetry(context: Context<ServerEnv>): Retry | undefined {
  const { path, url } = context.req;
  const [, call] = /^\/api\/events\/[\w-]+(\/registrations|\/feedback)$/.exec(path) ?? [];
  if (!call || !context.var.country.withWebinars) return undefined;
  return {
    route: 'event-retry',
    fit: (form, sent) => {
      if (!form.getAttribute('action')?.includes(call)) return form.remove();
      form.closest('[hidden]')?.removeAttribute('hidden');
      form.setAttribute('action', path + new URL(url).search);
      if (!('phone' in sent)) form.querySelector('[data-error-for=phone]:empty')?.parentElement?.remove();
    },
  };
}
