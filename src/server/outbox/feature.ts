import type { Feature } from '../feature.ts';
import { outboxAdminRoutes } from './admin-routes.ts';
import { unsentMessages } from './personal-data.ts';

export const outbox: Feature = {
  adminRoutes: outboxAdminRoutes,
  grants: { manager: ['GET /outbox', 'POST /outbox/replay', 'POST /outbox/:id/replay'] },
  personalData: { unsentMessages },
};
