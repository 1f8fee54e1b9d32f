import type { Feature, PersonalData } from '../feature.ts';
import { storedConsent } from '../leads/form-fields.ts';
import { eventAdminRoutes } from './admin-routes.ts';
import { scheduleNotices } from './notices.ts';
import { eventFormRoutes } from './form-routes.ts';
import { eventRoutes } from './routes.ts';

const registrations: PersonalData = {
  async find({ db }, email) {
    const rows = await db
      .selectFrom('attendees')
      .select([
        'country',
        'event_id',
        'name',
        'phone',
        'consent',
        'consent_record',
        'status',
        'tracking',
        'created_at',
      ])
      .where('email', '=', email)
      .execute();
    return rows.map((row) => ({
      ...row,
      consent_record: storedConsent(row.consent_record, row.consent === 1),
    }));
  },
  // The events' periodic job gives a place that this frees to whoever waits.
  erase: ({ db }, email) => db.deleteFrom('attendees').where('email', '=', email).execute(),
};

const feedback: PersonalData = {
  find: ({ db }, email) =>
    db
      .selectFrom('event_feedback')
      .select(['country', 'event_id', 'comment', 'created_at'])
      .where('email', '=', email)
      .execute(),
  erase: ({ db }, email) => db.deleteFrom('event_feedback').where('email', '=', email).execute(),
};

export const events: Feature = {
  calls: [eventRoutes, eventFormRoutes, eventAdminRoutes],
  schedule: scheduleNotices,
  personalData: { registrations, feedback },
};
