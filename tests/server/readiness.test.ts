import { execFile } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { productionGaps } from '#src/server/readiness/gaps.ts';
import { contentParts, DIGESTS_FILE } from '#src/server/readiness/sample.ts';
import { packagePath } from '#src/settings/paths.ts';
import { writeEvent } from '../support/events.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { MERCADO_PAGO_KEYS, mockMercadoPago } from '../support/mercado-pago.ts';
import { createSchool } from '../support/school.ts';

const PRODUCTION = {
  SMTP_URL: 'smtp://127.0.0.1:2525',
  TRUST_PROXY_HOPS: '1',
  ADMIN_TOKEN: 'a'.repeat(32),
  ...MERCADO_PAGO_KEYS,
};

/** Not spawnSync, which would keep this process's mocks from answering. */
function vereda({ folder, environment }, ...args) {
  const options = { cwd: folder, env: environment, encoding: 'utf8' };
  return new Promise((resolve) =>
    execFile(process.execPath, [packagePath('scripts/cli.ts'), ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

const gapsOf = async (school) => (await productionGaps(school.workspace())).join('\n');

/** After an edit to the sample school, write them anew: vitest run readiness --update */
test('the digests are those of the sample as it is', async () => {
  const digests = new Set(contentParts(packagePath('countries/content')).map(({ digest }) => digest));
  await expect(`${[...digests].sort().join('\n')}\n`).toMatchFileSnapshot(DIGESTS_FILE);
});

test('the sample fails, each line names what to set, and no database is made', async () => {
  await using school = await createSchool();
  const { status, stdout } = await vereda(school, 'check');
  expect(status).toBe(1);
  for (const line of [
    'environment: SMTP_URL: set it',
    'environment: TRUST_PROXY_HOPS: set it',
    'environment: ADMIN_TOKEN: is shorter than 32',
    'countries/br.yaml: domain: set it',
    'countries/pe.yaml: payments.provider: the sandbox takes no money',
    'countries/content/documents: aviso-de-privacidad.pdf',
    'countries/content/courses: 3d-artist',
    'countries/content/school.yaml: contacts.email.pt-br, contacts.email.es-mx: a .example address',
    'countries/content/sales/fortune-wheel/sale.yaml: endDate: a relative date',
    'countries/content/events/first-web-page/event.yaml: schedule[1].start: a relative date',
    'vereda staff add',
    'releases: br, mx, ar, cl, pe, co: not published',
  ])
    expect(stdout).toContain(line);
  expect(stdout, 'a post that mentions .env.example').not.toContain('developer-portfolio/');
  expect(stdout).not.toContain(school.environment.ADMIN_TOKEN);
  expect(existsSync(school.workspace().paths.database)).toBe(false);
  expect(existsSync(school.workspace().paths.firstStart)).toBe(false);
});

test('a sample entry stays known beside edited ones and after a save on Windows', async () => {
  await using school = await createSchool();
  school.edit('content/teachers.yaml', (yaml) =>
    yaml.replace('Marina Teixeira', 'Rita Lobo').replaceAll('\n', '\r\n'),
  );
  expect(await gapsOf(school)).toContain('teachers.yaml: diego-arriaga, ');

  school.write('content/testimonials.yaml', 'broken: [');
  expect(await gapsOf(school)).toMatch(/SMTP_URL.*testimonials\.yaml: Flow sequence.*relative date/s);
});

test('an id that nothing has is named, and one that is only off a site is not', async () => {
  await using school = await createSchool({}, ['br', 'mx']);
  school.edit('content/courses/seo/course.yaml', (yaml) => `${yaml}published: false\n`);
  const [, seo] = /^id: (\d+)/m.exec(school.read('content/courses/seo/course.yaml'));
  writeEvent(school, 'passado', { id: 900, schedule: [{ start: '25.03.2020 19:00' }] });
  const blocks = [
    { type: 'offer', course: 9108, sale: 91 },
    { type: 'event', event: 9900 },
    { type: 'teachers', teachers: [1, 99] },
    { type: 'offer', course: seo },
    { type: 'countdown', event: 900 },
    { type: 'offer', course: 9109, hidden: true },
  ];
  school.write('content/pages/natal.yaml', JSON.stringify({ title: 'Natal', slug: 'natal', blocks }));
  school.edit(
    'content/courses/devops/course.yaml',
    (yaml) => `${yaml}blocks: [{ type: countdown, sale: 92 }]\n`,
  );
  const unknown = async () => (await gapsOf(school)).match(/^.* has the id .*$/gm);
  const expected = [
    'courses/devops/course.yaml: blocks[1].sale: none of the sales has the id 92',
    'pages/natal.yaml: blocks[1].course: none of the courses has the id 9108',
    'pages/natal.yaml: blocks[1].sale: none of the sales has the id 91',
    'pages/natal.yaml: blocks[2].event: none of the events has the id 9900',
    'pages/natal.yaml: blocks[3].teachers: none of the teachers has the id 99',
  ].map((line) => expect.stringContaining(`countries/content/${line}`));
  expect((await unknown())?.sort()).toEqual(expected);

  await school.snapshot('mx');
  expect(school.warnings.sort(), 'a publish says so, and goes on').toEqual(expected);

  school.set('br.yaml', { api: { cms: 'http://127.0.0.1:9/' } });
  expect(await unknown(), 'an outside CMS may have them').toBeNull();
});

test('a school that has done it all passes, and each slip then shows', async () => {
  await using provider = await mockMercadoPago();
  await using school = await createSchool(PRODUCTION);
  rmSync(school.file('content'), { recursive: true });
  school.write('content/school.yaml', 'name: Atajo\ncontacts: { email: hola@atajo.test }');
  school.set('defaults.yaml', { payments: { provider: 'mercadoPago', apiUrl: provider.origin } });
  for (const code of ['defaults', ...COUNTRY_CODES])
    school.edit(`${code}.yaml`, (yaml) => yaml.replaceAll('.example', '.test'));
  for (const code of COUNTRY_CODES) {
    school.set(`${code}.yaml`, { domain: `${code}.atajo.test` });
    await publishFiles(school, code, { 'index.html': '<p>Hola' });
  }
  // With no address, the check would ask the real provider.
  for (const { payments } of Object.values(school.workspace().countries))
    expect(payments.apiUrl).toMatch(/^http:\/\/127\./);
  school.write('content/aula.mp4', 'a video');
  school.write('content/apostila.pdf', Buffer.alloc(25 * 1024 * 1024 + 1));
  school.write('content/resumo.pdf', Buffer.alloc(25 * 1024 * 1024));
  await vereda(school, 'staff', 'add', 'ana@atajo.test', '--role', 'administrator');
  expect(await vereda(school, 'check')).toMatchObject({ status: 0, stdout: '' });

  Object.assign(school.environment, {
    MERCADO_PAGO_SECRET_MX: '',
    MERCADO_PAGO_TOKEN_AR: 'TEST-123',
    MERCADO_PAGO_TOKEN_PE: 'stale',
    DEPLOY_COMMAND_BR: 'npx wrangler pages deploy "$VEREDA_SITE"',
    ALLOW_SANDBOX_PAYMENTS: 'true',
    REBUILD_TOKEN: PRODUCTION.ADMIN_TOKEN,
  });
  provider.isTestAccount = true;
  school.set('cl.yaml', { domain: 'http://cl.atajo.test', recaptcha: { siteKey: 'key' } });
  expect((await gapsOf(school)).split('\n')).toEqual(
    [
      'REBUILD_TOKEN: make it differ',
      'ALLOW_SANDBOX_PAYMENTS: unset it',
      'set MERCADO_PAGO_TOKEN_MX and MERCADO_PAGO_SECRET_MX',
      'MERCADO_PAGO_TOKEN_AR: is a test credential',
      'cl.yaml: domain: make it https',
      'Mercado Pago returns buyers only to an https address',
      'RECAPTCHA_SECRET: set it',
      'apostila.pdf: Cloudflare Pages refuses a site with a file over 25 MiB',
      'aula.mp4: Cloudflare Pages sends no part of a file',
      'MERCADO_PAGO_TOKEN_BR: belongs to a test account',
      'MERCADO_PAGO_TOKEN_PE: could not be verified: Mercado Pago answered /users/me with 401',
      'MERCADO_PAGO_TOKEN_CO: belongs to a test account',
    ].map((words) => expect.stringContaining(words)),
  );
});

test('init copies the sample once, and never over what is there', async () => {
  await using school = await createSchool();
  rmSync(school.file('.'), { recursive: true });
  expect((await vereda(school, 'check')).stdout).toContain('run "vereda init"');
  expect((await vereda(school, 'init')).status).toBe(0);
  expect(school.read('br.yaml')).toContain('code: br');
  expect(readFileSync(join(school.folder, '.gitignore'), 'utf8')).toContain('/.data/');

  school.write('br.yaml', 'edited');
  const { status, stderr } = await vereda(school, 'init');
  expect([status, stderr.trim()]).toEqual([1, 'countries already exists, and was left as it is.']);
  expect(school.read('br.yaml')).toBe('edited');
});
