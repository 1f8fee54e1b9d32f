import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { growCatalogue } from '../../scripts/bench/many-courses.ts';
import { expect, test } from '../support/browser.ts';
import { expectFirstViewWithinBudgets } from '../support/budgets.ts';
import { createSchool } from '../support/school.ts';
import { staticHost } from '../support/static-host.ts';

// Otherwise a failure would start a new worker, which builds the site again.
test.describe.configure({ mode: 'serial' });

let school;

test.beforeAll(async () => {
  test.setTimeout(400_000);
  school = await createSchool();
  growCatalogue(school.file('content'), 1500);
  await school.publish('br');
  await school.start();
});
test.afterAll(() => school[Symbol.asyncDispose]());

for (const path of ['', '/cursos', '/cursos/pagina/40', '/dados', '/cursos?types=profession']) {
  test(`with 1,500 courses, /pt-br${path} holds its budgets`, async ({ page }) => {
    await expectFirstViewWithinBudgets(page, school.url('br', `/pt-br${path}`));
  });
}

test('a search covers all 1,500 courses', async ({ page }) => {
  await page.goto(school.url('br', '/pt-br/cursos'));
  await expect(page.locator('[data-total]')).toHaveText('1500 cursos');
  await page.getByRole('searchbox', { name: 'Buscar cursos' }).fill('turma 1449');
  await expect(page.locator('[data-cards] h3')).toHaveText([/turma 1449$/]);
});

test('the redirects that a static host cannot take are followed by the 404 page', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 404/);
  const dist = join(school.folder, 'dist/br');
  const rules = readFileSync(join(dist, '_redirects'), 'utf8').trim().split('\n');
  // A placeholder makes a rule dynamic, as a splat does.
  expect(rules.filter((rule) => !/^\S*[*:]/.test(rule))).toHaveLength(2000);

  const [{ from, to }] = JSON.parse(readFileSync(join(dist, 'data/redirects.json'), 'utf8'));
  await using host = await staticHost(dist);
  await page.goto(`${host.origin}${from}?utm_source=x`, { waitUntil: 'commit' });
  await expect(page).toHaveURL(`${host.origin}${to}?utm_source=x`);
});
