import { parseHTML } from 'linkedom';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { clean } from '#src/content/rich-text/clean.ts';
import { readSnapshot } from '#src/content/store.ts';
import { readPointer, readRecord } from '#src/server/site/release.ts';
import { ADMIN_TOKEN } from '../support/http.ts';
import { keptMail } from '../support/mailbox.ts';
import { IS_POSTGRES } from '../support/postgres.ts';
import { publishingOf } from '../support/publishing.ts';
import { openStoredSchool } from './stored-school.ts';

const [ANALYST, SQL, LETTERING] = [108, 110, 131];
const POST = '/pt-br/blog/da-planilha-ao-sql';

/** What version 1 said that is now put otherwise, on purpose. CHANGELOG.md has each. */
function asItIsNow(key, value) {
  if (key === 'history') return value.filter(({ event }) => event !== 'payment.refunded');
  if (value?.status === 'refunded' && value.parts)
    return { ...value, parts: value.parts.map((part) => ({ ...part, status: 'refunded' })) };
  // Files have new names, and rich text is as clean as on the site.
  if (/^\/api\/cms\/files\//.test(value)) return expect.stringMatching(/^\/api\/cms\/files\/\w+\.\w+$/);
  return /<\/p>\n$/.test(value) ? clean(value).html : value;
}

async function answersOf(school, prefix) {
  const headers = { authorization: `Bearer ${ADMIN_TOKEN}` };
  const asked = Object.entries(school.known.answers).filter(([path]) => path.startsWith(prefix));
  const [then, now] = [JSON.parse(JSON.stringify(Object.fromEntries(asked)), asItIsNow), {}];
  for (const [path] of asked) {
    const reply = (await school.send('br', path, { headers })).json();
    now[path] = reply.data ?? reply;
  }
  return { then, now };
}

describe.each(['disk', 'backup'])('a school that version 1 stored, opened from its %s', (from) => {
  let school, known;
  beforeAll(async () => {
    school = await openStoredSchool('version-1', from);
    known = school.known;
    return () => school[Symbol.asyncDispose]();
  });
  afterAll(() => expect(school.logLines.filter((line) => JSON.parse(line).level >= 50)).toEqual([]));

  const send = (path, options) => school.send('br', path.replace(/^http:\/\/[^/]+/, ''), options);
  const owns = async (token, courseId) => {
    const headers = { authorization: `Bearer ${token}` };
    return (await send(`/api/lms/subscriptions/is-mine?courseId=${courseId}`, { headers })).json().isMine;
  };
  const attendee = async (slug, secret) =>
    (await send(`/api/events/${slug}/attendance`, { headers: { 'x-attendee': secret } })).json().data
      .attendee;

  test.each(['/api/admin', '/api/billing'])('%s still says all that it said', async (prefix) => {
    const { then, now } = await answersOf(school, prefix);
    expect(Object.keys(then).length).toBeGreaterThan(5);
    expect(now).toMatchObject(then);
  });

  test('everyone has one record, at the stage that their orders show, and nobody waits', async () => {
    const read = async (path) => (await school.admin('br', path)).json().data;
    const stored = await Promise.all(
      ['leads', 'attendees', 'orders', 'users'].map((table) =>
        school.services.db.selectFrom(table).select('email').where('email', '!=', '').execute(),
      ),
    );
    const addresses = [...new Set(stored.flat().map(({ email }) => email))].sort();
    await expect
      .poll(async () => (await read('/desk/people')).map(({ email }) => email).sort(), { timeout: 10_000 })
      .toEqual(addresses);

    const people = await read('/desk/people');
    const moved = people.filter(({ stage }) => stage !== 'new');
    expect(Object.fromEntries(moved.map(({ email, stage }) => [email.split('@')[0], stage]))).toEqual({
      buyer: 'won',
      student: 'won',
      offer: 'won',
      partly: 'won',
      loan: 'offered',
      refunded: 'lost',
    });
    expect(people.filter((each) => each.consultant || each.waitingSince || each.nextStep)).toEqual([]);
  });

  test('every follow-up is off, so nobody is mailed', async () => {
    const { db, jobs } = school.services;
    const followUps = (await school.admin('br', '/follow-ups')).json().data;
    expect(followUps.map(({ isOn }) => isOn)).toEqual(Array(6).fill(false));
    await jobs.run('follow-ups');
    const mail = db.selectFrom('outbox').select('id').where('mail_kind', 'like', 'followUp.%');
    expect(await mail.execute()).toEqual([]);
  });

  test('a student logs in, and has their course and tag', async () => {
    const json = { email: 'student@example.com', password: known.password };
    const { access_token } = (await send('/api/lms/auth/login', { json })).json();
    expect([await owns(access_token, ANALYST), await owns(access_token, LETTERING)]).toEqual([true, false]);
    const headers = { authorization: `Bearer ${access_token}` };
    expect((await send('/api/lms/users/self/tags', { headers })).json()).toEqual(['bolsista']);
  });

  test('the links that were mailed still work', async () => {
    const { password, links } = known;
    const reset = await send('/api/lms/auth/reset-password', {
      json: { token: links.firstPassword, password },
    });
    expect(await owns(reset.json().access_token, SQL)).toBe(true);
    const joined = await send('/api/staff/password', { json: { token: links.invitation, password } });
    expect(joined.json().data).toMatchObject({ role: 'manager' });
    expect(await attendee('lotado', links.attendee)).toMatchObject({ email: 'seated@example.com' });
  });

  test('an administrator logs in', async () => {
    const json = { email: 'administrator@example.com', password: known.password };
    expect((await send('/api/staff/session', { json })).json().data).toMatchObject({ role: 'administrator' });
  });

  test('the next part of an offer, and a slip that was waiting, can be paid', async () => {
    const pay = async (id, part) => {
      const { location } = (await send(`/api/billing/orders/${id}/parts/${part}/pay`)).headers;
      await send(location, { form: { outcome: 'approved' } });
      const { parts } = (await school.admin('br', `/orders/${id}`)).json().data;
      return parts.map(({ status }) => status);
    };
    expect(await pay(known.orders.offer, 2)).toEqual(['paid', 'paid', 'expected']);
    expect(await pay(known.orders.slip, 1)).toEqual(['paid']);
  });

  test('a place that is given up goes to the one who was waiting', async () => {
    const { seated, waiting } = known.secrets;
    expect(await attendee('lotado', waiting)).toMatchObject({ status: 'waitlisted' });
    await send('/api/events/lotado/cancellation', { json: {}, headers: { 'x-attendee': seated } });
    expect(await attendee('lotado', waiting)).toMatchObject({ status: 'registered' });
  });

  test('the mail that was waiting goes, and none goes twice', async () => {
    const count = async (who) => (await keptMail(school.workspace(), `${who}@example.com`)).length;
    await expect.poll(() => count('unmailed'), { timeout: 10_000 }).toBe(1);
    expect(await count('talker')).toBe(1);
  });

  test('a landing that is still live leads to its own thank-you page', async () => {
    const form = { name: 'Ana', email: 'ana@example.com', phone: '21987650001', form: 'data-landing' };
    const { headers } = await send('/api/leads', { form, headers: { accept: 'text/html' } });
    expect(headers.location).toBe('/pt-br/analista-de-dados-landing/thankyou');
  });

  test('/api/cms answers from its release, whatever the files say meanwhile', async () => {
    const ask = async () => (await send(`/api/cms/public/v2/showcase?id=${LETTERING}`)).json().data[0];
    school.set('content/courses/lettering/course.yaml', { price: '1' });
    await school.snapshot('br');
    school.write('content/courses/lettering/course.yaml', 'id: [');
    const { basePrice, images } = await ask();
    expect(basePrice).toBe(106_800);
    expect((await send(images.showcaseImage.url)).text).toContain('<svg');
  });

  test('its release is served and filtered, and rolls back to the one before', async () => {
    expect((await send(POST)).text).toContain('Até a próxima!');
    const { document } = parseHTML((await send('/pt-br/cursos?q=lettering')).text);
    const shown = document.querySelectorAll('.card:not([hidden]) h3');
    expect([...shown].map((name) => name.textContent)).toEqual(['Lettering']);

    await publishingOf(school, 'br').rollBack();
    await expect.poll(async () => (await send(POST)).text).not.toContain('Até a próxima!');
    expect((await send(POST)).status).toBe(200);
  });
});

test.skipIf(IS_POSTGRES)('its snapshot opens, and its content files publish the same school', async () => {
  await using school = await openStoredSchool('version-1', 'disk');
  const folder = school.workspace().paths.snapshot('br');
  const stored = await readSnapshot(folder);
  expect(stored.courses.map(({ id }) => id)).toEqual([ANALYST, SQL, LETTERING]);

  const releases = school.workspace().paths.releases('br');
  const released = Object.entries(readRecord(releases, readPointer(releases).live).files)
    .filter(([, { type }]) => type === 'text/html')
    .map(([path]) => path);
  expect(released).toContain('/pt-br/analista-de-dados-landing/thankyou');

  await school.publish('br');
  const { files } = readRecord(releases, readPointer(releases).live);
  expect(released.filter((path) => !(path in files))).toEqual([]);
  for (const path of released.filter((each) => each !== '/404'))
    expect((await school.send('br', path)).status, path).toBeLessThan(400);
  // The stored school has only three of the sample's courses, and one of its pages names others.
  expect(school.warnings).toEqual(
    [113, 111, 141].map((id) => expect.stringMatching(`corporate-education.yaml: .* has the id ${id};`)),
  );
  // Version 1 stored neither the numbers that entries are sorted by, nor teachers' ids, nor inactive brandings.
  const known = JSON.parse(JSON.stringify(stored), (key, value) => {
    if (key === 'teachers' && Array.isArray(value))
      return value.map(({ name, role, bio, photo }) => ({ name, role, bio, photo }));
    return ['sort', 'brandings'].includes(key) ? undefined : value;
  });
  expect(await readSnapshot(folder)).toMatchObject(known);
  expect((await school.send('br', POST)).text).toContain('Até a próxima!');
  const { then, now } = await answersOf(school, '/api/cms');
  expect(now).toMatchObject(then);
});
