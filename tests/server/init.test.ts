import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { consentSentence } from '#src/contracts/consent-sentence.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { planPages } from '#src/routing/plan.ts';
import { productionGaps } from '#src/server/readiness/gaps.ts';
import { keepAsLastGood } from '#src/settings/countries.ts';
import { packagePath } from '#src/settings/paths.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { createBlankSchool, createSchool } from '../support/school.ts';

const BLANK = ['--blank', '--countries', 'br,co'];

function init({ folder, environment }, ...args) {
  const options = { cwd: folder, env: environment, encoding: 'utf8' };
  return spawnSync(process.execPath, [packagePath('scripts/cli.ts'), 'init', ...args], options);
}

test('a blank school takes the place of a sample that was tried, which is kept whole', async () => {
  await using school = await createSchool({ DATABASE_URL: '' });
  school.edit('content/courses/seo/course.yaml', (yaml) => `${yaml}# A note of mine\n`);
  await school.snapshot('br');
  await publishFiles(school, 'br', { 'index.html': '<p>Sample' });
  await school.start();
  expect(init(school, ...BLANK).stderr).toContain('Stop it with Ctrl+C');
  await school.stop();

  const { status } = init(school, '--blank', '--countries', 'CO,', 'br, co', '--name', 'Sal: Açúcar #1');
  expect(status).toBe(0);
  const { countries, paths } = school.workspace();
  expect(Object.keys(countries)).toEqual(['br', 'co']);
  expect([paths.database, paths.releases('br'), paths.snapshot('br')].filter(existsSync)).toEqual([]);
  expect(await school.snapshot('co')).toMatchObject({
    courses: [],
    copy: { school: { name: 'Sal: Açúcar #1' } },
  });

  const root = join(school.folder, '.set-aside');
  const aside = join(
    root,
    readdirSync(root).find((name) => name !== '.gitignore'),
  );
  expect(readFileSync(join(aside, 'countries/content/courses/seo/course.yaml'), 'utf8')).toContain('of mine');
  expect(existsSync(join(aside, '.data/vereda.sqlite'))).toBe(true);

  expect(init(school, ...BLANK).stderr, 'a second time').toContain('was left as it is');
});

test('a school with words of its own, or that has been live, is left alone', async () => {
  await using school = await createSchool();
  school.set('br.yaml', { domain: 'escola.test' });
  keepAsLastGood(school.workspace().paths, school.workspace().countries);
  expect(init(school, ...BLANK).stderr).toContain('is the data of https://escola.test');

  school.edit('content/courses/seo/pt-br.md', (text) => `${text}\nMeu texto.`);
  expect(init(school, ...BLANK).stderr).toContain("content that is not the sample's");
  expect(existsSync(join(school.folder, '.set-aside'))).toBe(false);
});

test('wrong options write nothing, and --countries trims the sample', async () => {
  await using school = await createSchool();
  rmSync(school.file('.'), { recursive: true });
  for (const [args, words] of [
    [
      ['--blank', '--countries', 'br,uy'],
      '"uy" is not a country that Vereda has. Choose among br, mx, ar, cl, pe, co',
    ],
    [['--blank'], 'Say where the school sells'],
    [['--name', 'Sal'], '--name goes with --blank'],
  ])
    expect(init(school, ...args)).toMatchObject({ status: 1, stderr: expect.stringContaining(words) });
  expect(existsSync(school.file('.'))).toBe(false);

  init(school, '--countries', 'pe');
  expect(Object.keys(school.workspace().countries)).toEqual(['pe']);
});

test('a blank school has the sample’s clock and currency in each country, and lists the same cookies', async () => {
  await using blank = await createBlankSchool(COUNTRY_CODES);
  await using sample = await createSchool();
  const factsOf = (school) => [
    Object.values(school.workspace().countries).map((each) => [each.locale, each.timeZone, each.currency]),
    parse(school.read('content/pages/cookie-policy.yaml')).groups.map(({ cookies }) => cookies),
  ];
  expect(factsOf(blank)).toEqual(factsOf(sample));
});

test('a page comes with its content', async () => {
  await using school = await createBlankSchool(['mx']);
  const routes = async () => {
    const content = { settings: school.workspace().countries.mx, snapshot: await school.snapshot('mx') };
    return planPages(content, []).map(({ route }) => route);
  };
  const blank = await routes();
  expect(blank.filter((route) => !/^(offer|loan|payment|login)/.test(route))).toEqual([
    ...['home', 'courses', 'cookie-policy', 'account', 'reset-password', 'thank-you', 'lead-retry'],
    ...['error', 'not-found'],
  ]);

  school.write('content/blog/first/post.yaml', 'id: 1\ncreated: 2026-03-25');
  school.write('content/blog/first/es-mx.md', '---\ntitle: Hola\nslug: hola\ndescription: Hola\n---\nHola');
  school.write(
    'content/events/open/event.yaml',
    'id: 1\ntype: webinar\nschedule:\n  - start: 2030-03-25 19:00',
  );
  school.write('content/events/open/es-mx.md', '---\nname: Clase\nslug: clase\nsummary: Una clase\n---');
  expect(await routes()).toEqual(expect.arrayContaining(['blog', 'blog-slug', 'webinars', 'webinars-slug']));
  expect(school.warnings).toEqual([]);
});

test('check asks a blank school for what it lacks, and finds no sample', async () => {
  await using school = await createBlankSchool(['br']);
  const gaps = async () => (await productionGaps(school.workspace())).filter((gap) => gap.includes('.yaml'));
  const ofHosting = ['br.yaml: domain', 'br.yaml: payments.provider'];
  const saying = (all) => all.map((words) => expect.stringContaining(words));
  expect(await gaps()).toEqual(
    saying([...ofHosting, 'school.yaml: name', 'school.yaml: contacts.email', 'br.yaml: documents.privacy']),
  );

  school.set('content/school.yaml', { name: 'Sal', contacts: { email: 'ola@sal.test' } });
  school.set('br.yaml', { documents: { privacy: { link: 'https://sal.test/privacidade' } } });
  expect(await gaps()).toEqual(saying(ofHosting));
});

test.each([
  [{}, 'Aceito que a escola use estes dados para atender ao pedido.'],
  [{ privacy: '/p' }, 'Aceito a política de privacidade.'],
  [{ terms: '/t', privacy: '/p' }, 'Aceito os termos de uso e a política de privacidade.'],
])('with the documents %j, a form says "%s"', (documents, sentence) => {
  const parts = consentSentence({ locale: 'pt-br', documents }, true);
  expect(parts.map(({ text }) => text).join('')).toBe(
    `${sentence} Podemos enviar e-mails sobre cursos; cancele quando quiser.`,
  );
});
