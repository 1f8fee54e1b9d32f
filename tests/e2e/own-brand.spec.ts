/** One school, published under one brand after another. */
import { buildFiles } from '#src/build/files.ts';
import { fingerprintFiles } from '#src/content/files/fingerprint.ts';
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
  { name: 'Ateliê Branco', brandColor: '#FAFAF7', typeface: 'Lora', button: 'rgb(66, 66, 64)' },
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
