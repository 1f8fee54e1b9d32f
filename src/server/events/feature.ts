import type { Feature } from '../feature.ts';
import { eventAdminRoutes } from './admin-routes.ts';
import { scheduleFollowUps } from './follow-up.ts';
import { eventFormRoutes } from './form-routes.ts';
import { feedback, registrations } from './personal-data.ts';
import { eventRoutes } from './routes.ts';

export const events: Feature = {
  calls: [eventRoutes, eventFormRoutes, eventAdminRoutes],
  schedule: scheduleFollowUps,
  personalData: { registrations, feedback },
};
