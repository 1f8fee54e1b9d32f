import type { PersonalData } from '../feature.ts';
import { findLeads, presentLead } from './search.ts';

export const leadsSent: PersonalData = {
  find: async ({ db }, email) => (await findLeads(db, { email }, 'UTC').execute()).map(presentLead),
  erase: ({ db }, email) => db.deleteFrom('leads').where('email', '=', email).execute(),
};
