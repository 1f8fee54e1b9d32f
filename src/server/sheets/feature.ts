import type { Feature } from '../feature.ts';
import { sheetRoutes } from './routes.ts';

export const sheets: Feature = {
  calls: [sheetRoutes],
};
