import { Hono } from 'hono';
import { STAFF_BASE } from '#src/contracts/back-office.ts';
import type { ServerEnv } from '../http/env.ts';
import type { Feature } from '../feature.ts';
import { staffAdminRoutes } from './admin-routes.ts';
import { pageRoutes } from './page.ts';
import { staffRoutes } from './routes.ts';

export const staff: Feature = {
  routes: (services) =>
    new Hono<ServerEnv>().route('/', pageRoutes(services)).route(STAFF_BASE, staffRoutes(services)),
  adminRoutes: staffAdminRoutes,
};
