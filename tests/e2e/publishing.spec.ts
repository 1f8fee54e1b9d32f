/** One school's day of publishing, in order. */
import { execFile } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { promisify } from 'node:util';
import { packagePath } from '#src/settings/paths.ts';
import { prepare } from '../../scripts/commands/start.ts';
import { act, join, openScreen } from '../support/back-office.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { publishingOf } from '../support/publishing.ts';
import { createSchool } from '../support/school.ts';
import { swap } from '../support/small-school.ts';

test.describe.configure({ mode: 'serial', timeout: 180_000 });

const COURSE = 'content/courses/data-analyst';
const PAGE = '/course-page/analista-de-datos';
const OTHERS = ['sql-for-analysis', 'figma-basics'];
const WHILE_BUILDING = { timeout: 120_000 };

let school, mexico;

const statusOf = async (path) => (await school.send('mx', path)).status;
const liveRelease = async () => (await mexico.call('/releases')).find(({ isLive }) => isLive).id;
const withdraw = (course) => rmSync(school.file(`content/courses/${course}/es-mx.md`));

function vereda(...command) {
  const options = { cwd: school.folder, env: school.environment };
  return promisify(execFile)(process.execPath, [packagePath('scripts/cli.ts'), ...command], options).catch(
    (error) => error,
  );
}

async function expectPrice(page, country, path, shown, amount) {
  await page.goto(school.url(country, path));
  await expect(page.locator('main')).toContainText(shown);
  const basket = await school.send(country, '/api/cms/shopping-cart', { json: { items: [108] } });
  expect(basket.json().data.total).toBe(amount);
}

/** Asks for the page, and for every asset that any version of it has named, until it is stopped. */
function keepVisiting() {
  const [assets, versions, faults] = [new Set(), new Set(), []];
  let isStopped = false;
  const visiting = (async () => {
    while (!isStopped) {
      const { status, text } = await school.send('mx', PAGE);
      if (status !== 200) faults.push(`${status} ${PAGE}`);
      versions.add(text);
      for (const asset of text.match(/\/_astro\/[\w./-]+/g) ?? []) assets.add(asset);
      for (const asset of assets) if ((await statusOf(asset)) !== 200) faults.push(asset);
    }
  })();
  return async () => {
    isStopped = true;
    await visiting;
    return { versions: versions.size, faults };
  };
}

test.beforeAll(async () => {
  test.setTimeout(180_000);
  school = await createSchool();
  for (const course of readdirSync(school.file('content/courses'))) {
    if (course !== 'data-analyst' && !OTHERS.includes(course)) withdraw(course);
  }
  school.edit('content/sales/career-week/sale.yaml', swap('main: true\n', ''));
  school.set('cl.yaml', { api: { billing: 'https://billing.school.example' } });
  await prepare(school.workspace(), ['br', 'mx']);
  await school.start();
  mexico = publishingOf(school, 'mx');
});
test.afterAll(() => school[Symbol.asyncDispose]());

test('an editor’s new price reaches Mexico’s page and basket alone, and is rolled back, with no visitor the worse', async ({
  page,
  context,
}) => {
  school.edit(`${COURSE}/course.yaml`, swap('br: 5988\n  mx: 21588', 'br: 7000\n  mx: 30000'));
  school.edit(`${COURSE}/cover.svg`, swap('</svg>', '<circle r="9"/></svg>'));
  school.edit(`${COURSE}/es-mx.md`, swap('ayuden a decidir.', 'ayuden a decidir. Con mentoría.'));
  school.set('mx.yaml', { whatsappDelaySeconds: 9, mailFrom: 'hola@school.example' });
  const office = await context.newPage();
  const box = (name) => office.locator('section', { has: office.getByRole('heading', { name }) });
  const [changes, latest] = [box('Em espera'), box('Última publicação')];
  await join(office, 'editor', school);
  await office.getByLabel('País').selectOption('mx');
  await openScreen(office, 'Publicação');

  await expect(changes.locator('h3, .problem').first()).toBeVisible(WHILE_BUILDING);
  await expect(changes.locator('h3')).toContainText([
    'Preços (1)',
    'Cursos (1)',
    'Promoções',
    'Configurações (2)',
  ]);
  await expect(changes.locator('dl')).toContainText([
    'Analista de datos$12,952.80 → $18,000',
    'CapaO arquivo é substituído',
    /^Resumo.+ Con mentoría\.$/,
    /^Remetente dos e-mails.+ → hola@school\.example$/,
    'Segundos até o balão do WhatsApp5 → 9',
  ]);
  await expect(changes.locator('dl', { hasText: /^Resumo/ }).locator('ins, del')).toHaveText([
    'Con mentoría.',
  ]);
  await expect(office.locator('.problem')).toHaveCount(0);
  await expectAccessible(office);
  await expectPrice(page, 'mx', PAGE, '$12,952.80', 1_295_280);

  const stopVisiting = keepVisiting();
  await act(office, 'Publicar');
  await expect(latest.getByRole('listitem')).toHaveText([
    'Ler o conteúdo',
    'Gerar as páginas',
    'Conferir',
    'Colocar no ar',
  ]);
  await expect(latest.getByRole('status')).toContainText('Publicado', WHILE_BUILDING);
  await expect(changes).toContainText('O site já mostra o conteúdo atual.', WHILE_BUILDING);
  await expect(office.locator('.problem')).toHaveCount(0);
  await expectPrice(page, 'mx', PAGE, '$18,000', 1_800_000);
  await expectPrice(page, 'br', '/pt-br/course-page/analista-de-dados', '3.592,80', 359_280);

  await office.getByRole('link', { name: 'Versões do site' }).click();
  await act(office, 'Restaurar', async (dialog) => {
    await expect(dialog).toContainText('$18,000 → $12,952.80');
    await expect(dialog.getByRole('listitem')).toContainText(['voltam na hora', 'é cancelada', 'não muda']);
    await expectAccessible(office);
  });
  await expect(latest.getByRole('status')).toContainText(/Publicado\s*Restauração/);
  await expectPrice(page, 'mx', PAGE, '$12,952.80', 1_295_280);
  expect(await stopVisiting()).toEqual({ versions: 2, faults: [] });
});

test('a start does not undo the rollback, and the command rolls forward again', async () => {
  const [newest, { id: rolledBackTo }] = await mexico.call('/releases');
  await prepare(school.workspace(), ['mx']);
  expect(await liveRelease()).toBe(rolledBackTo);

  expect(await vereda('rollback', '--country', 'mx')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(newest.id),
  });
  await vereda('rollback', '--country', 'mx', '--release', newest.id);
  expect(await liveRelease()).toBe(newest.id);

  const { length } = await mexico.call('/publishes');
  await prepare(school.workspace(), ['mx']);
  expect(await mexico.call('/publishes')).toHaveLength(length);
});

test('a broken link is refused by its course and field, at a start too', async () => {
  const before = await liveRelease();
  const text = school.read(`${COURSE}/es-mx.md`);
  school.write(
    `${COURSE}/es-mx.md`,
    `${text}\n[Becas](/becas) y [cursos](/cursos/) en [otro sitio](https://example.com/x).`,
  );

  await expect(prepare(school.workspace(), ['mx'])).rejects.toThrow(
    'courses: "Analista de datos": body: links to /becas',
  );
  const [{ status, stage, problems }] = await mexico.call('/publishes');
  expect([status, stage, ...problems.map(({ message }) => message)]).toEqual([
    'failed',
    'check',
    {
      'es-mx':
        'En el curso “Analista de datos”, en el campo “Descripción”, hay un enlace a /becas, que no existe en el sitio.',
      'pt-br':
        'No curso “Analista de datos”, no campo “Descrição”, há um link para /becas, que não existe no site.',
    },
  ]);
  expect(await liveRelease()).toBe(before);
  school.write(`${COURSE}/es-mx.md`, text);
});

test('a fault in Brazil’s settings stops Brazil alone, and Mexico keeps its links there', async () => {
  const fault = 'countries/br.yaml: timeZone: must be an IANA time zone, such as America/Lima';
  const [settings, before] = [school.read('br.yaml'), await liveRelease()];
  school.set('br.yaml', { timeZone: 'UTC-3' });
  school.edit(`${COURSE}/course.yaml`, swap('mx: 30000', 'mx: 31000'));

  expect(await publishingOf(school, 'br').publish()).toMatchObject({
    status: 'failed',
    problems: [{ code: 'content', details: [fault] }],
  });
  expect(await mexico.publish()).toMatchObject({
    status: 'published',
    problems: [{ code: 'warning', details: expect.arrayContaining([fault]) }],
  });
  const { text } = await school.send('mx', PAGE);
  expect(text).toContain('$18,600');
  expect(text).toContain(school.url('br', '/pt-br/course-page/analista-de-dados'));

  await vereda('rollback', '--country', 'mx', '--release', before);
  expect(await liveRelease()).toBe(before);
  school.write('br.yaml', settings);
});

test('losing most of the catalogue needs an override, and then old addresses redirect', async () => {
  OTHERS.forEach(withdraw);
  school.edit(`${COURSE}/es-mx.md`, swap('slug: analista-de-datos', 'slug: analista'));
  const answerTo = async (path) => {
    const { status, headers } = await school.send('mx', path);
    return `${status} ${headers.location}`;
  };

  expect(await vereda('publish', '--country', 'mx')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('from 3 courses to 1'),
  });
  expect(await statusOf(PAGE)).toBe(200);

  expect(await mexico.publish({ allowShrink: true })).toMatchObject({ status: 'published' });
  expect(await answerTo(`${PAGE}?utm_source=x`)).toBe('301 /course-page/analista?utm_source=x');
  expect(await answerTo('/course-page/110')).toBe('302 /datos');

  await mexico.rollBack();
  expect(await answerTo('/course-page/analista')).toBe(`302 ${PAGE}`);
});

test('where billing is outside, a note stands in for the buttons that create orders', async ({ page }) => {
  await join(page, 'manager', school);
  for (const screen of ['Pedidos', 'Parcelamentos']) {
    await page.getByLabel('País').selectOption('br');
    await openScreen(page, screen);
    await expect(page.getByRole('button', { name: /^Criar/ }).first()).toBeVisible();
    await page.getByLabel('País').selectOption('cl');
    await expect(page.getByText('Este país cobra por um serviço externo.')).toBeVisible();
    await expect(page.getByRole('button', { name: /^Criar/ })).toHaveCount(0);
  }
});
