import type { PersonalData } from '../feature.ts';

export const registrations: PersonalData = {
  find: ({ db }, email) =>
    db
      .selectFrom('attendees')
      .select(['country', 'event_id', 'name', 'phone', 'consent', 'status', 'tracking', 'created_at'])
      .where('email', '=', email)
      .execute(),
  // The events' periodic job gives a place that this frees to whoever waits.
  erase: ({ db }, email) => db.deleteFrom('attendees').where('email', '=', email).execute(),
};

export const feedback: PersonalData = {
  find: ({ db }, email) =>
    db
      .selectFrom('event_feedback')
      .select(['country', 'event_id', 'comment', 'created_at'])
      .where('email', '=', email)
      .execute(),
  erase: ({ db }, email) => db.deleteFrom('event_feedback').where('email', '=', email).execute(),
};
