import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { mockService } from '../support/http.ts';
import { postLead, uniqueEmail } from '../support/leads.ts';
import { ANALYST, FRONT_END, LETTERING, openShop, SPEAKING, SQL } from '../support/shop.ts';
import { callerWith, enterBy, tokensTo } from '../support/students.ts';

const notices = [];
const platform = await mockService(async (request, response) => {
  notices.push(Object.fromEntries(new URLSearchParams(await text(request))));
  response.end();
});
afterAll(() => platform[Symbol.asyncDispose]());

const shop = await openShop({
  countries: ['br', 'mx', 'pe'],
  prepare(own) {
    own.set('content/courses/public-speaking/course.yaml', { studyUrl: undefined });
    own.set('br.yaml', { endpoints: { enrolment: platform.origin } });
    own.set('pe.yaml', { api: { lms: 'https://lms.test/api' }, lmsLoginUrl: 'https://lms.test/login' });
  },
});
const { school, placed, pay, staff, detail, mailTo, enrolments } = shop;

const find = (query, country) => staff(`/students?${new URLSearchParams(query)}`, undefined, country);
const emails = async (...query) => (await find(...query)).map(({ email }) => email);
const studentAt = async (email) => (await find({ q: email }))[0];
const correct = async (wrong, json) =>
  school.admin('br', `/students/${(await studentAt(wrong)).id}/address`, { json });
const auth = (path, json) => school.send('br', `/api/lms/auth/${path}`, { json });
const noticesOf = (email) => () =>
  notices.filter((each) => each.email === email).map(({ action, course_ids }) => `${action} ${course_ids}`);

async function buyer(items = [LETTERING], fields = {}) {
  const email = uniqueEmail();
  const order = await placed({ email, items, ...fields });
  await pay(order.payUrl);
  return { order, email, token: (await tokensTo(shop, email))[0] };
}

describe('the list', () => {
  test('has each course with its order, and finds a name without its accents in any country', async () => {
    const { email, order } = await buyer([LETTERING], { name: 'Conceição D’Ávila' });
    await staff('/enrolments', { email, courseIds: [SQL] });
    const { number } = await detail(order.id);
    expect(await find({ q: 'davila CONCEICAO' }, 'mx')).toMatchObject([
      {
        ...{ email, country: 'br', isProven: false, orders: [number] },
        courses: [
          { id: SQL, order: null },
          { id: LETTERING, order: number, isWaiting: false },
        ],
      },
    ]);
    expect([await emails({}, 'mx'), await emails({ q: '%' })]).toEqual([[], []]);
    expect(await emails({ q: email.toUpperCase(), courseId: SQL })).toEqual([email]);
    expect(await emails({ q: email, courseId: FRONT_END })).toEqual([]);
  });

  test('gives each row its own orders and courses, and can show those whose course has no study address', async () => {
    expect(await emails({ waiting: true })).toEqual([]);
    const [waiting, other] = [await buyer([SPEAKING]), await buyer()];
    const rowOf = async ({ email, order }, id) => {
      const { number } = await detail(order.id);
      return { email, orders: [number], courses: [{ id, order: number }] };
    };
    expect(await find({ limit: 2 })).toMatchObject([
      await rowOf(other, LETTERING),
      await rowOf(waiting, SPEAKING),
    ]);
    expect(await find({ waiting: true })).toMatchObject([
      { email: waiting.email, courses: [{ isWaiting: true }] },
    ]);
  });
});

test('those who were told to wait are mailed once, when their course gets an address', async () => {
  const bought = (await buyer([SPEAKING])).email;
  const [granted, imported] = [uniqueEmail(), uniqueEmail()];
  await staff('/enrolments', { email: granted, courseIds: [SPEAKING] });
  await staff('/enrolments', { email: imported, courseIds: [SPEAKING], notify: false });
  const links = async () => {
    await shop.services.jobs.run('waiting-students');
    return Promise.all([bought, granted, imported].map((email) => tokensTo(shop, email)));
  };
  const before = await links();
  expect(before.map(({ length }) => length)).toEqual([1, 1, 0]);

  school.set('content/courses/public-speaking/course.yaml', { studyUrl: 'https://aulas.test/oratoria' });
  await school.snapshot('br');
  await links();
  const after = await links();
  expect(after.map(({ length }) => length)).toEqual([2, 2, 0]);
  for (const email of [bought, granted]) {
    const mails = (await mailTo(email)).map(({ subject, text }) => [
      subject,
      text.includes('Começar a estudar'),
    ]);
    expect(mails.sort()).toEqual([
      ['Seu acesso está liberado', true],
      ['Sua inscrição está confirmada', false],
    ]);
  }
  const token = after[0].find((each) => !before[0].includes(each));
  expect((await auth('use-link', { token })).text).toContain('https://aulas.test/oratoria');
});

describe('a grant', () => {
  test('mails access once, with a bundle’s courses, and tells the platform', async () => {
    const email = uniqueEmail();
    const grant = () => staff('/enrolments', { email, courseIds: [ANALYST] });
    expect([await grant(), await grant()]).toMatchObject([
      { isMailed: true },
      { isNew: false, isMailed: false },
    ]);
    const [token, ...others] = await tokensTo(shop, email);
    expect([await (await enterBy(shop, token)).courses(), others]).toEqual([[ANALYST, SQL], []]);
    await expect.poll(noticesOf(email)).toEqual([`grant ${ANALYST},${SQL}`]);
  });

  test.each([
    ['for an import', 'br', false],
    ['with an outside platform', 'pe', true],
    ['before the first publish', 'cl', true],
  ])('sends no mail %s', async (_, country, notify) => {
    const email = uniqueEmail();
    expect(await staff('/enrolments', { email, courseIds: [SQL], notify }, country)).toMatchObject({
      isMailed: false,
    });
    expect([await enrolments(email), await mailTo(email)]).toEqual([[SQL], []]);
  });
});

test('a withdrawal takes one course and no money, and the audit log finds it by the address', async () => {
  const { email, order, token } = await buyer([LETTERING, SQL]);
  const [student, { id }] = [await enterBy(shop, token), await studentAt(email)];
  const withdraw = async (who = id) =>
    (await school.admin('br', `/students/${who}/courses/${SQL}`, { method: 'DELETE' })).status;
  expect([await withdraw(), await withdraw(), await withdraw('nobody')]).toEqual([204, 404, 404]);
  expect([await student.courses(), await detail(order.id)]).toMatchObject([
    [LETTERING],
    { status: 'paid', refunded: 0 },
  ]);
  await expect.poll(noticesOf(email)).toContain(`withdraw ${SQL}`);

  const audit = await staff(`/audit?search=${email}`);
  expect(audit.find(({ status }) => status === 204).details.subject).toContain('SQL');
  expect(JSON.stringify(audit)).not.toContain(email);
});

test('access is sent again once for each request, with a link to the course', async () => {
  const { email, token } = await buyer();
  const path = `/api/admin/students/${(await studentAt(email)).id}/access`;
  const headers = {
    authorization: `Bearer ${school.environment.ADMIN_TOKEN}`,
    'idempotency-key': 'one double click',
  };
  for (let repeat = 0; repeat < 2; repeat++) await school.send('br', path, { headers, json: {} });
  const again = (await tokensTo(shop, email)).filter((each) => each !== token);
  expect(again).toHaveLength(1);
  expect((await auth('use-link', { token: again[0] })).json().next).toContain(`course=${LETTERING}`);
});

describe('a corrected address', () => {
  test('keeps nothing of the buyer, and leaves its real owner’s lead alone', async () => {
    const [{ email: wrong }, email] = [await buyer(), uniqueEmail()];
    const owner = { name: 'Rui Paz', email: wrong, phone: '21987650999', consent: 'on' };
    await postLead(school, owner, { country: 'br' });
    await correct(wrong, { email });
    const left = await staff('/people/export', { email: wrong });
    expect(Object.values({ ...left, contact: [] }).flat()).toMatchObject([{ name: 'Rui Paz' }]);
    expect(await staff(`/leads?search=${email}`)).toMatchObject([{ name: 'Ana Lima', email }]);
  });

  test('takes the orders and courses, and whoever read the wrong one is left with nothing', async () => {
    const { email: wrong, order, token } = await buyer();
    await staff('/enrolments', { email: wrong, courseIds: [SQL], tags: ['bolsa'] });
    const unused = (await tokensTo(shop, wrong)).find((each) => each !== token);
    const stranger = await enterBy(shop, token);

    const email = uniqueEmail();
    expect((await correct(wrong, { email })).json().data).toMatchObject({ email, isMerged: false });
    expect((await stranger.call('/users/self/courses')).status).toBe(401);
    expect((await auth('use-link', { token: unused })).status).toBe(410);
    expect([await studentAt(wrong), await staff(`/orders?q=${wrong}`)]).toEqual([undefined, []]);
    expect(await studentAt(email)).toMatchObject({ name: 'Ana Lima', isProven: false });

    const owner = await enterBy(shop, (await tokensTo(shop, email))[0]);
    expect([await owner.courses(), (await owner.call('/users/self/tags')).json()]).toEqual([
      [SQL, LETTERING],
      ['bolsa'],
    ]);
    const moved = await detail(order.id);
    expect([moved.email, moved.history.at(-1)]).toMatchObject([
      email,
      { event: 'addressCorrected', actor: 'ADMIN_TOKEN' },
    ]);
    await expect.poll(noticesOf(wrong)).toContain(`withdraw ${SQL},${LETTERING}`);
    await expect.poll(noticesOf(email)).toEqual([`grant ${SQL},${LETTERING}`]);
    for (const address of [wrong, email])
      expect((await staff(`/audit?search=${address}`))[0].route).toBe('POST /students/:id/address');

    // The refund still knows which course was the order's.
    await staff(`/payments/${moved.payments[0].id}/refunds`, {});
    expect(await owner.courses()).toEqual([SQL]);
  });

  test('takes the follow-ups of its orders, and no mailed link to unsubscribe', async () => {
    const [{ email: wrong, order }, email] = [await buyer(), uniqueEmail()];
    const sent = {
      id: order.id,
      about: order.id,
      kind: 'abandoned',
      country: 'br',
      state: 'sent',
      created_at: '2027',
    };
    await shop.services.db
      .insertInto('follow_ups')
      .values({ ...sent, email: wrong, mailbox: wrong, token: 'mailed' })
      .execute();
    await correct(wrong, { email });
    expect(
      await shop.services.db.selectFrom('follow_ups').selectAll().where('id', '=', order.id).execute(),
    ).toMatchObject([{ email, mailbox: email, token: null }]);
  });

  test('that has an account is joined to it only when staff say so', async () => {
    const [wrong, right] = [await buyer([LETTERING, SQL]), await buyer([SQL])];
    const owner = await enterBy(shop, right.token);
    const refused = await correct(wrong.email, { email: right.email });
    expect([refused.status, refused.json().error.fields.email]).toEqual([
      409,
      expect.stringContaining('já tem uma conta'),
    ]);
    expect([(await detail(wrong.order.id)).email, await owner.courses()]).toEqual([wrong.email, [SQL]]);

    expect((await correct(wrong.email, { email: right.email, merge: true })).json().data.isMerged).toBe(true);
    expect(await owner.courses()).toEqual([SQL, LETTERING]);
    expect((await studentAt(right.email)).orders).toHaveLength(2);
  });

  test('gives nothing to someone who only registered it', async () => {
    const [wrong, email] = [await buyer(), uniqueEmail()];
    const { access_token } = (await auth('register', { email, password: 'a primeira senha' })).json();
    await correct(wrong.email, { email, merge: true });
    expect(await callerWith(school, access_token).courses()).toEqual([]);
    expect(await (await enterBy(shop, (await tokensTo(shop, email))[0])).courses()).toEqual([LETTERING]);
  });

  test('goes to one address when two members correct it at once', async () => {
    const [{ email: wrong, order }, tries] = [await buyer(), [uniqueEmail(), uniqueEmail()]];
    const path = `/students/${(await studentAt(wrong)).id}/address`;
    const replies = await Promise.all(tries.map((email) => school.admin('br', path, { json: { email } })));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 404]);
    expect(await enrolments((await detail(order.id)).email)).toEqual([LETTERING]);
  });

  test('must be another, well spelt one', async () => {
    const { email: wrong } = await buyer();
    const said = async (email) => (await correct(wrong, { email })).json().error.fields.email;
    expect(await said(wrong.toUpperCase())).toBe('Este já é o e-mail da conta.');
    expect(await said('ana@gmail.con')).toContain('gmail.com');
    expect(await said('')).toBe('Digite o e-mail da pessoa');
  });
});

test('an offer without its buyer asks staff for that person’s name, and not for their own', async () => {
  const { fields } = (await school.admin('br', '/offers', { json: { courseIds: [SQL] } })).json().error;
  expect(fields).toEqual({ name: 'Digite o nome da pessoa', email: 'Digite o e-mail da pessoa' });
});
