import type { Route } from './routes.ts';

const guards = ['events'];

export const eventRouteTable = {
  webinars: { path: '/webinars', guards },
  'webinars-direction': { path: '/webinars/{direction}', guards },
  'webinars-slug': { path: '/webinars/{slug}', guards },
  eventos: { path: '/eventos', guards },
  'eventos-direction': { path: '/eventos/{direction}', guards },
  'eventos-slug': { path: '/eventos/{slug}', guards },
  'event-retry': { path: '/lead/event', guards, noindex: true },
} as const satisfies Record<string, Route>;
