import { Hono } from 'hono';
import type { ServerEnv } from '../http/env.ts';
import type { Feature } from '../feature.ts';
import { publishingAdminRoutes } from './admin-routes.ts';
import { rebuildRoutes } from './rebuild-routes.ts';

export const publishing: Feature = {
  routes: (services) => new Hono<ServerEnv>().route('/api/rebuild', rebuildRoutes(services)),
  adminRoutes: publishingAdminRoutes,
  grants: {
    editor: [
      'GET /publishing/changes',
      'GET /publishing/publishes',
      'POST /publishing/publishes',
      'GET /publishing/publishes/:id',
      'GET /publishing/releases',
      'GET /publishing/releases/:id/changes',
      'POST /publishing/rollback',
    ],
  },
};
