import { expect, fillLead, holdScripts, hydratedForm, test, uniqueEmail } from '../support/browser.ts';
import { sample } from '../support/sample-site.ts';

const VISITORS = [
  {
    country: 'br',
    all: 'Ver todos os cursos',
    type: 'Profissões',
    course: 'Analista de dados',
    phone: '21987650001',
    stored: '+5521987650001',
  },
  {
    country: 'mx',
    all: 'Ver todos los cursos',
    type: 'Profesiones',
    course: 'Analista de datos',
    phone: '55 1234 5678',
    stored: '+525512345678',
  },
  {
    country: 'cl',
    all: 'Ver todos los cursos',
    type: 'Profesiones',
    course: 'Analista de datos',
    phone: '9 8765 4321',
    stored: '+56987654321',
  },
];

async function walkToCourse(page, { country, all, type, course }) {
  // Not `load`, which held scripts would put off for ever.
  await page.goto(sample.url(country, '/?utm_source=newsletter&utm_campaign=verão'), { waitUntil: 'commit' });
  await page.getByRole('link', { name: all }).click();
  await page.getByRole('button', { name: 'Filtros', exact: true }).click();
  await page.getByRole('radio', { name: type }).check();
  await page.locator('[data-apply]').click();

  await expect(page).toHaveURL(/types=profession/);
  await expect(page.locator('[data-total]')).toHaveText(`20 ${type.toLowerCase()}`);
  await page.getByRole('link', { name: course, exact: true }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(course);
}

async function expectStored(email, { country, stored }) {
  expect(await sample.leadsOf(email)).toMatchObject([
    {
      country,
      name: "María José D'Ávila-Núñez",
      phone: stored,
      form: 'course',
      courseId: 108,
      tracking: { utm_source: 'newsletter', utm_campaign: 'verão', utm_term: 'not_set' },
    },
  ]);
}

for (const visitor of VISITORS) {
  const lead = () => ({ name: "María José D'Ávila-Núñez", email: uniqueEmail(), phone: visitor.phone });

  async function sendWithoutReact(page) {
    const typed = lead();
    await walkToCourse(page, visitor);
    const form = page.locator('#lead form[data-tracked]');
    await fillLead(form, typed);
    await form.getByRole('button').click();
    await expect.poll(() => new URL(page.url()).pathname).toMatch(/\/thank-you$/);
    await expectStored(typed.email, visitor);
  }

  test.describe(`in ${visitor.country}, a visitor finds a course and leaves a lead`, () => {
    test('with scripts', async ({ page }) => {
      const typed = lead();
      await walkToCourse(page, visitor);
      const form = await hydratedForm(page);
      await fillLead(form, typed);
      await form.getByRole('button').click();
      await expect(page.getByRole('dialog')).toBeVisible();
      await expectStored(typed.email, visitor);
    });

    test('with scripts still on their way', async ({ page }) => {
      await holdScripts(page);
      await sendWithoutReact(page);
    });

    test.describe(() => {
      test.use({ javaScriptEnabled: false });
      test('with scripts off', ({ page }) => sendWithoutReact(page));
    });
  });
}
