import type { Feature } from '../feature.ts';
import { outboxAdminRoutes } from './admin-routes.ts';
import { unsentMessages } from './personal-data.ts';
import { pruneOutbox } from './prune.ts';

const PRUNE_EVERY_MS = 60 * 60_000;

export const outbox: Feature = {
  calls: [outboxAdminRoutes],
  schedule: ({ jobs, db, now }) => jobs.every('prune-outbox', PRUNE_EVERY_MS, () => pruneOutbox(db, now())),
  personalData: { unsentMessages },
};
