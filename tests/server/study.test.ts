import { rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { studyGaps } from '#src/server/readiness/study.ts';
import { postLead, uniqueEmail } from '../support/leads.ts';
import { ANALYST, DAY, FREE, FRONT_END, HOUR, LETTERING, openShop, SPEAKING, SQL } from '../support/shop.ts';

const LESSONS = 'https://aulas.escola.test/lettering';
const { school, clock, placed, pay, follow, detail, mailTo, enrolments } = await openShop({
  countries: ['br', 'mx', 'cl', 'pe'],
  prepare(own) {
    const studyUrl = { 'pt-br': LESSONS, 'es-mx': `${LESSONS}/es`, cl: `${LESSONS}/cl` };
    own.set('content/courses/lettering/course.yaml', { studyUrl });
    own.set('content/courses/public-speaking/course.yaml', { studyUrl: undefined });
    own.set('pe.yaml', { api: { lms: 'https://lms.test/api' }, lmsLoginUrl: 'https://lms.test/login' });
  },
});

const ACCOUNT = '/pt-br/account';
const sampleRoom = (id) => school.url('br', `/pt-br/sample-classroom?course=${id}`);
const bearer = (token) => (token ? { authorization: `Bearer ${token}` } : {});
const post = (path, json, token) => school.send('br', `/api/lms${path}`, { json, headers: bearer(token) });
const get = (path, token, country = 'br') =>
  school.send(country, `/api/lms${path}`, { headers: bearer(token) });
const coursesOf = async (token, country) => (await get('/users/self/courses', token, country)).json().data;
const linksTo = async (email) => (await mailTo(email)).flatMap(({ text }) => /http\S+#\S+/.exec(text) ?? []);
const use = (link, token) => post('/auth/use-link', { token: link.split('#')[1] }, token);

async function enter(link, token) {
  const { access_token, next } = (await use(link, token)).json();
  return { token: access_token, next };
}

async function buy(items, email = uniqueEmail()) {
  const earlier = await linksTo(email);
  const order = await placed({ email, items });
  await pay(order.payUrl);
  return { order, email, link: (await linksTo(email)).find((link) => !earlier.includes(link)) };
}

async function registered() {
  const login = { email: uniqueEmail(), password: 'a primeira senha' };
  return { login, email: login.email, token: (await post('/auth/register', login)).json().access_token };
}

describe('a student’s courses', () => {
  test('have the address of the country, or of its language', async () => {
    const { token } = await enter((await buy([LETTERING])).link);
    expect(await coursesOf(token)).toEqual([
      {
        id: LETTERING,
        name: expect.stringContaining('ettering'),
        studyUrl: LESSONS,
        pagePath: expect.any(String),
      },
    ]);
    expect((await coursesOf(token, 'mx'))[0].studyUrl).toBe(`${LESSONS}/es`);
    expect((await coursesOf(token, 'cl'))[0].studyUrl).toBe(`${LESSONS}/cl`);
  });

  test('are not for a visitor, another student or an unproven account', async () => {
    const [unproven, other] = [await registered(), await enter((await buy([SQL])).link)];
    await buy([LETTERING], unproven.email);
    expect((await get('/users/self/courses')).status).toBe(401);
    expect(await coursesOf(unproven.token)).toEqual([]);
    expect(await coursesOf(other.token)).toMatchObject([{ id: SQL }]);
  });

  test('include a bundle’s, and a refund withdraws them, from the mail’s link too', async () => {
    const { order, link, email } = await buy([ANALYST]);
    const { token, next } = await enter(link);
    expect(next).toBe(ACCOUNT);
    expect((await coursesOf(token)).map(({ id }) => id).sort()).toEqual([ANALYST, SQL]);

    const single = await buy([LETTERING], email);
    for (const { id } of [order, single.order])
      await school.admin('br', `/payments/${(await detail(id)).payments[0].id}/refunds`, { json: {} });
    expect(await coursesOf(token)).toEqual([]);
    expect((await enter(single.link)).next).toBe(ACCOUNT);
  });

  test('keep one that has left the catalogue', async () => {
    const { link } = await buy([FRONT_END]);
    rmSync(school.file('content/courses/frontend-developer/pt-br.md'));
    await school.snapshot('br');
    const { token, next } = await enter(link);
    expect(next).toBe(sampleRoom(FRONT_END));
    expect(await coursesOf(token)).toEqual([
      { id: FRONT_END, name: 'Desenvolvedor front-end', studyUrl: next, pagePath: null },
    ]);
  });

  test('may have no address, which the check names, as it does the sample’s', async () => {
    const { link, email } = await buy([SPEAKING]);
    expect((await mailTo(email))[0].text).toContain('Vamos entrar em contato');
    const { token, next } = await enter(link);
    expect([next, (await coursesOf(token))[0].studyUrl]).toEqual([ACCOUNT, null]);
    const [unset, sample, ...rest] = studyGaps(school.workspace());
    expect(unset).toContain('courses/public-speaking/course.yaml: studyUrl: set it for br, mx, ar, cl, co,');
    expect(sample).toMatch(/3d-artist.*sample classroom/);
    expect([sample.includes('lettering'), rest]).toEqual([false, []]);
  });
});

describe('a log-in link', () => {
  test('leads to the course once, whatever scanned it, and again only in its owner’s browser', async () => {
    const { link } = await buy([LETTERING]);
    const { pathname, hash } = new URL(link);
    expect(pathname).toBe('/pt-br/login/link');
    for (const path of [pathname, '/api/lms/auth/use-link'])
      await school.send('br', `${path}?token=${hash.slice(1)}`);

    const replies = await Promise.all([use(link), use(link)]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 410]);
    const { access_token, next } = replies.find(({ status }) => status === 200).json();
    expect(next).toBe(LESSONS);
    expect((await enter(link, access_token)).next).toBe(LESSONS);
    expect((await use(link, (await registered()).token)).status).toBe(410);
    expect(
      (await post('/auth/reset-password', { token: hash.slice(1), password: 'uma senha nova' })).status,
    ).toBe(410);
  });

  test('shuts out a stranger who registered first, and later ends none of the owner’s sessions', async () => {
    const stranger = await registered();
    const [first, second] = [await buy([LETTERING], stranger.email), await buy([SQL], stranger.email)];
    const phone = await enter(first.link);
    expect((await get('/auth/info', stranger.token)).status).toBe(401);
    expect((await post('/auth/login', stranger.login)).status).toBe(401);

    const laptop = await enter(second.link);
    expect(laptop.next).toBe(sampleRoom(SQL));
    for (const { token } of [phone, laptop]) expect(await coursesOf(token)).toHaveLength(2);
  });

  test('keeps the password of someone who opens it where they are signed in, and from then on', async () => {
    const { email, login, token } = await registered();
    await enter((await buy([LETTERING], email)).link, token);
    await enter((await buy([SQL], email)).link);
    expect(await coursesOf((await post('/auth/login', login)).json().access_token)).toHaveLength(2);
  });

  test('expires, and a new one is mailed under the cap, with one reply for any address', async () => {
    const { link, email } = await buy([LETTERING]);
    clock.ahead = 7 * DAY + HOUR;
    expect((await use(link)).status).toBe(410);

    const nobody = uniqueEmail();
    const ask = (address) => post('/auth/login-link', { email: address });
    for (const reply of await Promise.all([nobody, ...Array(5).fill(email)].map(ask)))
      expect([reply.status, reply.json()]).toEqual([202, { data: {} }]);
    const links = (await linksTo(email)).filter((each) => each !== link);
    expect([links.length, await mailTo(nobody)]).toEqual([3, []]);
    expect((await enter(links[0])).next).toBe(ACCOUNT);

    await ask(email);
    expect(await linksTo(email)).toHaveLength(5);
    clock.ahead += 1.1 * HOUR;
    expect((await use(links[1])).status).toBe(410);
    expect((await post('/auth/use-link', { token: 7 })).status).toBe(422);
  });

  test('gives way to an outside platform’s own log-in', async () => {
    const email = uniqueEmail();
    const { payUrl } = await placed({ email, phone: '+51987654321' }, { country: 'pe' });
    await follow((await follow(payUrl, {}, 'pe')).headers.location, { form: { outcome: 'approved' } }, 'pe');
    expect(/http\S+/.exec((await mailTo(email))[0].text)[0]).toBe('https://lms.test/login');
  });
});

describe('a free course', () => {
  const start = (id, token) => post(`/users/self/courses/${id}`, {}, token);

  test('enrols a proven address at once, and no other course does', async () => {
    const { token } = await enter((await buy([LETTERING])).link);
    for (let repeat = 0; repeat < 2; repeat++)
      expect((await start(FREE, token)).json().data).toMatchObject({ id: FREE, studyUrl: sampleRoom(FREE) });
    for (const id of [SQL, 99_999, 'x']) expect((await start(id, token)).status).toBe(404);
    expect((await start(FREE)).status).toBe(401);
    expect(await coursesOf(token)).toHaveLength(2);
  });

  test('mails an unproven account a link', async () => {
    const { email, token } = await registered();
    expect([(await start(FREE, token)).json(), await enrolments(email)]).toEqual([{ data: null }, []]);
    expect((await enter((await linksTo(email))[0], token)).next).toBe(sampleRoom(FREE));
  });

  test('mails a link to a visitor who sends its form, and a paid course’s form mails none', async () => {
    const email = uniqueEmail();
    const lead = { name: 'Bia Reis', email, phone: '21987650001', consent: 'on', form: 'course' };
    for (const id of [SQL, FREE]) await postLead(school, { ...lead, course_id: id }, { country: 'br' });
    const links = await linksTo(email);
    expect([links.length, await enrolments(email)]).toEqual([1, []]);

    const { token, next } = await enter(links[0]);
    expect([next, await enrolments(email)]).toEqual([sampleRoom(FREE), [FREE]]);
    expect((await get('/auth/info', token)).json().name).toBe('Bia Reis');
  });
});
