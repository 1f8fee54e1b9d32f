/** A school that starts with nothing and grows, through the same publishes and checks as any other. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import { expect, expectAccessible, fillLead, hydratedForm, test, uniqueEmail } from '../support/browser.ts';
import { expectFirstViewWithinBudgets } from '../support/budgets.ts';
import { checkOut, openBasket } from '../support/buying.ts';
import { keptMail } from '../support/mailbox.ts';
import { publishingOf } from '../support/publishing.ts';
import { createBlankSchool } from '../support/school.ts';

test.describe.configure({ mode: 'serial', timeout: 240_000 });

const SAMPLE_OR_UNFILLED =
  /Vereda|\.example|carreira|carrera|portf[óo]lio|portafolio|mentor|sem juros|sin inter[eé]s|projetos reais|proyectos reales|wa\.me|\b0 meses|>undefined|"undefined|\{school\}/;
const VIEWS = [
  ['br', '/pt-br', 360],
  ['co', '', 1280],
];

let school;

test.beforeAll(async () => {
  school = await createBlankSchool(['br', 'co']);
  await school.start();
});
test.afterAll(() => school[Symbol.asyncDispose]());

/** A publish fails on a dead link, and on a catalogue that shrinks. */
async function publish() {
  for (const country of ['br', 'co']) {
    const { problems, release } = await publishingOf(school, country).publish();
    expect([problems, release]).toEqual([[], expect.any(String)]);
    const dist = school.workspace().paths.dist(country);
    const texts = filesUnder(dist).filter((file) => /\.(html|xml)$|catalogue\.json/.test(file));
    for (const file of texts.filter((name) => !name.includes('admin')))
      expect(SAMPLE_OR_UNFILLED.exec(readFileSync(join(dist, file), 'utf8'))?.[0], file).toBeUndefined();
  }
}

async function expectFinished(browser, paths) {
  for (const [country, prefix, width] of VIEWS) {
    for (const path of paths) {
      await using page = await browser.newPage({ viewport: { width, height: 800 } });
      await expectFirstViewWithinBudgets(page, school.url(country, prefix + path));
      await expect(page.locator('h1')).toHaveCount(1);
      expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
      await expectAccessible(page);
    }
  }
}

test('with no course, it says that they are coming and takes a lead', async ({ browser, page }) => {
  await publish();
  await expectFinished(browser, ['', '/cursos', '/thank-you', '/nowhere', '/cookie-policy', '/account']);
  for (const path of ['/ui-kit', '/about-us', '/blog', '/sample-classroom', '/sale/thankyou'])
    expect((await school.send('co', path)).status, path).toBe(404);
  expect((await school.send('co', '/webinars')).status).toBe(302);

  await page.goto(school.url('br', '/pt-br'));
  await expect(page.getByText('Nossos cursos estão chegando')).toBeVisible();
  await page.getByRole('link', { name: 'Quero receber o aviso' }).click();
  const form = await hydratedForm(page);
  await fillLead(form, { email: uniqueEmail(), phone: '21987650001' });
  await form.locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toContainText('Recebemos seus dados!');
});

test('its one course can be bought', async ({ browser, page }) => {
  school.addCourses(1);
  await publish();
  await expectFinished(browser, ['', '/cursos', '/course-page/1']);

  await page.goto(school.url('br', '/pt-br/cursos'));
  await expect(page.getByRole('searchbox')).toBeHidden();
  await page.getByRole('link', { name: 'Pães de fermentação natural', exact: true }).click();
  await page.locator('[data-basket=add]').click();
  await expect(page.locator('basket-button').first()).toHaveAttribute('data-added');
  await expect(await openBasket(page)).toContainText('290');
  const email = await checkOut(page, '21987650002');
  await page.getByRole('button', { name: 'Aprovar' }).click();
  await expect.poll(async () => (await keptMail(school.workspace(), email)).length).toBeGreaterThan(0);
});

test('twenty courses get a search, and no filter that would find nothing', async ({ browser, page }) => {
  school.addCourses(20);
  await publish();
  await expectFinished(browser, ['', '/cursos']);

  await page.goto(school.url('br', '/pt-br/cursos'));
  await expect(page.getByRole('button', { name: 'Filtros' })).toHaveCount(0);
  await page.getByRole('searchbox').fill('pizza');
  await expect(page.locator('[data-total]')).toHaveText('5 cursos');
});
