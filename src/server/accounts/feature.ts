import type { Feature } from '../feature.ts';
import { accountAdminRoutes } from './admin-routes.ts';
import { entryRoutes } from './entry-routes.ts';
import { passwordLink } from './links.ts';
import { account } from './personal-data.ts';
import { accountRoutes } from './routes.ts';

export const accounts: Feature = {
  calls: [entryRoutes, accountRoutes, accountAdminRoutes],
  mailLinks: [passwordLink],
  personalData: { accounts: account },
};
