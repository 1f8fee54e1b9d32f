import type { Feature } from '../feature.ts';
import { draftRoutes } from './draft-routes.ts';
import { uploadRoutes } from './upload-routes.ts';

export const editing: Feature = {
  calls: [draftRoutes, uploadRoutes],
};
