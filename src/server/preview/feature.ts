import type { Feature } from '../feature.ts';
import { previewAdminRoutes } from './admin-routes.ts';
import type { Previewer } from './previewer.ts';
import { previewRoutes } from './routes.ts';

export const preview: Feature = {
  calls: [previewAdminRoutes],
  routes: previewRoutes,
};

declare module '../services.ts' {
  interface Services {
    previewer: Previewer;
  }
}
