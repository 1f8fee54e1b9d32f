import type { Feature } from '../../feature.ts';
import { catchUp } from '../gather.ts';
import { assigningRoutes } from './assigning.ts';
import { dealUnpaidCheckouts } from './dealing.ts';
import { offerRoutes } from './offers.ts';
import { todayRoutes } from './today.ts';

export const consultants: Feature = {
  calls: [todayRoutes, assigningRoutes, offerRoutes],
  schedule: (services) =>
    services.jobs.every('deal-checkouts', 60_000, async () => {
      await catchUp(services);
      await dealUnpaidCheckouts(services);
    }),
};
