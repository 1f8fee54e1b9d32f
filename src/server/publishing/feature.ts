import type { Feature } from '../feature.ts';
import { publishingAdminRoutes } from './admin-routes.ts';
import { Publisher } from './publisher.ts';

export const publishing: Feature = {
  calls: [publishingAdminRoutes],
};

declare module '../services.ts' {
  interface Services {
    publisher: Publisher;
  }
}
