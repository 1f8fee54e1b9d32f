import { afterAll, afterEach, expect, test } from 'vitest';
import { settings } from '#src/content/collections/settings.ts';
import { mistakesIn } from '#src/content/editing/check-versions.ts';
import { readVersions } from '#src/content/editing/read-versions.ts';
import { removeEntry, writeVersions } from '#src/content/editing/write-versions.ts';
import { takeSnapshot } from '#src/content/take.ts';
import { workingCopyOf } from '#src/server/editing/drafts.ts';
import { settingsIn } from '#src/settings/workspace.ts';
import { editorOf } from '../support/drafts.ts';
import { MERCADO_PAGO_KEYS } from '../support/mercado-pago.ts';
import { createSchool } from '../support/school.ts';
import { editForTest } from '../support/small-school.ts';
import { newMember } from '../support/staff.ts';

const { MERCADO_PAGO_TOKEN_CO, MERCADO_PAGO_SECRET_CO } = MERCADO_PAGO_KEYS;
const school = await createSchool({ MERCADO_PAGO_TOKEN_CO, MERCADO_PAGO_SECRET_CO }, ['br', 'co']);
await school.start();
afterAll(() => school[Symbol.asyncDispose]());

const PATH = '/content/settings/settings';
afterEach(() => school.admin('br', `${PATH}/draft`, { method: 'DELETE' }));

/** Edits the settings in a working copy, and writes them there if they have no mistake. */
function edit(change) {
  const workspace = school.workspace();
  const copy = workingCopyOf(workspace);
  const versions = readVersions(copy, settings, 'settings');
  change(versions);
  const mistakes = mistakesIn(copy, settings, 'settings', versions);
  if (!mistakes.length) writeVersions(copy, settings, 'settings', versions);
  return {
    copy,
    mistakes: mistakes.map(({ path, mistake }) => `${path.join('.')} ${[mistake].flat()[0]}`),
    of: (code) => settingsIn(workspace, copy, code),
    textOf: (code) => copy.unsaved.get(school.file(`${code}.yaml`)),
  };
}

test('an administrator opens each country’s settings over the defaults, and is told a mistake at its field', async () => {
  const { versions, mistakes } = (await school.admin('br', PATH)).json().data;
  expect(mistakes).toEqual([]);
  expect(versions.co).toMatchObject({
    timeZone: 'America/Bogota',
    social: { youtube: versions.br.social.youtube },
  });
  expect(versions.br.documents.terms).toEqual({ link: '/documents/termos-de-uso.pdf' });
  expect(versions.br).not.toHaveProperty('currency');

  const br = { ...versions.br, payments: { provider: 'mercadoPago' } };
  const json = { base: versions, versions: { ...versions, br } };
  const { data } = (await school.admin('br', `${PATH}/draft`, { method: 'PUT', json })).json();
  expect(data.mistakes).toEqual([
    {
      path: ['br', 'payments', 'provider'],
      message: expect.stringContaining('definir MERCADO_PAGO_TOKEN_BR'),
    },
  ]);
});

test('a consultant’s WhatsApp message is edited for one country, and its placeholders are checked', () => {
  const { of } = edit(({ br }) => (br.whatsApp = { greeting: 'Oi, {nome}!\nTudo bem?' }));
  expect([of('br').whatsApp, of('co').whatsApp]).toEqual([{ greeting: 'Oi, {nome}!\nTudo bem?' }, {}]);
  for (const [whatsApp, mistake] of [
    [{ greeting: 'Oi, {nomme}' }, 'greeting notPlaceholder'],
    [{ followUp: 'Pague em {link}' }, 'followUp notPlaceholder'],
    [{ offer: 'Oi, {nome}' }, 'offer needsLink'],
  ])
    expect(edit(({ br }) => Object.assign(br, { whatsApp })).mistakes).toEqual([`br.whatsApp.${mistake}`]);
});

test('an editor can neither read nor draft them', async () => {
  const editor = await newMember(school, 'editor');
  const json = { base: {}, versions: { br: { supportScript: 'https://scripts.example/a.js' } } };
  for (const [path, options] of [[''], ['/draft', { method: 'PUT', json }], ['/draft', { method: 'DELETE' }]])
    expect((await editor.call('br', PATH + path, options)).status).toBe(404);
  expect((await editor.call('br', '/outlines/settings')).status).toBe(404);
  expect((await school.admin('br', PATH)).json().data.draft).toBeNull();
});

test('an edit changes one country’s file, keeps its comments, and can clear what it inherits', () => {
  editForTest(school, 'co.yaml', (yaml) => `${yaml}saleBanner: sí # until March\nsourceIds:\n  fair: 7\n`);
  const { copy, of, textOf } = edit(({ co }) => {
    Object.assign(co, { saleBanner: 'false', payments: { maxInstalments: '6' }, sourceIds: { home: '3' } });
    co.social.youtube = '';
    delete co.documents.serviceAgreement;
  });
  expect([...copy.unsaved.keys()]).toEqual([school.file('co.yaml')]);
  expect(textOf('co')).toContain('# domain: co.school.example\nsaleBanner: false # until March\n');
  expect(textOf('co')).toContain('social:\n  youtube: none\n');
  expect(of('co')).toMatchObject({
    payments: { maxInstalments: 6, refundDays: 7 },
    sourceIds: { fair: 7, home: 3 },
  });
  expect(Object.keys(of('co').social)).toEqual(['instagram', 'facebook', 'linkedin']);
  expect(Object.keys(of('co').documents)).toEqual(['terms', 'privacy']);
  expect(of('br')).toEqual(school.workspace().countries.br);
});

test('a value that repeats another, or stands in a cleared group, changes alone', () => {
  const lines = 'social: none\nendpoints:\n  lead: &crm https://crm.example/a\n  sale: *crm\n';
  editForTest(school, 'co.yaml', (yaml) => yaml + lines);
  const { social, endpoints } = edit(({ co }) => {
    co.endpoints.lead = 'https://crm.example/b';
    co.social = { tiktok: 'https://tiktok.example/@escuela' };
  }).of('co');
  expect(social).toEqual({ tiktok: 'https://tiktok.example/@escuela' });
  expect(endpoints).toEqual({ lead: 'https://crm.example/b', sale: 'https://crm.example/a' });
});

test('no draft changes the currency or where a secret is sent, and none deletes a file', () => {
  const { copy } = edit(({ br }) =>
    Object.assign(br, { currency: 'COP', code: 'co', payments: { apiUrl: 'https://elsewhere.example' } }),
  );
  removeEntry(copy, settings, 'settings');
  expect(copy.unsaved.size).toBe(0);
});

test.each([
  [{ supportScript: 'javascript:alert(1)' }, ['co.supportScript notWebAddress']],
  [{ timeZone: '' }, ['co.timeZone required']],
  [{ payments: { refundDays: 'siete' } }, ['co.payments.refundDays notInRange']],
  [{ documents: { terms: { link: '/documents/otro.pdf' } } }, ['co.documents.terms.link noSuchFile']],
  [{ domain: 'BR.localhost' }, ['co.domain domainTaken']],
  [{ payments: { provider: 'mercadoPago' } }, ['co.domain needsSecureDomain']],
  [{ payments: { provider: 'mercadoPago' }, domain: 'co.school.example' }, []],
])('%j has the mistakes %j', (change, expected) => {
  expect(edit(({ co }) => Object.assign(co, change)).mistakes).toEqual(expected);
});

test('a site that takes real payments cannot go back to the sandbox, even without its domain', () => {
  editForTest(
    school,
    'co.yaml',
    (yaml) => `${yaml}domain: co.school.example\npayments:\n  provider: mercadoPago\n`,
  );
  const { mistakes } = edit(({ co }) => Object.assign(co, { domain: '', payments: {} }));
  expect(mistakes).toEqual(['co.payments.provider sandboxInPublic']);
});

test('an uploaded PDF is served under /documents, and a document with no link is gone', async () => {
  const upload = { body: '%PDF-1.4\n%%EOF\n' };
  const { file } = (await school.admin('br', '/library/documents?name=Termos.pdf', upload)).json().data;
  const { copy, of } = edit(({ br }) => {
    br.documents.terms.link = file;
    br.documents.employability.link = '';
  });
  expect(of('br').documents.terms.link).toMatch(/^\/documents\/termos-\w+\.pdf$/);
  expect(of('br').documents.employability).toBeUndefined();
  expect(readVersions(copy, settings, 'settings').br.documents.terms.link).toBe(file);

  const options = { warn: () => undefined, isDryRun: true, unsaved: copy.unsaved };
  const { documents } = await takeSnapshot(of('br'), school.workspace().paths, options);
  expect(documents.map(({ name }) => `/documents/${name}`)).toContain(of('br').documents.terms.link);
});

test('a published draft is in the country’s file, keeps its PDF from deletion, and is never shown to an editor', async () => {
  const [administrator, editor] = [school.admin, (await newMember(school, 'editor')).call].map(editorOf);
  const { file } = await administrator.ask('/library/documents?name=Aviso.pdf', {
    body: '%PDF-1.5\n%%EOF\n',
  });
  const { co } = (await administrator.open('settings/settings')).versions;
  await administrator.save('settings/settings', {
    co: {
      documents: { ...co.documents, privacy: { link: file } },
      domain: 'https://co.school.example/',
      payments: { provider: 'mercadoPago' },
    },
  });
  const [{ differences, countries }] = (await administrator.review()).drafts;
  expect(countries).toEqual(['co']);
  expect(differences.map(({ label, to }) => [label['pt-br'], ...to])).toEqual([
    ['Documentos legais › Política de privacidade › PDF ou link (Colômbia)', { isFile: true }],
    ['Pagamentos › Como receber (Colômbia)', { choice: 'Mercado Pago' }],
    ['Domínio (Colômbia)', 'co.school.example'],
  ]);
  expect((await editor.review()).drafts).toEqual([]);

  const { id, problems } = await administrator.publish(['settings/settings']);
  expect(problems).toEqual([]);
  await administrator.reaches(id, ({ isWritten }) => isWritten);
  expect(school.workspace().countries.co).toMatchObject({
    origin: 'https://co.school.example',
    payments: { provider: 'mercadoPago' },
  });
  await expect.poll(async () => (await administrator.open('settings/settings')).draft).toBeNull();
  expect(JSON.stringify((await editor.ask(`/publishing/batches/${id}`)) ?? {})).not.toContain(
    'school.example',
  );
  expect(await editor.ask(`/library/file?file=${file}`)).toMatchObject({ isDeletable: false });
});
