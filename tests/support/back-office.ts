import { expect } from './browser.ts';
import { sample } from './sample-site.ts';
import { invite, STAFF_PASSWORD, tokenOf } from './staff.ts';

export const topDialog = (page) => page.getByRole('dialog').last();
export const press = (scope, name) => scope.getByRole('button', { name, exact: true }).last().click();

/** Through an invitation's link, on Brazil's host. */
export async function join(page, role, school = sample) {
  const member = await invite(school, role);
  await page.goto(school.url('br', `/admin#password/${tokenOf(member.url)}`));
  await page.getByLabel('Nova senha').fill(STAFF_PASSWORD);
  await press(page, 'Entrar');
  await expect(page.getByRole('button', { name: 'Menu' })).toBeVisible();
  return member;
}

export async function openScreen(page, name) {
  await page.getByRole('button', { name: /^Men[uú]$/ }).click();
  await page.getByRole('navigation').getByRole('link', { name, exact: true }).click();
  await expect(page.getByRole('heading', { level: 1, name })).toBeFocused();
}

/** An action is pressed twice: to open its dialog, and to confirm. */
export async function act(page, name, fill = async () => {}) {
  await press(page, name);
  await fill(topDialog(page));
  await press(topDialog(page), name);
}
