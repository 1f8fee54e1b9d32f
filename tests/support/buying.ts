import { expect, fillLead, uniqueEmail } from './browser.ts';
import { keptMail } from './mailbox.ts';
import { sample, sampleWorkspace } from './sample-site.ts';

export const card = (page, name) =>
  page.locator('.card', { has: page.getByRole('heading', { name, exact: true }) });
export const basketCount = (page) => page.locator('[data-basket-count]');

export async function add(page, name) {
  await card(page, name).locator('[data-basket=add]').click();
  await expect(card(page, name).locator('basket-button')).toHaveAttribute('data-added');
}

export async function openBasket(page) {
  await page.locator('header [data-basket=open]').click();
  return page.getByRole('dialog');
}

/** From an open basket to the sandbox's page. Gives the buyer's address. */
export async function checkOut(page, phone, email = uniqueEmail()) {
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('button', { name: 'Continuar' }).click();
  await fillLead(dialog, { email, phone });
  await dialog.locator('[type=submit]').click();
  return email;
}

export async function staff(country, path, json) {
  return (await sample.admin(country, path, { json })).json().data;
}

export async function expectMail(email, ...subjects) {
  const received = async () => (await keptMail(sampleWorkspace, email)).map(({ subject }) => subject);
  await expect.poll(received).toEqual(subjects);
}

/** The link in the last mail to that address, once there is one. */
export async function mailedLink(email) {
  const lastMail = async () => (await keptMail(sampleWorkspace, email)).at(-1)?.text;
  await expect.poll(lastMail).toBeDefined();
  return new URL(/http\S+/.exec(await lastMail())[0]);
}

/** Proves the address with the password link that was mailed to it. */
export async function signInByMail(context, country, email) {
  const json = { token: (await mailedLink(email)).hash.slice(1), password: 'uma senha bem longa' };
  const { access_token } = (await sample.send(country, '/api/lms/auth/reset-password', { json })).json();
  await context.addCookies([{ name: 'a_token', value: access_token, url: sample.url(country) }]);
}
