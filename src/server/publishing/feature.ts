import { catchUpToRead } from '../editing/journal.ts';
import type { Feature } from '../feature.ts';
import { publishingAdminRoutes } from './admin-routes.ts';
import { advanceBatches } from './batches/advance.ts';
import { historyRoutes } from './batches/history.ts';
import { BATCH_JOB, batchRoutes } from './batches/routes.ts';
import { Publisher } from './publisher.ts';

const BATCH_JOB_MS = 5000;

export const publishing: Feature = {
  calls: [publishingAdminRoutes, batchRoutes, historyRoutes],
  schedule(services) {
    services.jobs.every(BATCH_JOB, BATCH_JOB_MS, async () => {
      if (services.publisher.stopping.aborted) return;
      await advanceBatches(services);
      await catchUpToRead(services);
    });
  },
};

declare module '../services.ts' {
  interface Services {
    publisher: Publisher;
  }
}
