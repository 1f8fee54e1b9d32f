import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { storedConsent } from '#src/server/leads/form-fields.ts';
import { mockService } from '../support/http.ts';
import { newLead, postLead } from '../support/leads.ts';
import { createSchool } from '../support/school.ts';

const received = [];
const crm = await mockService(async (request, response) => {
  received.push(Object.fromEntries(new URLSearchParams(await text(request))));
  response.end();
});
const school = await createSchool();
school.set('mx.yaml', { endpoints: { lead: crm.origin } });
// Nothing listens there, so Chile's messages wait.
const gone = await mockService(() => undefined);
await gone[Symbol.asyncDispose]();
school.set('cl.yaml', { endpoints: { lead: gone.origin, customerAttributes: gone.origin } });
const { db } = (await school.start()).services;
afterAll(() => Promise.all([school, crm].map((part) => part[Symbol.asyncDispose]())));

const send = (key, lead, revision, country = 'mx') =>
  postLead(school, { ...lead, revision }, { country, 'idempotency-key': key });
const storedUnder = (key) => db.selectFrom('leads').selectAll().where('idempotency_key', '=', key).execute();
const crmGot = ({ email }) => received.find((post) => post.email === email);

test('the highest revision stays, in whatever order they arrive and however often', async () => {
  const arrivals = fc.array(fc.integer({ min: 1, max: 4 }), { minLength: 2, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(arrivals, fc.boolean(), async (revisions, isAtOnce) => {
      const key = randomUUID();
      const [first, second] = [newLead(), newLead()];
      const leads = [first, second, first, newLead()];
      const replies = [];
      for (const revision of revisions) {
        replies.push(send(key, leads[revision - 1], revision));
        if (!isAtOnce) await replies.at(-1);
      }
      for (const { status } of await Promise.all(replies)) expect(status).toBe(201);
      expect(await storedUnder(key)).toMatchObject([{ email: leads[Math.max(...revisions) - 1].email }]);
    }),
    { seed: 16, numRuns: 25 },
  );
});

test('a CRM that has the first lead gets the correction under a new id, which names the first', async () => {
  const [key, wrong, right] = [randomUUID(), newLead(), newLead()];
  await send(key, wrong, 1);
  await expect.poll(() => crmGot(wrong)).toBeDefined();
  const { id } = (await send(key, right, 2)).json().data;
  await expect.poll(() => crmGot(right)).toMatchObject({ id, replaces: crmGot(wrong).id });
  expect(id).not.toBe(crmGot(wrong).id);
});

test('messages that still wait with the wrong address are taken back', async () => {
  const [key, wrong, right] = [randomUUID(), newLead(), newLead()];
  await send(key, wrong, 1, 'cl');
  await send(key, right, 2, 'cl');
  const waiting = await db.selectFrom('outbox').select('payload').where('channel', 'like', 'cl/%').execute();
  expect(waiting.map(({ payload }) => JSON.parse(payload).email)).toEqual([right.email, right.email]);
});

test('a lead sent with no revision cannot be replaced, and a revision must be a small number', async () => {
  const [key, lead] = [randomUUID(), newLead()];
  await send(key, lead, '');
  expect((await send(key, newLead(), 2)).status).toBe(409);
  expect(Object.keys((await send(key, lead, 'two')).json().error.fields)).toEqual(['revision']);
  expect(await storedUnder(key)).toMatchObject([{ email: lead.email }]);
});

test.each([
  [{ consent_shown: 'box' }, { kind: 'ticked', wording: expect.stringMatching(/^Acepto los términos/) }],
  [{ consent_shown: 'sentence' }, { kind: 'notice', wording: expect.stringMatching(/^Al enviar, aceptas/) }],
  [{}, { kind: 'unknown' }],
  [{ consent: '', consent_shown: 'box' }, { kind: 'none' }],
])('consent is stored as it was shown and given: %j', async (fields, record) => {
  const key = randomUUID();
  await send(key, newLead(fields), '', 'pe');
  const [row] = await storedUnder(key);
  expect(storedConsent(row.consent_record, row.consent === 1)).toMatchObject(record);
});

test('a row with no record claims no tick', () => {
  expect([storedConsent(null, true), storedConsent(null, false)]).toEqual([
    { kind: 'unknown' },
    { kind: 'none' },
  ]);
});

test('the CRM gets `consent` as ever, and its kind beside it', async () => {
  const lead = newLead({ consent_shown: 'box', page_query: '?consent_kind=x&replaces=y' });
  await postLead(school, lead);
  await expect
    .poll(() => crmGot(lead))
    .toMatchObject({ consent: 'on', consent_kind: 'ticked', replaces: '' });
});
