import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { planPages } from '#src/routing/plan.ts';
import { packagePath } from '#src/settings/paths.ts';
import { exportCourses, importCourses } from '../../scripts/commands/sheets.ts';
import { createBlankSchool } from '../support/school.ts';
import { contentOf, createSchoolIn, csv } from '../support/sheets.ts';

const BAKING = [
  'Nome;Área;Preço;Parcelas;Desconto;Resumo',
  'Pão de queijo;Salgados;R$ 1.480,50;12;20%;De Minas',
];

const schoolIn = async (...codes) => withSheets(await createSchoolIn(codes));

function withSheets(school) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => school[Symbol.asyncDispose]().then(() => log.mockRestore()));
  const importFile = (country, file) => importCourses(school.workspace(), file, { country });
  const fileOf = (lines) => {
    writeFileSync(join(school.folder, 'sheet.csv'), csv(...lines));
    return join(school.folder, 'sheet.csv');
  };
  return {
    ...school,
    importFile,
    import: (country, ...lines) => importFile(country, fileOf(lines)),
    coursesIn: async (code) => (await school.snapshot(code)).courses,
    run: (lines, ...flags) =>
      new Promise((resolve) => {
        const words = [packagePath('scripts/cli.ts'), 'import', 'courses', fileOf(lines), ...flags];
        execFile(process.execPath, words, { cwd: school.folder }, (error, stdout, stderr) =>
          resolve({ code: error?.code ?? 0, stdout, stderr }),
        );
      }),
  };
}

test('the command prints each course, and writes nothing on a dry run or a bad row', async () => {
  const school = withSheets(await createBlankSchool(['br']));
  const before = contentOf(school);
  const bad = await school.run([...BAKING, 'Coxinha;Salgados;1,290;;;'], '--country', 'br');
  expect(bad.code).toBe(1);
  expect(bad.stderr).toContain('C3 (Coxinha, Preço): "1,290" could be R$ 1.290 or R$ 1,29');

  const odd = ['Item;Quanto;Sala', 'Coxinha;1,290;4'];
  const flags = ['--country', 'br', '--column', 'A=name', 'B=preço', '--thousands', ','];
  const dry = await school.run(odd, ...flags, '--dry-run');
  expect(dry).toMatchObject({ code: 0, stdout: expect.stringMatching(/new +Coxinha +R\$ 1\.290/) });
  expect(dry.stderr).toContain('Column C ("Sala") is left out');
  expect(contentOf(school)).toEqual(before);

  expect((await school.run(odd, ...flags)).code).toBe(0);
  expect((await school.coursesIn('br')).find(({ name }) => name === 'Coxinha').price).toBe(129_000);
});

test('a course is added to one country at a time, and joined where its address or name tells', async () => {
  const school = await schoolIn('br', 'mx', 'co');
  const [mexico, colombia] = [await school.coursesIn('mx'), await school.coursesIn('co')];
  await school.import('br', ...BAKING);
  expect(await school.coursesIn('co')).toEqual(colombia);
  const brazil = await school.coursesIn('br');
  const { id, directionId } = brazil.find(({ slug }) => slug === 'pao-de-queijo');

  const spanish = [
    'Nombre;Dirección de la página;Área;Precio;Cuotas',
    'Pan de queso;pao-de-queijo;Salados;450.000;3',
  ];
  await school.import('co', ...spanish, 'Arepas;;Salados;90.000;');
  const { courses, directions } = await school.snapshot('co');
  const joined = courses.find((course) => course.id === id);
  expect(joined).toMatchObject({ name: 'Pan de queso', price: 450_000, instalments: 3, directionId });
  expect(joined.discount).toBeUndefined();
  expect(courses.find(({ name }) => name === 'Arepas').directionId).toBe(directionId);
  expect(directions.find((each) => each.id === directionId)).toMatchObject({
    name: 'Salados',
    slug: 'salados',
  });
  expect([await school.coursesIn('br'), await school.coursesIn('mx')]).toEqual([brazil, mexico]);

  await school.import('mx', 'Nombre,Precio,Resumen', 'pan de queso,"$1,900",Para México');
  expect((await school.coursesIn('mx')).find((course) => course.id === id).price).toBe(190_000);
  expect([await school.coursesIn('br'), await school.coursesIn('co')]).toEqual([brazil, courses]);
});

test('importing again updates: an empty cell keeps a value, and a dash removes it', async () => {
  const school = await schoolIn('br', 'co');
  const baked = async () => (await school.coursesIn('br')).filter(({ slug }) => slug.startsWith('pao'));
  await school.import('br', ...BAKING);
  const [[first], files] = [await baked(), contentOf(school)];
  await school.import('br', ...BAKING);
  expect(contentOf(school)).toEqual(files);

  await school.import(
    'br',
    'Endereço da página;Nome;Preço;Resumo;Desconto',
    'pao-de-queijo;Pão mineiro;990;;-',
  );
  const changed = { id: first.id, price: 99_000, summary: 'De Minas', instalments: 12 };
  expect(await baked()).toMatchObject([{ ...changed, name: 'Pão mineiro' }]);
  expect((await baked())[0].discount).toBeUndefined();
  await school.import('br', 'Nome;Preço', 'Pão de queijo;Grátis');
  expect(await baked()).toMatchObject([{ id: first.id, price: 0, flags: ['free'] }]);

  const colombia = await school.coursesIn('co');
  await school.import('br', 'Nome;Parcelas;Publicado', 'Identidade visual de marcas;2;Não');
  expect((await school.coursesIn('br')).map(({ id }) => id)).not.toContain(119);
  expect(await school.coursesIn('co')).toEqual(colombia);
});

test('an export that is imported back changes no file, even with a text that looks like a formula', async () => {
  const school = await schoolIn('br', 'mx', 'co');
  await school.import('br', 'Nome;Preço;Resumo', '=1+1;647,90;"- um, =SOMA(A1)"');
  const before = contentOf(school);
  for (const name of ['br.csv', 'br.xlsx', 'mx.csv', 'co.csv', 'co.xlsx']) {
    const [code, file] = [name.slice(0, 2), join(school.folder, name)];
    await exportCourses(school.workspace(), file, code);
    await school.importFile(code, file);
    expect(console.log).toHaveBeenCalledWith(expect.stringMatching(/0 new, 0 changed, 5\d unchanged/));
    expect(contentOf(school)).toEqual(before);
  }
  expect(school.read('../br.csv')).toContain(`'=1+1;Geral;"647,9"`);
  await expect(school.importFile('co', join(school.folder, 'mx.csv'))).rejects.toThrow('is not in COP');
});

test('nothing is written if a country could not be published, or its courses are an outside CMS’s', async () => {
  const school = await schoolIn('br', 'co');
  const before = contentOf(school);
  await expect(school.import('br', 'Nome;Preço;Descrição', 'Bolos;10;![](falta.png)')).rejects.toThrow(
    /could not be published[^]*falta\.png/,
  );
  school.set('br.yaml', { api: { cms: 'https://cms.example' } });
  await expect(school.import('br', ...BAKING)).rejects.toThrow('outside CMS');
  expect(contentOf(school)).toEqual(before);
});

test('a blank school’s other country gets no page from a new direction, topic or teacher', async () => {
  const school = withSheets(await createBlankSchool(['br', 'co']));
  const pagesOf = async (code) =>
    planPages(
      { settings: school.workspace().countries[code], snapshot: await school.snapshot(code) },
      [],
    ).map(({ path }) => path);
  const before = await pagesOf('co');
  await school.import('br', 'Nome;Área;Temas;Professores;Preço', 'Bolos;Doces;Festas;Ana Lima;890');
  expect(await pagesOf('br')).toEqual(expect.arrayContaining(['/pt-br/doces', '/pt-br/course-page/bolos']));
  expect(await pagesOf('co')).toEqual(before);
  expect(school.warnings).toEqual([]);
});
