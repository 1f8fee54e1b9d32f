import { afterAll, beforeAll, expect, test } from 'vitest';
import { migrate } from '#src/server/db/open.ts';
import { withDatabase } from '../support/database.ts';
import { mockService } from '../support/http.ts';
import { newLead, postLead } from '../support/leads.ts';
import { createSchool } from '../support/school.ts';

const OLD_LEADS = 1200;
let school, crm, time;
let crmStatus = 200;

/** Peruvian leads, all of one instant, in a database of the first release. */
async function storeOldLeads(db) {
  await migrate(db, '010-mail-kinds');
  const rows = Array.from({ length: OLD_LEADS }, (_, index) => ({
    ...{
      id: `old-${index}`,
      idempotency_key: String(index),
      fingerprint: '',
      created_at: '2020-01-01T00:00:00.000Z',
    },
    ...{ country: 'pe', name: 'Inés', email: `${index}@example.com`, phone: '+51912345678', consent: 1 },
    ...{ form: '', company: '', comment: '', tracking: '{"utm_campaign":"antigua"}' },
    ...{ campaign: 'antigua', search: `+51912345678 ${index}@example.com ines` },
  }));
  await db.insertInto('leads').values(rows).execute();
}

beforeAll(async () => {
  crm = await mockService((_request, response) => response.writeHead(crmStatus).end());
  school = await createSchool();
  school.set('co.yaml', { endpoints: { lead: crm.origin } });
  await withDatabase(school.workspace(), storeOldLeads);
  await school.start({ now: () => new Date(time ?? 0) });

  for (const [at, fields] of [
    // Still the 9th in São Paulo.
    ['2030-03-10T02:59:00Z', { name: "María José D'Ávila", phone: '(21) 98765-0001', utm_campaign: 'verão' }],
    [
      '2030-03-10T03:00:00Z',
      { name: '=1+1', company: '100% Café', comment: 'um, "dois"\ntrês', form: 'support' },
    ],
    [
      '2030-03-10T12:00:00Z',
      { name: 'José Lima', email: 'ze_lima@example.com', utm_campaign: 'verão', comment: 'x;=2+2' },
    ],
  ]) {
    time = at;
    await postLead(school, newLead(fields), { country: 'br' });
  }
});
afterAll(async () => {
  await school[Symbol.asyncDispose]();
  await crm[Symbol.asyncDispose]();
});

const find = (query) => school.admin('br', `/leads?${new URLSearchParams({ country: 'br', ...query })}`);

test.each([
  [{ search: 'jose' }, ['José Lima', "María José D'Ávila"]],
  [{ search: " d'avila  MARÍA " }, ["María José D'Ávila"]],
  [{ search: 'd’Ávila' }, ["María José D'Ávila"]],
  [{ search: '(021) 98765-0001' }, ["María José D'Ávila"]],
  [{ search: 'Ze_Lima@' }, ['José Lima']],
  [{ search: '%' }, ['=1+1']],
  [{ search: 'j_se' }, []],
  [{ campaign: 'verão', from: '2030-03-10' }, ['José Lima']],
  [{ to: '2030-03-09' }, ["María José D'Ávila"]],
  [{ form: 'support' }, ['=1+1']],
])('%j finds %j', async (query, names) => {
  const { data, meta } = (await find(query)).json();
  expect([data.map(({ name }) => name), meta.total]).toEqual([names, names.length]);
});

test.each(['2030-02-30', '10/03/2030'])('the day %s is refused by name', async (from) => {
  expect((await find({ from })).json().error.fields).toEqual({
    from: expect.stringContaining('uma data que exista'),
  });
});

test('leads from before the search existed are found by it', async () => {
  const { meta } = (await find({ country: 'pe', search: 'ines', campaign: 'antigua', offset: 5000 })).json();
  expect(meta.total).toBe(OLD_LEADS);
});

test('a lead that the CRM refused is listed with the reason, until it is replayed', async () => {
  crmStatus = 422;
  const { id } = (await postLead(school, newLead(), { country: 'co' })).json().data;
  const listed = async (delivery = '') => (await find({ country: 'co', delivery })).json().data;
  await expect.poll(() => listed('dead')).toMatchObject([{ id, deliveryError: 'answered 422' }]);

  crmStatus = 200;
  await school.admin('co', `/outbox/${id}/replay`, { method: 'POST' });
  await expect.poll(() => listed()).toMatchObject([{ delivery: 'sent' }]);
  expect(await listed('dead')).toEqual([]);
});

test('the export keeps formulas and phones as text, and tells Excel its encoding', async () => {
  const { text, headers } = await school.admin('br', '/leads.csv?form=support');
  expect(headers).toMatchObject({
    'content-type': 'text/csv; charset=utf-8',
    'transfer-encoding': 'chunked',
  });
  expect(text).toMatch(/^\ufeffid,createdAt,country,name,email,phone,company,comment,.*utm_campaign/);
  expect(text).toMatch(/,br,'=1\+1,\S+,'\+525512345678,100% Café,"um, ""dois""\ntrês",true,support,/);
  expect((await school.admin('br', '/leads.csv?delimiter=semicolon&form=none')).text).toMatch(
    /^\ufeffid;.*\r\n$/,
  );
});

test('the export has each lead once, across its batches', async () => {
  const ids = (await school.admin('br', '/leads.csv?country=pe')).text.match(/^old-\d+/gm);
  expect([ids.length, new Set(ids).size]).toEqual([OLD_LEADS, OLD_LEADS]);
});

test('a formula after the other separator stays text too', async () => {
  expect((await school.admin('br', '/leads.csv?country=br')).text).toContain(`"x;'=2+2"`);
});

test("the report counts by the country's own days, and by campaign", async () => {
  const report = async (query) => (await school.admin('br', `/report?days=3&${query}`)).json().data;
  expect(await report('')).toMatchObject({
    total: { leads: 3 },
    days: [
      { day: '2030-03-08', leads: 0 },
      { day: '2030-03-09', leads: 1 },
      { day: '2030-03-10', leads: 2 },
    ],
    campaigns: [
      { campaign: 'verão', leads: 2 },
      { campaign: '', leads: 1 },
    ],
  });
  expect((await report('campaign=ver%C3%A3o')).days.map(({ leads }) => leads)).toEqual([0, 1, 1]);
});
