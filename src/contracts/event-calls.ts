/** The calls of an event's page. The rules of its forms are in event-forms.ts, which needs valibot. */
import { call, data, FORM, json, NO_CONTENT } from './call.ts';
import type { Attendance, Registration } from './events.ts';
import { ATTENDANCE_PATH } from './paths.ts';

const reply = data<Registration>();

export const getAttendance = call('', `GET ${ATTENDANCE_PATH}`, 'anyone', { reply: data<Attendance>() });
export const registerForEvent = call('/api', 'POST /events/:slug/registrations', 'anyone', {
  body: FORM,
  reply: data<Registration>(201),
});
/** Needs the registration's secret, in `ATTENDEE_HEADER`. */
export const cancelRegistration = call('/api', 'POST /events/:slug/cancellation', 'anyone', { reply });
/** For an attendee who leaves at once for a room elsewhere. Needs the secret too. */
export const noteArrival = call('/api', 'POST /events/:slug/arrival', 'anyone', { reply: NO_CONTENT });
/** Gives this browser a secret for the account's registration. */
export const claimRegistration = call('/api', 'POST /events/:slug/access', 'account', { reply });
export const requestEventLink = call('/api', 'POST /events/:slug/link', 'anyone', {
  body: FORM,
  reply: json<undefined>(202),
});
export const sendFeedback = call('/api', 'POST /events/:slug/feedback', 'anyone', {
  body: FORM,
  reply: data<{ id: string }>(201),
});
