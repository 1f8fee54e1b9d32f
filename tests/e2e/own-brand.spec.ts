/** One school, published under one brand after another. */
import { fontFileOf } from '#src/brand/typefaces.ts';
import { buildFiles } from '#src/build/files.ts';
import { fingerprintFiles } from '#src/content/files/fingerprint.ts';
import { join } from '../support/back-office.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { expectFirstViewWithinBudgets } from '../support/budgets.ts';
import { add, openBasket } from '../support/buying.ts';
import { squareLogo, wideLogo } from '../support/logos.ts';
import { createSchool } from '../support/school.ts';

test.describe.configure({ mode: 'default' });

const BRANDS = [
  {
    name: 'Sabor',
    brandColor: '#FFD400',
    typeface: 'Nunito',
    logo: wideLogo('#111'),
    button: 'rgb(255, 212, 0)',
  },
  {
    name: 'Instituto Atlântico de Gastronomia',
    ...{
      brandColor: '#0B1F4B',
      secondColor: '#14B8A6',
      typeface: 'Space Grotesk',
      logo: squareLogo('#0B1F4B'),
    },
    button: 'rgb(11, 31, 75)',
  },
  { name: 'Ateliê Branco', brandColor: '#FAFAF7', typeface: 'Literata', button: 'rgb(66, 66, 64)' },
];

let school, firstBundle;
test.beforeAll(async () => {
  school = await createSchool();
  school.set('content/courses/data-analyst/course.yaml', { backgroundColor: '#102040' });
});
test.afterAll(() => school[Symbol.asyncDispose]());

for (const { logo, button, ...brand } of BRANDS) {
  test(`${brand.brandColor} in ${brand.typeface}`, async ({ page }) => {
    test.setTimeout(180_000);
    if (logo) school.write('content/images/own.svg', logo);
    const unset = { secondColor: undefined, shareImage: undefined };
    school.set('content/school.yaml', { ...unset, ...brand, logo: logo && 'images/own.svg' });
    await school.stop();
    await school.publish('br');
    await school.start();
    const bundle = fingerprintFiles([buildFiles(school.workspace().paths, 'br').renderer]);
    expect(bundle).toBe((firstBundle ??= bundle));

    const fonts = new Set();
    page.on('request', (request) => request.resourceType() === 'font' && fonts.add(request.url()));
    await expectFirstViewWithinBudgets(page, school.url('br', '/pt-br'));
    for (const path of ['', '/cursos', '/course-page/analista-de-dados', '/sale']) {
      await page.goto(school.url('br', `/pt-br${path}`));
      await expectAccessible(page);
    }
    await expect(page.getByRole('banner').getByRole('link', { name: brand.name })).toBeVisible();
    await expect(page.locator('#lead .button').first()).toHaveCSS('background-color', button);
    await expect(page.locator('h1')).toHaveCSS('font-family', new RegExp(`^"?${brand.typeface}`));
    expect(fonts.size).toBe(1);

    for (const width of [1024, 1280, 360]) {
      await page.setViewportSize({ width, height: 740 });
      const spilt = await page
        .locator('body > header, body > header > :first-child')
        .evaluateAll((parts) => parts.some((part) => part.scrollWidth > part.clientWidth));
      expect((await page.locator('body > header > :first-child').boundingBox()).height).toBeLessThan(48);
      expect(spilt, `the header at ${width}`).toBe(false);
    }
    await add(page, 'Analista de dados');
    await openBasket(page);
    await expectAccessible(page);
  });
}

test('the editor shows a colour and a typeface as they are chosen, and keeps them', async ({ page }) => {
  test.setTimeout(180_000);
  await school.stop();
  await school.publish('br');
  await school.start();
  await join(page, 'editor', school);
  await page.goto(school.url('br', '/admin#content/school'));
  const colour = page.getByRole('textbox', { name: 'Cor da marca', exact: true });
  const button = page.getByRole('img', { name: 'Como vai ficar' }).locator('.button');

  await page.getByLabel('Escolher na paleta: Cor da marca').fill('#0b1f4b');
  await expect(colour).toHaveValue('#0B1F4B');
  await expect(button).toHaveCSS('color', 'rgb(255, 255, 255)');
  await colour.fill('amarelo');
  await expect(page.getByText('Digite uma cor, como #D9EEE3.').first()).toBeVisible();
  await colour.fill('ffd400');
  await expect(button).toHaveCSS('background-color', 'rgb(255, 212, 0)');

  await page.getByRole('radio', { name: 'Clássica' }).click();
  const saved = page.waitForResponse((reply) => reply.ok() && reply.request().postData()?.includes('Bitter'));
  await page.keyboard.press('ArrowDown');
  await expect(button).toHaveCSS('font-family', 'Bitter');
  expect(await page.evaluate(async () => (await document.fonts.load('1em Bitter')).length)).toBe(1);
  await expectAccessible(page);
  await saved;

  await page.reload();
  await expect(page.getByRole('radio', { name: 'Robusta' })).toBeChecked();
  await page.getByRole('button', { name: 'Remover: Cor da marca' }).click();
  await expect(colour).toBeFocused();
  await expect(colour).toHaveValue('');

  await page.getByRole('button', { name: 'Escolher: Fonte própria' }).click();
  const drafted = page.waitForResponse(
    (reply) => reply.ok() && reply.request().postData()?.includes('.woff2'),
  );
  await page.locator('dialog [type=file]').setInputFiles(`node_modules/${fontFileOf('Nunito')}`);
  await expect(page.locator('.file-field', { hasText: 'nunito latin' })).toBeVisible();
  expect((await drafted).ok()).toBe(true);
  await expectAccessible(page);
});
