/** The page files that version 1 stored become pages of blocks. */
import { execFile, execFileSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { localise, textsIn } from '#src/content/localise.ts';
import { convertPageFiles } from '#src/content/version-1/files.ts';
import { COUNTRY_CODES, localeOf } from '#src/domain/countries.ts';
import { sampleLeftovers } from '#src/server/readiness/sample.ts';
import { packagePath } from '#src/settings/paths.ts';
import { createSmallSchool } from '../support/small-school.ts';

const ILLUSTRATION = `br:
  courseId: 108
  meta: { title: Desenhe, description: Do esboço ao cliente }
  hero: { title: Tire da gaveta, text: Você já desenha }
  gallery: [{ image: ../images/spots/comic.svg, caption: Quadrinhos }]
  manifesto: { title: Método, text: '1. Pratique *muito* <3 & repita', image: ../images/spots/app.svg }
  quote: { text: Onze cadernos, name: Daniela, role: Ilustradora }
  materials: { title: Na mesa, items: [Lápis] }
  lead: { title: Comece, text: Deixe seu contato }
  thanks: { title: Feito, text: Recebemos, meanwhile: { title: Aqueça, steps: [{ title: Xícara, text: Contorno }] } }`;

async function oldSchool() {
  const school = await createSmallSchool();
  const folder = school.file('content/pages');
  rmSync(folder, { recursive: true });
  const archive = join(import.meta.dirname, 'version-1.tar.gz');
  execFileSync('tar', ['-xzf', archive, '-C', school.folder, 'countries/content/pages']);
  school.write('content/pages/illustration-landing.yaml', ILLUSTRATION);
  const { paths } = school.workspace();
  const files = (from = folder) =>
    Object.fromEntries(readdirSync(from).map((name) => [name, readFileSync(join(from, name), 'utf8')]));
  return Object.assign(school, { paths, files, convert: () => convertPageFiles(paths) });
}

const typed = (text) => parse(text, { schema: 'failsafe' });
const wordsIn = (text, code) =>
  textsIn(localise(typed(text), { code, locale: localeOf(code) })).map(({ value }) =>
    value.replaceAll('\\', '').replace(/%$/, ''),
  );

test('every text and picture stays in every country, with the comments, and the originals are kept', async () => {
  await using school = await oldSchool();
  const about = typed(school.read('content/pages/about-us.yaml'));
  about.hero.title.cl = 'Solo en Chile';
  about.hero.image = { br: about.hero.image, 'es-mx': '../images/spots/app.svg' };
  about.history.items.push({ pe: { year: '2025', title: 'Lima', text: 'Abrimos sede' } });
  about.principles = { 'es-mx': about.principles, ar: { ...about.principles, title: 'Che' } };
  school.write('content/pages/about-us.yaml', `# Revisar em março\n${stringify(about)}`);
  const before = school.files();
  const converted = school.convert();
  const after = school.files();

  expect(converted).toHaveLength(12);
  const heirs = { 'partners.yaml': 'career-center-company.yaml', 'catalogue.yaml': 'home-catalogue.yaml' };
  for (const name of converted) {
    const text = [after[name], after[heirs[name]]].filter(Boolean);
    for (const code of COUNTRY_CODES) {
      const kept = text.flatMap((each) => wordsIn(each, code));
      expect(
        wordsIn(before[name], code).filter((word) => !kept.includes(word)),
        `${name} ${code}`,
      ).toEqual([]);
    }
    if (name !== 'catalogue.yaml')
      for (const comment of before[name].match(/(?<=^ *)# .*/gm) ?? [])
        expect(text.join()).toContain(comment);
    expect(school.files(school.paths.pagesBeforeBlocks)[name]).toBe(before[name]);
  }
  expect(wordsIn(after['about-us.yaml'], 'mx').join()).not.toMatch(/Solo en Chile|Abrimos sede|Che\b/);
  expect(sampleLeftovers(school.paths.content).join()).toMatch(/pages: ambassadors\.yaml, .* and 2 more/);

  const pagesOf = async (code) =>
    new Map((await school.snapshot(code)).pages.map((page) => [page.key, page]));
  const [br, pe] = [await pagesOf('br'), await pagesOf('pe')];
  expect(br.get('illustration-landing').blocks[2].html).toContain(
    '<p>1. Pratique *muito* &lt;3 &amp; repita</p>',
  );
  expect([...br.keys()].filter((key) => !pe.has(key))).toEqual([
    'data-landing',
    'home',
    'illustration-landing',
  ]);
  expect(pe.get('home-catalogue').blocks[0].search).toBe(true);
  expect(school.warnings).toEqual([]);
});

test('it happens once, and a run that was cut short after any file ends the same', async () => {
  await using school = await oldSchool();
  const before = school.files();
  const [, , ...pages] = school.convert();
  const after = school.files();
  expect(school.convert()).toEqual([]);

  const order = ['home-catalogue.yaml', ...pages, 'catalogue.yaml'];
  for (let done = 1; done <= order.length; done++) {
    for (const [name, text] of Object.entries(before))
      if (!order.slice(0, done).includes(name)) school.write(`content/pages/${name}`, text);
    school.convert();
    expect(school.files(), `after ${order[done - 1]}`).toEqual(after);
  }
  expect(before).toMatchObject(school.files(school.paths.pagesBeforeBlocks));
});

test('two commands at once convert the folder before they read it', async () => {
  await using school = await oldSchool();
  const alone = { content: join(school.folder, 'alone'), pagesBeforeBlocks: join(school.folder, 'kept') };
  cpSync(school.file('content/pages'), join(alone.content, 'pages'), { recursive: true });
  convertPageFiles(alone);

  const vereda = (file) =>
    promisify(execFile)(
      process.execPath,
      [packagePath('scripts/cli.ts'), 'export', 'courses', file, '--country', 'br'],
      {
        cwd: school.folder,
        env: school.environment,
      },
    );
  const runs = await Promise.all([vereda('a.csv'), vereda('b.csv')]);
  expect(runs.map(({ stderr }) => stderr).join()).toContain('The originals are in .data/pages-before-blocks');
  expect(school.files()).toEqual(school.files(join(alone.content, 'pages')));
});

test('nothing changes while a file cannot be read or the originals cannot be kept, and the server starts', async () => {
  await using school = await oldSchool();
  const before = school.files();
  school.write('content/pages/partners.yaml', 'items: [');
  expect(school.convert).toThrow('partners.yaml: Flow sequence');
  school.write('content/pages/partners.yaml', before['partners.yaml']);

  school.write('../.data/pages-before-blocks', 'not a folder');
  expect(school.convert).toThrow(/cannot be converted here .* Run "vereda snapshot" once/);
  await school.start();
  expect(school.logLines.join()).toContain('could not be converted');
  expect(school.files()).toEqual(before);
});
