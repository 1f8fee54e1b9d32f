import type { Route } from './routes.ts';

const guards = ['events'];
const SALE = { guards, showsSale: true, noindex: true };

export const eventRouteTable = {
  webinars: { path: '/webinars', guards },
  'webinars-direction': { path: '/webinars/{direction}', guards },
  'webinars-slug': { path: '/webinars/{slug}', guards },
  webinarSale: { ...SALE, path: '/webinars/{slug}/{sale}' },
  'webinarSale-thankyou': { path: '/webinars/{slug}/{sale}/thankyou', guards, noindex: true },
  eventos: { path: '/eventos', guards },
  'eventos-direction': { path: '/eventos/{direction}', guards },
  'eventos-slug': { path: '/eventos/{slug}', guards },
  eventSale: { ...SALE, path: '/eventos/{slug}/{sale}' },
  'eventSale-thankyou': { path: '/eventos/{slug}/{sale}/thankyou', guards, noindex: true },
  'event-retry': { path: '/lead/event', guards, noindex: true },
} as const satisfies Record<string, Route>;
