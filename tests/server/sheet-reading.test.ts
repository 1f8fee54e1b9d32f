import { strToU8, unzipSync, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { afterAll, describe, expect, test } from 'vitest';
import writeXlsxFile from 'write-excel-file/node';
import { readCatalogue } from '#src/content/sheets/catalogue.ts';
import { planImport } from '#src/content/sheets/plan.ts';
import { readTabs } from '#src/content/sheets/read-file.ts';
import { exampleSheet } from '#src/content/sheets/write-cells.ts';
import { sheetWords } from '#src/i18n/messages/sheets.ts';
import { workingCopyOf } from '#src/server/editing/drafts.ts';
import { sheetFile } from '#src/server/sheets/write-file.ts';
import { createSchoolIn, csv } from '../support/sheets.ts';

const school = await createSchoolIn(['br', 'mx', 'co']);
afterAll(() => school[Symbol.asyncDispose]());
const workspace = school.workspace();

const xlsx = (rows) => writeXlsxFile(rows, { dateFormat: 'dd/mm/yyyy' }).toBuffer();
const plain = (value) => JSON.parse(JSON.stringify(value).replaceAll('\u00a0', ' '));

async function plan(bytes, code = 'br', choices = {}) {
  const tabs = await readTabs(await bytes, sheetWords());
  const catalogue = await readCatalogue(workingCopyOf(workspace), workspace.countries[code]);
  const preview = await planImport(tabs, catalogue, { choices, now: new Date() });
  const courses = [...catalogue.shelves.courses.changes.values()].map((versions) => versions[code]);
  return plain({ ...preview, courses });
}

describe('a file', () => {
  const lines = (sign) => [
    'Tabela de preços, março',
    '',
    ['PREÇO (R$)', 'Nome do curso', 'categoria', 'Duracao em meses'].join(sign),
    ['"R$ 1.480,50"', 'Pão de queijo', 'Salgados', '3'].join(sign),
    sign.repeat(3),
    ['720', '"Açaí; sucos, e ""shakes"""', 'Bebidas', '1'].join(sign),
  ];
  const encoded = (encoding, addBOM) => iconv.encode(lines(';').join('\r\n'), encoding, { addBOM });

  test.each([
    ['Windows-1252', encoded('windows-1252')],
    ['UTF-8', encoded('utf-8')],
    ['UTF-8 with a mark', encoded('utf-8', true)],
    ['UTF-16', encoded('utf-16le', true)],
    ['UTF-16 with no mark', encoded('utf-16be')],
    ['commas', csv(...lines(','))],
    ['tabs', csv(...lines('\t'))],
    ['sep=', csv('sep=;', ...lines(';'))],
    ['decomposed accents', Buffer.from(lines(';').join('\r').normalize('NFD'))],
  ])('is read the same in %s', async (_, bytes) => {
    const { rows, issues } = await plan(bytes);
    expect(issues).toEqual([]);
    expect(rows.map(({ row, name, price, direction }) => [row, name, price, direction])).toEqual([
      [4, 'Pão de queijo', 'R$ 1.480,50', 'Salgados'],
      [6, 'Açaí; sucos, e "shakes"', 'R$ 720', 'Bebidas'],
    ]);
  });

  const zipOf = (files) => Buffer.from(zipSync(files));
  async function withFarCell() {
    const files = unzipSync(await xlsx([['Nome'], ['Bolos']]));
    const sheet = Buffer.from(files['xl/worksheets/sheet1.xml']).toString();
    const far = sheet.replace('</sheetData>', '<row r="900000"><c r="XFD900000"><v>1</v></c></row>$&');
    return zipOf({ ...files, 'xl/worksheets/sheet1.xml': strToU8(far) });
  }
  const ods = { mimetype: [strToU8('application/vnd.oasis.opendocument.spreadsheet'), { level: 0 }] };

  test.each([
    [/old \.xls/, () => Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex')],
    [/\.ods file/, () => zipOf(ods)],
    [
      /\.numbers file/,
      () => zipOf({ 'Index/Document.iwa': strToU8('x'), 'Index/Tables/Tile.iwa': strToU8('x') }),
    ],
    [/\.pdf file/, () => csv('%PDF-1.7', 'x')],
    [/HTML/, () => csv('<html><table><tr><td>Nome</td></tr></table>')],
    [/is damaged/, async () => (await xlsx([['Nome']])).subarray(0, 900)],
    [/has no courses/, () => csv('')],
    [/has no courses/, () => csv('Nome;Preço', ';')],
    [/quotation mark in row 3/, () => csv('Nome;Preço', 'A;1', '"B;2', 'C;3')],
    [/larger than 5 MB/, () => Buffer.alloc(5 * 1024 * 1024 + 1, 'a')],
    [/more than 3000 rows/, () => csv('Nome;Preço', ...Array(3001).fill('A;1'))],
    [/40 MB once unzipped/, () => zipOf({ 'xl/a.xml': new Uint8Array(41 * 1024 * 1024) })],
    [/100 columns/, withFarCell],
  ])('is refused with its cause: %s', async (cause, make) => {
    await expect(plan(make())).rejects.toThrow(cause);
  });

  test('of xlsx is read from the tab that has the courses, with its numbers, percentages and dates', async () => {
    const data = [
      ['Nombre', 'Precio', 'Descuento', 'Destacado', 'Duración'],
      ['Tacos', 1290.5, { value: 0.07, format: '0%' }, true, 3],
      ['Moles', 800, 1, false, new Date('2027-03-01')],
    ];
    const tabs = [
      { sheet: 'Notas', data: [['Revisar', 'mañana']] },
      { sheet: 'Cursos', data, dateFormat: 'dd/mm/yyyy' },
    ];
    const { tab, courses, issues } = await plan(writeXlsxFile(tabs).toBuffer(), 'mx');
    expect(tab).toBe('Cursos');
    expect(courses).toMatchObject([{ price: '$1,290.50', discount: '7', showOnMain: 'true', duration: '3' }]);
    expect(issues).toMatchObject([
      { cell: 'C3', course: 'Moles', readings: ['1%', '100%'] },
      { cell: 'E3', message: expect.stringContaining('into a date') },
    ]);
  });

  test.each(['br', 'mx', 'co'])(
    'that is the example of %s has no issue and no unknown column',
    async (code) => {
      const country = workspace.countries[code];
      const { issues, columns, rows } = await plan(sheetFile(exampleSheet(country), 'xlsx', country), code);
      expect([issues, columns.filter(({ field }) => !field), rows.length]).toEqual([[], [], 1]);
    },
  );
});

describe('a price', () => {
  const priced = (code, cells, choices) =>
    plan(csv('Nome;Preço', ...cells.map((cell, index) => `Bolo ${index};${cell}`)), code, choices);

  test.each([
    ['br', ['1.290'], 'R$ 1.290'],
    ['br', ['1290.5'], 'R$ 1.290,50'],
    ['br', ['1,290', '647.90'], 'R$ 1.290'],
    ['br', ['1 290 reais à vista'], 'R$ 1.290'],
    ['br', ['Grátis'], 'Free'],
    ['br', ['Em breve'], 'Coming soon'],
    ['mx', ['$1,290 MXN'], '$1,290'],
    ['co', ["$ 1'450.000"], '$ 1.450.000'],
    ['co', ['450.000,00'], '$ 450.000'],
  ])('in %s, %j is %s', async (code, cells, price) => {
    expect((await priced(code, cells)).rows[0].price).toBe(price);
  });

  test.each([
    ['br', ['1,290'], ['R$ 1.290', 'R$ 1,29']],
    ['br', ['1.290', '647.90'], ['R$ 1.290', 'R$ 1,29']],
    ['mx', ['1.290'], ['$1,290', '$1.29']],
    ['br', ['12x de R$ 99'], ['R$ 1.188', 'R$ 99']],
    ['br', ['R$ 990 a R$ 1.290'], ['R$ 990', 'R$ 1.290']],
    ['br', ['0'], ['Free', 'Coming soon']],
    ['co', ['129,9'], ['$ 129.900', '$ 130']],
  ])('in %s, %j is a question, and each reading answers it', async (code, cells, readings) => {
    expect((await priced(code, cells)).issues).toMatchObject([{ cell: 'B2', course: 'Bolo 0', readings }]);
    for (const B2 of readings)
      expect((await priced(code, cells, { answers: { B2 } })).rows[0].price).toBe(B2);
  });

  test.each([
    ['br', 'US$ 99', /not in BRL/],
    ['br', '$ 99', /not in BRL/],
    ['co', 'R$ 1.290,00', /not in COP/],
    ['co', '450.000,50', /not an amount in COP/],
    ['br', '99/mês', /not an amount/],
    ['br', '-50', /not an amount/],
    ['br', '', /needs an amount in BRL/],
  ])('in %s, "%s" is refused', async (code, cell, cause) => {
    expect((await priced(code, [cell])).issues).toMatchObject([
      { cell: 'B2', message: expect.stringMatching(cause) },
    ]);
  });

  test('that a spreadsheet took for a decimal is a question, and one sign settles a whole column', async () => {
    const { issues } = await plan(
      xlsx([
        ['Nome', 'Preço'],
        ['Bolos', 1.29],
        ['Pães', 89.9],
      ]),
    );
    expect(issues).toMatchObject([{ cell: 'B2', readings: ['R$ 1.290', 'R$ 1,29'] }]);
    const { rows } = await priced('br', ['1,290', '2,500'], { thousands: ',' });
    expect(rows.map(({ price }) => price)).toEqual(['R$ 1.290', 'R$ 2.500']);
  });

  test('is not taken from one of two columns, from another currency’s, or from a split cell', async () => {
    const two = csv('Nome;Preço;Valor', 'Bolos;10;20');
    expect((await plan(two)).issues[0].message).toMatch(/column B holds this price too/);
    expect((await plan(two, 'br', { columns: { B: '' } })).rows[0].price).toBe('R$ 20');
    const both = csv('Nome;Preço (R$);Precio (COP)', 'Bolos;10;20000');
    expect((await plan(both, 'co')).rows[0].price).toBe('$ 20.000');
    expect((await plan(csv('Nome;Preço (R$)', 'Bolos;10'), 'co')).issues).toMatchObject([{ cell: 'B1' }]);
    expect((await plan(csv('Nome,Preço', 'Bolos,647,90'))).issues[0].message).toMatch(/more cells/);
  });
});

test('cells are read as people type them, and what the school lacks is created once', async () => {
  const { courses, created, columns } = await plan(
    csv(
      'Curso;Área;Valor;Duração;Parcelas;Desconto;Mais vendido;Tipo;Professores;Descrição;Duração (horas)',
      'Eventos;dados;990;3 meses;até 12x sem juros;10%;Sim;Profissão;marina teixeira, Ana Lima e Rui Reis;"Um.\nDois.";40',
      ';;;;;;;;;;rever',
      '2027;Eventos;500;1 ano;à vista;;x;Curso;ANA LIMA;;',
    ),
  );
  expect(courses).toMatchObject([
    {
      ...{ slug: 'eventos-curso', direction: 'data', duration: '3', instalments: '12', discount: '10' },
      ...{ topSale: 'Sim', type: 'profession', body: 'Um.\n\nDois.' },
      teachers: ['marina-teixeira', 'ana-lima', 'rui-reis'],
    },
    { slug: '2027-curso', duration: '12', instalments: '1', topSale: 'true', teachers: ['ana-lima'] },
  ]);
  expect(created).toEqual({ directions: ['Eventos'], teachers: ['Ana Lima', 'Rui Reis'], topics: [] });
  expect(columns.filter(({ field }) => !field)).toMatchObject([{ letter: 'K', heading: 'Duração (horas)' }]);
});

test('every bad cell is named at once, each with its course', async () => {
  const { issues } = await plan(
    csv(
      'Nome;Área;Preço;Duração;Parcelas;Link das aulas;Sala',
      'Bolos;Doces;caro;40 horas;18;javascript:alert(1)',
      ';Doces;10;;;',
      'PÃ£es;;10;;;',
      ' BOLOS ;Doces;10;;;',
      'Total;;30;;;',
    ),
  );
  expect(issues.map(({ cell, row, course }) => `${cell ?? row} ${course}`).sort()).toEqual([
    ...['6 Total', 'A3 ', 'A4 PÃ£es', 'A5 BOLOS'],
    ...['C2 Bolos', 'D2 Bolos', 'E2 Bolos', 'F2 Bolos'],
  ]);
});

test('names that differ only in a sign are two courses, with an address each', async () => {
  const { courses } = await plan(csv('Nome;Preço', 'C++;10', 'C#;20'));
  expect(courses.map(({ slug }) => slug)).toEqual(['c', 'c-2']);
});
