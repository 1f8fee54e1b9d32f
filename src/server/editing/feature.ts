import type { Feature } from '../feature.ts';
import { draftRoutes } from './draft-routes.ts';

export const editing: Feature = {
  calls: [draftRoutes],
};
