import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { uniqueEmail } from '../support/leads.ts';
import { LETTERING, openShop, SPEAKING, SQL } from '../support/shop.ts';

const [OWN, OTHER] = ['catalogo-da-equipe', 'catalogo-da-filial'];
const PATH = '/api/billing/course-requests';

const { school, staff } = await openShop({
  countries: ['br', 'mx'],
  prepare: ({ file, set, edit }) => {
    cpSync(file('content/sales/company-catalogue'), file('content/sales/branch'), { recursive: true });
    set('content/sales/branch/sale.yaml', { id: 99, countries: 'br' });
    edit('content/sales/branch/pt-br.md', (text) => text.replace(OWN, OTHER));
    edit('content/sales/company-catalogue/es-mx.md', (text) => text.replace(/^slug: .*/m, `slug: ${OWN}`));
  },
});

async function newStudent() {
  const json = { email: uniqueEmail(), password: 'uma senha bem longa' };
  const { access_token } = (await school.send('br', '/api/lms/auth/register', { json })).json();
  const headers = { authorization: `Bearer ${access_token}` };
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
