import type { Feature } from '../feature.ts';
import { editRoutes } from './edit-routes.ts';
import { STORE_JOB } from './experiments.ts';
import { resultRoutes } from './result-routes.ts';

/** A server that is killed loses the visitors of this long, and no lead or order. */
const STORE_EVERY_MS = 5000;

export const experiments: Feature = {
  calls: [resultRoutes, editRoutes],
  schedule: (services) => services.jobs.every(STORE_JOB, STORE_EVERY_MS, () => services.experiments.store()),
};
