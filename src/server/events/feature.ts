import type { Feature } from '../feature.ts';
import { eventAdminRoutes } from './admin-routes.ts';
import { scheduleFollowUps } from './follow-up.ts';
import { feedback, registrations } from './personal-data.ts';
import { eventRoutes } from './routes.ts';

export const events: Feature = {
  routes: eventRoutes,
  adminRoutes: eventAdminRoutes,
  grants: {
    manager: [
      'GET /events',
      'GET /events/:slug',
      'GET /events/:slug/attendees',
      'POST /events/:slug/attendees/:id/cancel',
      'POST /events/:slug/notice',
      'GET /events/:slug/feedback',
    ],
  },
  schedule: scheduleFollowUps,
  personalData: { registrations, feedback },
};
