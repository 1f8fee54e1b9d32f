import { expect, test } from 'vitest';
import { createLog } from '#src/server/log.ts';
import { keepSettings } from '#src/server/publishing/kept-settings.ts';
import { followingPublishes } from '#src/server/publishing/live-settings.ts';
import { makeLive, returnTo } from '#src/server/site/switch-release.ts';
import { mockService } from '../support/http.ts';
import { newLead, postLead } from '../support/leads.ts';
import { publishingOf } from '../support/publishing.ts';
import { createSchool } from '../support/school.ts';

const REAL_PAYMENTS = { domain: 'co.school.example', payments: { provider: 'mercadoPago' } };

/** As another server's publish leaves the files' settings, with no build. */
async function publishSettings(school, code, id) {
  const workspace = school.workspace();
  school.write(`../.data/releases/${code}/${id}.json`, '{}');
  keepSettings(workspace, workspace.countries[code], id);
  await makeLive(workspace.paths.releases(code), id, new Date());
}

function follow(school) {
  const log = createLog('error', { write: (line) => school.logLines.push(line) });
  return followingPublishes(school.workspace(), log);
}

test('a publish changes the running server’s settings, unless it would break the checkout', async () => {
  const posts = [];
  await using crm = await mockService((request, response) => (posts.push(request.url), response.end()));
  await using school = await createSchool({}, ['co']);
  const { services } = await school.start();
  const { publish } = publishingOf(school, 'co');

  const changes = { mailFrom: 'hola@school.example', endpoints: { lead: `${crm.origin}/key-of-the-crm` } };
  school.set('co.yaml', { ...changes, domain: 'co.school.example', payments: { maxInstalments: 3 } });
  expect(services.workspace.countries.co.mailFrom).toBeUndefined();
  expect(await publish()).toMatchObject({ status: 'published' });

  expect(services.workspace.countries.co).toEqual(school.workspace().countries.co);
  const { headers } = await postLead(school, newLead(), {
    country: 'co',
    origin: 'https://co.school.example',
  });
  expect(headers['access-control-allow-origin']).toBe('https://co.school.example');
  await expect.poll(() => posts, { timeout: 20_000 }).toEqual(['/key-of-the-crm']);

  // With one country there is none to switch to.
  const { text } = await school.send('co', '/');
  expect(text).toContain('rel="canonical"');
  expect(text).not.toMatch(/hreflang|aria-label="País"/);

  school.set('co.yaml', REAL_PAYMENTS);
  const { status, problems } = await publish();
  expect([status, problems.at(-1).message['es-mx']]).toEqual([
    'failed',
    expect.stringContaining('MERCADO_PAGO_TOKEN_CO'),
  ]);
  expect(services.workspace.countries.co.payments).toMatchObject({ provider: 'sandbox', maxInstalments: 3 });
}, 240_000);

test('every server follows a publish and a new country, but not a saved file or a rollback', async () => {
  await using school = await createSchool({}, ['co']);
  await publishSettings(school, 'co', 'first');
  const server = follow(school);
  school.set('co.yaml', { payments: { refundDays: 30 } });
  await publishSettings(school, 'co', 'second');
  await expect.poll(() => server.countries.co.payments.refundDays).toBe(30);

  school.set('co.yaml', { payments: { refundDays: 1 } });
  await returnTo(server.paths.releases('co'));
  school.write('br.yaml', school.read('co.yaml').replace('code: co', 'code: br'));
  await publishSettings(school, 'br', 'first');
  await expect.poll(() => Object.keys(server.countries)).toEqual(['br', 'co']);
  expect(server.countries.co.payments.refundDays).toBe(30);
});

test('a server that takes real payments does not follow a command’s publish into the sandbox', async () => {
  await using school = await createSchool({}, ['co']);
  const local = school.read('co.yaml');
  school.set('co.yaml', REAL_PAYMENTS);
  const server = follow(school);
  school.write('co.yaml', local);
  await publishSettings(school, 'co', 'first');
  await expect
    .poll(() => server.countries && school.logLines.join())
    .toContain('published settings not taken');
  expect(server.countries.co.payments.provider).toBe('mercadoPago');
});
