import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { uniqueEmail } from '../support/leads.ts';
import { LETTERING, openShop, SPEAKING, SQL } from '../support/shop.ts';

const [OWN, OTHER] = ['catalogo-da-equipe', 'catalogo-da-filial'];
const PATH = '/api/billing/course-requests';

const { school, staff, mailTo } = await openShop({
  countries: ['br', 'mx'],
  prepare: ({ file, set, edit }) => {
    cpSync(file('content/sales/company-catalogue'), file('content/sales/branch'), { recursive: true });
    set('content/sales/branch/sale.yaml', { id: 99, countries: 'br' });
    edit('content/sales/branch/pt-br.md', (text) => text.replace(OWN, OTHER));
    edit('content/sales/company-catalogue/es-mx.md', (text) => text.replace(/^slug: .*/m, `slug: ${OWN}`));
  },
});

async function newStudent({ isProven = true } = {}) {
  const json = { email: uniqueEmail(), password: 'uma senha bem longa' };
  const headers = {};
  const signIn = async (call, body) => {
    const { access_token } = (await school.send('br', `/api/lms/auth/${call}`, { json: body })).json();
    headers.authorization = `Bearer ${access_token}`;
  };
  await signIn('register', json);
  if (isProven) {
    // The first request mails the link.
    await school.send('br', PATH, { json: { sale: OWN, courseId: SQL }, headers });
    const [, token] = /#(\S+)/.exec((await mailTo(json.email))[0].text);
    await signIn('reset-password', { token, password: json.password });
  }
  return {
    email: json.email,
    ask: (sale, courseId, country = 'br') =>
      school.send(country, PATH, { json: { sale, courseId }, headers }),
    stateIn: async (sale) => (await school.send('br', `${PATH}?sale=${sale}`, { headers })).json().data,
  };
}

test('a signed-in person asks once for a course of the catalogue, and staff grant it', async () => {
  const { email, ask, stateIn } = await newStudent();
  expect((await school.send('br', PATH, { json: { sale: OWN, courseId: SQL } })).status).toBe(401);
  expect((await ask(OWN, LETTERING)).status).toBe(422);

  await Promise.all([ask(OWN, SQL), ask(OWN, SQL)]);
  expect(await school.leadsOf(email)).toMatchObject([{ form: 'company-catalogue', courseId: SQL }]);
  await staff('/enrolments', { email, courseIds: [SPEAKING] });
  expect(await stateIn(OWN)).toEqual({ requested: [SQL], owned: [SPEAKING] });
});

test('a request in one catalogue does not swallow the same in another, or in another country', async () => {
  const { email, ask, stateIn } = await newStudent();
  await ask(OWN, SQL);
  expect((await stateIn(OTHER)).requested).toEqual([]);

  await ask(OTHER, SQL);
  await ask(OWN, SQL, 'mx');
  const leads = (await school.leadsOf(email)).map(({ country, tracking }) => `${country} ${tracking.sale}`);
  expect(leads.sort()).toEqual([`br ${OWN}`, `br ${OTHER}`, `mx ${OWN}`]);
});

test('whoever only registered an address asks for nothing in its name', async () => {
  const { email, ask } = await newStudent({ isProven: false });
  const reply = await ask(OWN, SQL);
  expect([reply.status, reply.json().error.message]).toEqual([403, expect.stringMatching(/^Confirme/)]);
  expect(await school.leadsOf(email)).toEqual([]);
});
