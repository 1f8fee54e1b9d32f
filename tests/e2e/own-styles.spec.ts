/** A page carries only its own rules. Whatever it comes to show must look as it would with the whole sheet. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, hydratedForm, test } from '../support/browser.ts';
import { add, openBasket } from '../support/buying.ts';
import { sample, sampleWorkspace } from '../support/sample-site.ts';

/** The elements whose style the whole sheet changes. */
function restyled(page) {
  const files = readdirSync(join(sampleWorkspace.paths.dist('br'), '_astro'));
  return page.evaluate(
    async (file) => {
      const elements = [...document.querySelectorAll('body *')];
      const looks = () =>
        elements.map((element) => {
          const style = getComputedStyle(element);
          return 'display position color background font padding border gap text-align opacity translate'
            .split(' ')
            .map((name) => style.getPropertyValue(name))
            .join();
        });
      await import(`/_astro/${file}`);
      // Both in one task, so that no script of the page changes anything between them.
      const whole = looks();
      [...document.head.querySelectorAll('style')].at(-1).remove();
      return looks().flatMap((look, index) =>
        look === whole[index] ? [] : elements[index].outerHTML.slice(0, 120),
      );
    },
    files.find((name) => name.startsWith('whole-sheet.')),
  );
}

for (const [path, index] of [
  ['/pt-br/cursos', 'catalogue'],
  ['/pt-br/webinars', 'events'],
  ['/pt-br/sale/dois-por-um', 'sales/dois-por-um'],
]) {
  test(`${path} has the rules of every card that its filters can bring`, async ({ page }) => {
    await page.goto(sample.url('br', path));
    await page.evaluate(async (name) => {
      const cards = await (await fetch(`/data/${name}.json`)).json();
      document.querySelector('main').insertAdjacentHTML('beforeend', cards.map(({ html }) => html).join(''));
    }, index);
    expect(await restyled(page)).toEqual([]);
  });
}

test('a page has the rules of its form’s errors and of the log-in dialog, and not those of prose', async ({
  page,
}) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(sample.url('br', '/pt-br'));
  expect(await page.content()).not.toContain('.prose h2');
  const form = await hydratedForm(page);
  await form.locator('[type=submit]').click();
  await expect(form.locator('[aria-invalid=true]').first()).toBeVisible();
  await page.getByRole('banner').getByRole('link', { name: 'Sou Aluno' }).click();
  await expect(page.getByRole('dialog').locator('[name=email]')).toBeVisible();
  expect(await restyled(page)).toEqual([]);
});

test('a sale has the rules of the basket', async ({ page }) => {
  await page.goto(sample.url('br', '/pt-br/sale/temporada-da-carreira'));
  await add(page, await page.locator('.card h3').first().innerText());
  await openBasket(page);
  expect(await restyled(page)).toEqual([]);
});

test('the quick view brings the rules of the course’s own page', async ({ page }) => {
  await page.goto(sample.url('br', '/pt-br'));
  await page.locator('.quick-view').first().click();
  await expect(page.locator('course-dialog .prose').first()).toHaveCSS('font-size', '18px');
});
