import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { devices } from '@playwright/test';
import { readSnapshot } from '#src/content/store.ts';
import { keptReleaseIds, Release } from '#src/server/site/release.ts';
import {
  expect,
  expectAccessible,
  fillLead,
  hydratedForm,
  tabTo,
  test,
  uniqueEmail,
} from '../support/browser.ts';
import { add, card, checkOut, expectMail, mailedLink, openBasket } from '../support/buying.ts';
import { sample, sampleWorkspace } from '../support/sample-site.ts';

const COURSE = 'Desenvolvedor front-end';
const site = (path) => sample.url('br', `/pt-br${path}`);
const classroom = (id) => site(`/sample-classroom?course=${id}`);
const studyLinks = (scope) => scope.getByRole('link', { name: /^Estudar/ });
const boxesOf = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('[data-enrol], basket-button, .card, footer')].map((element) => {
      const { offsetLeft, offsetTop, offsetWidth, offsetHeight } = element;
      return [offsetLeft, offsetTop, offsetWidth, offsetHeight];
    }),
  );

const { viewport, userAgent, hasTouch, isMobile } = devices['Galaxy S8'];
test.use({ viewport, userAgent, hasTouch, isMobile });

test('on a phone: from a campaign link to payment, and from the mail to the course in another browser', async ({
  page,
  browser,
  expectedNoise,
}) => {
  await page.goto(site('/sale?utm_campaign=volta'));
  await add(page, COURSE);
  await openBasket(page);
  const email = await checkOut(page, '21987650001');
  await page.getByRole('button', { name: 'Aprovar' }).click();
  await expect(page.getByRole('link', { name: 'Começar a estudar' })).toHaveAttribute(
    'href',
    '/pt-br/account',
  );
  const link = await mailedLink(email);
  expect((await sample.send('br', link.pathname)).status).toBe(200);

  await using second = await browser.newContext({ viewport });
  const student = await second.newPage();
  await student.goto(link.href);
  await expect(student).toHaveURL(classroom(101));
  await expect(student.locator('h1')).toHaveText('Sala de aula de exemplo');

  await student.goto(site('/sale'));
  await expect(studyLinks(card(student, COURSE))).toHaveAttribute('href', classroom(101));
  await student.goto(site('/cursos'));
  await student.getByRole('searchbox').fill('front-end');
  await student.keyboard.press('Enter');
  await expect(student).toHaveURL(/front-end/);
  await expect(studyLinks(student)).toHaveCount(1);
  await expectAccessible(student);

  await student.getByRole('link', { name: COURSE, exact: true }).click();
  await expect(studyLinks(student)).toHaveCount(2);
  await expect(student.getByRole('button', { name: /^Adicionar/ })).toHaveCount(0);
  await tabTo(studyLinks(student).first());
  await expectAccessible(student);

  await student.getByRole('button', { name: 'Abrir o menu' }).click();
  await expect(student.getByRole('link', { name: /Meus cursos/ })).toHaveAttribute('href', '/pt-br/account');
  const asOwner = await boxesOf(student);
  await student.getByRole('button', { name: 'Sair' }).click();
  await expect(student.locator('a[href*=sample-classroom]')).toHaveCount(0);
  expect(await boxesOf(student), 'nothing moves').toEqual(asOwner);

  // The link has been used, so the first browser is offered another.
  expectedNoise.push(/status of 410/);
  await page.goto(link.href);
  await expect(page.getByText('Este link expirou ou já foi usado')).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel('E-mail').fill(email);
  await page.keyboard.press('Enter');
  await expectMail(email, 'Seu acesso está liberado', 'Seu link para entrar');
  await page.goto((await mailedLink(email)).href);
  await expect(page).toHaveURL(site('/account'));
});

test('a free course: by a mailed link for a visitor, and at one tap once the address is proven', async ({
  page,
}) => {
  const { courses } = await readSnapshot(sampleWorkspace.paths.snapshot('br'));
  const [first, second] = courses.filter(({ flags }) => flags.includes('free'));
  const email = uniqueEmail();
  await page.goto(site(`/course-page/${first.slug}`));
  const form = await hydratedForm(page);
  await fillLead(form, { email, phone: '21987650001' });
  await form.getByRole('button', { name: 'Começar de graça' }).click();
  await expect(page.getByRole('dialog')).toContainText('Confira o seu e-mail');
  await page.goto((await mailedLink(email)).href);
  await expect(page).toHaveURL(classroom(first.id));

  await page.goto(site(`/course-page/${second.slug}`));
  await expect(page.locator('html')).toHaveAttribute('data-signed-in');
  await page.getByRole('link', { name: 'Começar de graça' }).first().click();
  await expect(page).toHaveURL(classroom(second.id));
});

test('no study address is in a built file, or in anything that the server hands a visitor', async () => {
  const SECRET = /sample-classroom(\?|%3F|\\u003f)course|"studyUrl":\s*"/i;
  const { paths } = sampleWorkspace;
  const { courses, sales } = await readSnapshot(paths.snapshot('br'));
  expect(courses.filter(({ studyUrl }) => !SECRET.test(studyUrl))).toEqual([]);

  const built = globSync('**/*', { cwd: paths.dist('br'), withFileTypes: true })
    .filter((file) => file.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  const release = new Release(paths.releases('br'), keptReleaseIds(paths.releases('br'))[0], []);
  const served = [...release.files.values()].map((file) => release.pathOnDisk(file));
  expect(Math.min(built.length, served.length)).toBeGreaterThan(courses.length);
  expect([...built, ...served].filter((file) => SECRET.test(readFileSync(file, 'latin1')))).toEqual([]);

  const [{ id }, [sale]] = [courses[0], sales];
  const CMS = '/api/cms/public/v2';
  const replies = await Promise.all([
    ...[
      `${CMS}/showcase?withDetail=true`,
      `${CMS}/showcase?withDetail=true&saleId=${sale.id}`,
      `${CMS}/get-nomenclature-detail?id=${id}`,
      `${CMS}/sale?slug=${sale.slug}`,
      `${CMS}/events`,
      '/pt-br/cursos?types=profession',
    ].map((path) => sample.send('br', path)),
    sample.send('br', '/api/cms/shopping-cart', { json: { items: [id] } }),
  ]);
  for (const { status, text } of replies) expect([status, SECRET.test(text)]).toEqual([200, false]);
});
