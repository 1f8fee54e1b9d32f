import { afterAll, expect, test } from 'vitest';
import { readEnvironment } from '#src/settings/environment.ts';
import { keepAsLastGood, readSettings } from '#src/settings/countries.ts';
import { publicSettingsOf } from '#src/settings/public.ts';
import { createSchool } from '../support/school.ts';
import { editForTest, swap } from '../support/small-school.ts';

const school = await createSchool();
afterAll(() => school[Symbol.asyncDispose]());

const add = (line) => (yaml) => `${yaml}\n${line}\n`;

test.each([
  ['br', 'pt-br', 'BRL', false, true],
  ['mx', 'es-mx', 'MXN', true, true],
  ['ar', 'es-mx', 'ARS', false, false],
  ['cl', 'es-mx', 'CLP', false, false],
  ['pe', 'es-mx', 'PEN', false, false],
  ['co', 'es-mx', 'COP', false, false],
])('%s speaks %s and pays in %s', (code, locale, currency, formWithCheckbox, isFull) => {
  expect(school.workspace().countries[code]).toMatchObject({
    ...{ locale, currency, formWithCheckbox, phoneMask: code, origin: school.url(code) },
    ...{ jobGuarantee: isFull, withWebinars: isFull, saleBanner: isFull },
  });
});

test('an outside platform’s log-in page stands in for the pages that are not set', () => {
  const lmsLoginUrl = 'https://learn.school.example/login';
  const settings = {
    ...school.workspace().countries.mx,
    api: { lms: 'https://learn.school.example/v1' },
    lmsLoginUrl,
  };
  expect(publicSettingsOf(settings).lms.outsidePages).toEqual({
    study: lmsLoginUrl,
    registration: lmsLoginUrl,
    restorePassword: lmsLoginUrl,
  });
});

test('a country overrides single keys of a group and inherits the rest', () => {
  const { br, cl } = school.workspace().countries;
  expect(br.social.instagram).not.toBe(cl.social.instagram);
  expect(br.social.youtube).toBe(cl.social.youtube);
});

test.each([
  ['br.yaml', swap('BRL', 'USD'), 'currency: must be one of: BRL'],
  ['br.yaml', swap('currency: BRL', ''), 'currency: is required'],
  ['br.yaml', swap('America/Sao_Paulo', '-3'), 'timeZone: must be an IANA time zone'],
  ['br.yaml', swap('home: 8', 'home: oito'), 'sourceIds.home: must be a whole number'],
  ['br.yaml', swap('company: true', 'compny: true'), 'footer.compny: is not a known field'],
  ['br.yaml', swap('code: br', 'code: mx'), 'code: must be br'],
  ['cl.yaml', add('currency: CLP'), 'Map keys must be unique at line'],
  ['cl.yaml', add('domain: school.example/cl'), 'domain: must be a domain with no path'],
  ['cl.yaml', add('lmsLoginUrl: javascript:alert(1)'), 'lmsLoginUrl: must be an address'],
  ['cl.yaml', add('api: { cms: "https://ana:secret@cms.example" }'), 'api.cms: must not hold a user name'],
  ['cl.yaml', add('api: { lms: "https://lms.example" }'), 'lmsLoginUrl: is required when api.lms is set'],
  ['cl.yaml', add('blog: { tildaBlog: sí }'), 'blog.getBlogsUrl: is required when tildaBlog is true'],
  ['cl.yaml', add('tagManager: { id: G-123 }'), 'tagManager.id: must look like GTM-ABC1234'],
  [
    'cl.yaml',
    add('allowedOrigins: ["https://a.example; script-src *"]'),
    'allowedOrigins[1]: must be an origin',
  ],
  ['cl.yaml', add('payments: mercadoPago'), 'payments: must be a group of fields'],
  ['defaults.yaml', swap('Seconds: 20', 'Seconds: soon'), 'successDialogSeconds: must be a whole number'],
])('%s is refused by key: %$', (file, change, message) => {
  editForTest(school, file, change);
  expect(school.workspace).toThrow(`countries/${file}: ${message}`);
});

test('two countries cannot share a domain', () => {
  editForTest(school, 'cl.yaml', add('domain: school.example'));
  editForTest(school, 'pe.yaml', add('domain: https://School.example/'));
  expect(school.workspace).toThrow('pe.yaml: domain: is already the domain of cl');
});

test('the environment binds to loopback, counts no proxy and has no default secret', () => {
  const environment = readEnvironment({ PORT: '', ADMIN_TOKEN: '' });
  expect(environment).toMatchObject({ PORT: 4321, HOST: '127.0.0.1' });
  expect(environment.TRUST_PROXY_HOPS).toBeUndefined();
  expect(environment.ADMIN_TOKEN).toBeUndefined();
});

test.each([
  ['PORT', '70000'],
  ['TRUST_PROXY_HOPS', 'true'],
  ['DATABASE_URL', 'mysql://ana:secret@db.example/school'],
])('a wrong %s is named, and its value is not repeated', (name, value) => {
  const read = () => readEnvironment({ [name]: value });
  expect(read).toThrow(`environment: ${name}: must`);
  expect(read).not.toThrow(value);
});

test('a country that takes another’s domain is the only one refused for it', () => {
  editForTest(school, 'mx.yaml', add('domain: mx.school.example'));
  const { paths, countries, environment } = school.workspace();
  keepAsLastGood(paths, countries);
  editForTest(school, 'br.yaml', add('domain: mx.school.example'));

  expect(() => readSettings(paths, environment.PORT, 'br')).toThrow(
    'br.yaml: domain: is already the domain of mx',
  );
  expect(readSettings(paths, environment.PORT, 'mx').countries).toEqual(countries);
});
