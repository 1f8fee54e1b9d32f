import type { Feature, PersonalData } from '../feature.ts';
import { leadAdminRoutes } from './admin-routes.ts';
import { downloadRoutes } from './downloads.ts';
import { leadRoutes } from './routes.ts';
import { findLeads, presentLead } from './search.ts';

const leadsSent: PersonalData = {
  find: async ({ db }, email) => (await findLeads(db, { email }, 'UTC').execute()).map(presentLead),
  erase: ({ db }, email) => db.deleteFrom('leads').where('email', '=', email).execute(),
};

export const leads: Feature = {
  calls: [leadRoutes, leadAdminRoutes],
  routes: downloadRoutes,
  personalData: { leads: leadsSent },
};
