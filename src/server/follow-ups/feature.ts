import type { Feature, PersonalData } from '../feature.ts';
import { followUpAdminRoutes } from './admin-routes.ts';
import { noteOutcomes } from './results.ts';
import { queueFollowUps, whileReasonStands } from './send.ts';
import { NOBODY } from './tables.ts';
import { unsubscribeRoutes } from './unsubscribe.ts';

const mailed: PersonalData = {
  find: ({ db }, email) =>
    db
      .selectFrom('follow_ups')
      .select(['kind', 'country', 'created_at'])
      .where('email', '=', email)
      .execute(),
  // The rest of the row stays for the counts.
  erase: ({ db }, email) => db.updateTable('follow_ups').set(NOBODY).where('email', '=', email).execute(),
};

export const followUps: Feature = {
  calls: [followUpAdminRoutes],
  routes: unsubscribeRoutes,
  schedule: (services) =>
    services.jobs.every('follow-ups', 60_000, async () => {
      await noteOutcomes(services.db, services.now());
      await queueFollowUps(services);
    }),
  mailLinks: [whileReasonStands],
  personalData: { followUps: mailed },
};
