import type { Feature } from '../feature.ts';
import { billingAdminRoutes } from './admin/routes.ts';
import { expireOrders } from './orders/expire.ts';
import { reconcile } from './payments/reconcile.ts';
import { followRefunds } from './payments/refund.ts';
import { orders } from './personal-data.ts';
import { billingRoutes } from './routes.ts';

export const billing: Feature = {
  routes: billingRoutes,
  adminRoutes: billingAdminRoutes,
  grants: {
    manager: [
      'GET /courses',
      'POST /offers',
      'POST /payment-links',
      'POST /loan-requests',
      'POST /loan-requests/:id/review',
      'GET /orders',
      'GET /orders/:id',
      'POST /orders/:id/cancel',
      'POST /orders/:id/resolve',
      'POST /orders/:id/settle',
      'POST /payments/:id/refunds',
    ],
  },
  schedule(services) {
    services.jobs.every('reconcile-payments', 60_000, () => reconcile(services));
    services.jobs.every('follow-refunds', 60_000, () => followRefunds(services));
    services.jobs.every('expire-orders', 60_000, () => expireOrders(services));
  },
  personalData: { orders },
};
