import type { Feature } from '../feature.ts';
import { billingAdminRoutes } from './admin/routes.ts';
import { courseRequestRoutes } from './course-requests.ts';
import { expireOrders } from './orders/expire.ts';
import { reconcile } from './payments/reconcile.ts';
import { followRefunds } from './payments/refund.ts';
import { orders } from './personal-data.ts';
import { orderRoutes, paymentPages } from './routes.ts';

export const billing: Feature = {
  calls: [orderRoutes, courseRequestRoutes, billingAdminRoutes],
  routes: paymentPages,
  schedule(services) {
    services.jobs.every('reconcile-payments', 60_000, () => reconcile(services));
    services.jobs.every('follow-refunds', 60_000, () => followRefunds(services));
    services.jobs.every('expire-orders', 60_000, () => expireOrders(services));
  },
  personalData: { orders },
};
