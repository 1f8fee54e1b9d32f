import { Hono } from 'hono';
import { LMS_BASE } from '#src/contracts/accounts.ts';
import type { ServerEnv } from '../http/env.ts';
import type { Feature } from '../feature.ts';
import { accountAdminRoutes } from './admin-routes.ts';
import { passwordLink } from './links.ts';
import { account } from './personal-data.ts';
import { accountRoutes } from './routes.ts';

export const accounts: Feature = {
  routes: (services) => new Hono<ServerEnv>().route(LMS_BASE, accountRoutes(services)),
  calls: [accountAdminRoutes],
  mailLinks: [passwordLink],
  personalData: { accounts: account },
};
