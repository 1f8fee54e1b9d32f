import { Hono } from 'hono';
import type { ServerEnv } from '../http/env.ts';
import type { Feature } from '../feature.ts';
import { cmsRoutes } from './routes.ts';

export const cms: Feature = {
  routes: (services) => new Hono<ServerEnv>().route('/api/cms', cmsRoutes(services.workspace)),
};
