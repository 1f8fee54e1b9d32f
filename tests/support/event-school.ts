/** A running Brazilian school with some events in 2040, on a clock that only the tests move. */
import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
import { HOUR, START, writeEvent } from './events.ts';
import { uniqueEmail } from './leads.ts';
import { keptMail } from './mailbox.ts';
import { createSmallSchool } from './small-school.ts';

export let school, server;
export const clock = { time: START - 72 * HOUR };
export const now = () => new Date(clock.time);

export function useEventSchool(events, prepare = () => undefined) {
  beforeAll(async () => {
    school = await createSmallSchool({ TRUST_PROXY_HOPS: '1' });
    Object.entries(events).forEach(([slug, facts], index) =>
      writeEvent(school, slug, { id: 101 + index, ...facts }),
    );
    await prepare();
    await school.snapshot('br');
    server = await school.start({ now });
  });
  beforeEach(() => void (clock.time = START - 72 * HOUR));
  afterAll(() => school[Symbol.asyncDispose]());
}

export const person = (more) => ({ name: 'Ana Lima', email: uniqueEmail(), consent: 'on', ...more });
export const call = (slug, name, options, client = school) =>
  client.send('br', `/api/events/${slug}/${name}`, options);
export const post = (slug, form, headers, client) => call(slug, 'registrations', { form, headers }, client);
export const enrol = async (slug, form = person(), headers = {}) => ({
  ...form,
  ...(await post(slug, form, headers)).json().data,
});
export const as = ({ secret }) => ({ headers: { 'x-attendee': secret } });
export const attendance = async (slug, who) => (await call(slug, 'attendance', who && as(who))).json().data;
export const listed = async (path) => (await school.admin('br', `/events${path}`)).json();
export const sendNotices = () => server.services.jobs.run('events-br');

export async function inbox({ email }) {
  const pending = async () =>
    (await school.admin('br', '/outbox?state=pending&limit=500'))
      .json()
      .data.filter(({ recipient }) => recipient === email);
  await expect.poll(pending, { timeout: 20_000 }).toEqual([]);
  return keptMail(school.workspace(), email);
}
export const subjects = async (who) => (await inbox(who)).map(({ subject }) => subject.split(':')[0]).sort();
export const inviteIn = ({ attachments }) => attachments[0].content.toString().replaceAll('\r\n ', '');
