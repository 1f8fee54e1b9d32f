import { rmSync } from 'node:fs';
import { globalAgent } from 'node:http';
import { expect, test } from 'vitest';
import { mailWaitingStudents } from '#src/server/accounts/waiting-students.ts';
import { fetchOlderFees } from '#src/server/billing/payments/fees.ts';
import { reconcile } from '#src/server/billing/payments/reconcile.ts';
import { ordersOf } from '#src/server/student-page/holdings.ts';
import { uniqueEmail } from '../support/leads.ts';
import { openShop } from '../support/shop.ts';

const shop = await openShop({ countries: ['br', 'mx'] });
const { school } = shop;

test('a buyer in a country that the school has left is still listed, served, exported and erased', async () => {
  const email = uniqueEmail();
  const order = await shop.placed({ email });
  await shop.pay(order.payUrl);
  const { number } = await shop.detail(order.id);
  await shop.mailTo(email);
  await school.stop();
  // Its idle connections are to the server that stopped.
  globalAgent.destroy();
  const { paths } = school.workspace();
  for (const gone of [school.file('br.yaml'), paths.snapshot('br')]) rmSync(gone, { recursive: true });
  const { services } = await school.start({ now: () => new Date(Date.now() + 3_600_000) });

  for (const job of [reconcile, fetchOlderFees, mailWaitingStudents]) await job(services);
  const [student] = (await school.admin('mx', `/students?q=${email}`)).json().data;
  expect(student).toMatchObject({ country: 'br', courses: [{ order: number }] });
  expect((await school.admin('mx', `/students/${student.id}/access`, { json: {} })).status).toBeLessThan(300);
  expect(await ordersOf(services, { email })).toMatchObject([{ country: 'br', currency: 'BRL' }]);

  const exported = await school.admin('mx', '/people/export', { json: { email } });
  expect(exported.text).toContain(number);
  expect((await school.admin('mx', '/people/erase', { json: { email } })).status).toBeLessThan(300);
  expect(await ordersOf(services, { email })).toEqual([]);
});
