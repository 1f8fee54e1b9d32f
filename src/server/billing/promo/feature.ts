import { Hono } from 'hono';
import { BILLING_BASE } from '#src/contracts/orders.ts';
import type { ServerEnv } from '../../http/env.ts';
import { promoAdminRoutes } from '../admin/promo-routes.ts';
import type { Feature } from '../../feature.ts';
import { prizes } from './personal-data.ts';
import { wheelRoutes } from './wheel.ts';

export const promotions: Feature = {
  routes: (services) => new Hono<ServerEnv>().route(BILLING_BASE, wheelRoutes(services)),
  calls: [promoAdminRoutes],
  personalData: { prizes },
};
