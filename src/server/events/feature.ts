import type { Span } from '#src/domain/spans.ts';
import type { Feature, PersonalData } from '../feature.ts';
import { storedConsent } from '../leads/form-fields.ts';
import { eventAdminRoutes } from './admin-routes.ts';
import { attendeeRoutes } from './attendee-routes.ts';
import { eventFormRoutes } from './form-routes.ts';
import { mailingRoutes } from './mailing-routes.ts';
import { MAILINGS_JOB, MAILINGS_JOB_MS, queueMailings } from './mailings.ts';
import { scheduleNotices } from './notices.ts';
import { PRESENCE_JOB_MS, type Presence } from './presence.ts';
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
        'came_at',
        'seconds_present',
        'saw_offer_at',
        'presence',
        'created_at',
      ])
      .where('email', '=', email)
      .execute();
    return rows.map((row) => ({
      ...row,
      consent_record: storedConsent(row.consent_record, row.consent === 1),
      presence: (JSON.parse(row.presence ?? '[]') as Span[]).map((span) =>
        span.map((time) => new Date(time)),
      ),
    }));
  },
  // The events' periodic job gives a place that this frees to whoever waits.
  async erase({ db }, email) {
    const removal = db.deleteFrom('attendees').returning('id');
    let erased = await removal.where('email', '=', email).execute();
    // What they left under an earlier address has their name and phone too.
    while (erased.length) {
      const ids = erased.map(({ id }) => id);
      erased = await removal.where('moved_to', 'in', ids).execute();
    }
  },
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
  calls: [eventRoutes, eventFormRoutes, eventAdminRoutes, attendeeRoutes, mailingRoutes],
  schedule(services) {
    scheduleNotices(services);
    services.jobs.every(MAILINGS_JOB, MAILINGS_JOB_MS, () => queueMailings(services));
    services.jobs.every('attendance', PRESENCE_JOB_MS, () => services.presence.write());
  },
  personalData: { registrations, feedback },
};

declare module '../services.ts' {
  interface Services {
    presence: Presence;
  }
}
