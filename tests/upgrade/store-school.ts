/**
 * Runs a small school and packs all that it stored. Run it in a checkout of a release, never to
 * refresh an old archive: `CHROMIUM_PATH=… node tests/upgrade/store-school.ts version-2.tar.gz`.
 */
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { chromium, expect } from '@playwright/test';
import { restoreBackup } from '#src/server/backup/restore.ts';
import { takeBackup } from '#src/server/backup/take.ts';
import { providePostgres } from '../../scripts/setup/postgres.ts';
import { fillLead, hydratedForm } from '../support/browser.ts';
import { personalLinkIn, VENUE, writeEvent } from '../support/events.ts';
import { applyForLoan } from '../support/loans.ts';
import { keptMail } from '../support/mailbox.ts';
import { startPostgres } from '../support/postgres.ts';
import { createSchool } from '../support/school.ts';
import { tokenOf } from '../support/staff.ts';

const KEPT = {
  courses: ['data-analyst', 'sql-for-analysis', 'lettering'],
  blog: ['spreadsheet-to-sql'],
  sales: ['career-week', 'fortune-wheel'],
  events: [],
};
const [ANALYST, SQL, LETTERING] = [108, 110, 131];
const password = 'uma frase bem comprida';

// Each page adds 50 KB to the archive.
await using school = await createSchool();
const remove = (path) => rmSync(school.file(`content/${path}`), { recursive: true });
for (const [kind, keys] of Object.entries(KEPT))
  for (const key of readdirSync(school.file(`content/${kind}`)))
    if (!keys.includes(key)) remove(`${kind}/${key}`);
remove('pages/illustration-landing.yaml');
school.edit('content/directions.yaml', (yaml) => /^data:.*?(?=^\w)/ms.exec(yaml)[0]);
for (const key of KEPT.courses)
  school.set(`content/courses/${key}/course.yaml`, { direction: 'data', topics: ['sql'] });
school.set('content/blog/spreadsheet-to-sql/post.yaml', { courses: ['sql-for-analysis'] });
school.set('content/sales/career-week/sale.yaml', {
  endDate: '2040-12-31',
  offers: { 'data-analyst': { discount: 60 } },
});
school.edit('content/sales/fortune-wheel/sale.yaml', (yaml) =>
  yaml.replace(/^endDate:.*/m, 'endDate: 2040-12-31').replace('public-speaking', 'sql-for-analysis'),
);
const schedule = [{ start: '25.03.2040 19:00' }];
writeEvent(school, 'aberto', { id: 1001, schedule });
writeEvent(school, 'lotado', { id: 1002, schedule, venue: VENUE, places: 1 });
await school.publish('br');
school.edit('content/blog/spreadsheet-to-sql/pt-br.md', (text) => `${text}\nAté a próxima!\n`);
await school.publish('br');

const { services } = await school.start();
const workspace = school.workspace();
async function data(call) {
  const reply = await call;
  if (reply.status >= 400) throw new Error(reply.text);
  return reply.json().data ?? reply.json();
}
const send = (path, options) => school.send('br', path.replace(/^http:\/\/[^/]+/, ''), options);
const admin = (path, json, method) => data(school.admin('br', path, { json, method }));
const person = (who, name = 'Ana Lima') => ({ name, email: `${who}@example.com`, phone: '21987650001' });
const form = (who, more) => ({ form: { ...person(who), consent: 'on', ...more } });
const order = (who, fields) =>
  data(send('/api/billing/orders', { json: { ...person(who), consent: true, items: [SQL], ...fields } }));
const pay = async ({ id }, outcome = 'approved') =>
  send((await send(`/api/billing/orders/${id}/parts/1/pay`)).headers.location, { form: { outcome } });
const register = (slug, who) => data(send(`/api/events/${slug}/registrations`, form(who)));
async function mailTo(who) {
  const mail = () => keptMail(workspace, `${who}@example.com`);
  await expect.poll(async () => (await mail()).length).toBeGreaterThan(0);
  return (await mail())[0];
}

await data(send('/api/leads', form('lead', { name: 'José D’Ávila', utm_campaign: 'natal' })));
await data(send('/api/lms/auth/register', { json: { ...person('student'), password } }));
await admin('/enrolments', { email: 'student@example.com', tags: ['bolsista'] });
await admin('/promo-codes', { code: 'AMIGA', percent: 90, usageLimit: 2 });

const orders = {
  student: await order('student', { items: [ANALYST], utm_campaign: 'natal' }),
  buyer: await order('buyer', { promoCode: 'AMIGA', name: 'Conceição D’Ávila' }),
  slip: await order('slip', { promoCode: 'AMIGA' }),
  refunded: await order('refunded'),
  partlyRefunded: await order('partly'),
  offer: await admin('/offers', { ...person('offer'), courseIds: [LETTERING], parts: 3 }),
  loan: await admin('/loan-requests', { ...person('loan'), courseIds: [LETTERING], parts: 6 }),
};
for (const name of ['student', 'buyer', 'refunded', 'partlyRefunded', 'offer']) await pay(orders[name]);
await pay(orders.slip, 'pending');
for (const [name, refund] of Object.entries({ refunded: {}, partlyRefunded: { amount: 10_000 } })) {
  const [payment] = (await admin(`/orders/${orders[name].id}`)).payments;
  await admin(`/payments/${payment.id}/refunds`, refund);
}
await data(applyForLoan(school, orders.loan.id, { fullName: 'Ana Lima', email: 'loan@example.com' }));

const wheel = (await services.content.of('br')).sales.find(({ prizes }) => prizes.length);
const prize = await data(send('/api/billing/wheel-spins', form('winner', { sale: wheel.slug })));

const secrets = {
  seated: (await register('lotado', 'seated')).secret,
  waiting: (await register('lotado', 'waiting')).secret,
  talker: (await register('aberto', 'talker')).secret,
};
await admin('/events/aberto/chat/messages', { text: 'Boas-vindas!' });
await data(send('/api/events/aberto/feedback', form('talker', { comment: 'Gostei muito.' })));

const invite = async (role) => tokenOf((await admin('/staff', { ...person(role, 'Rita Prado'), role })).url);
await data(send('/api/staff/password', { json: { token: await invite('administrator'), password } }));

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM_PATH });
const context = await browser.newContext({ viewport: { width: 1280, height: 800 } });
const page = await context.newPage();
await page.goto(school.url('br', '/pt-br/webinars/aberto?utm_campaign=natal'));
const registration = page.locator('[data-unknown] form');
await registration.getByLabel('Nome').click();
await expect(registration).toHaveAttribute('novalidate');
await registration.getByLabel('Nome').fill('Ana Lima');
await registration.getByLabel('E-mail').fill('student@example.com');
await registration.getByRole('button').click();
await expect(page.getByText('student@example.com')).toBeVisible();
await page.goto(school.url('br', '/pt-br/login'));
await page.getByLabel('E-mail').fill('student@example.com');
await page.getByLabel('Senha').fill(password);
await page.locator('main').getByRole('button', { name: 'Entrar' }).click();
await expect(page.locator('header > [data-account] [data-name]')).toHaveText('Ana Lima');
await page.goto(school.url('br', '/pt-br/sale'));
await page.locator('.card', { hasText: 'Lettering' }).locator('[data-basket=add]').click();
await expect(page.locator('[data-basket-count]')).toHaveText('1');
await page.goto(school.url('br', '/pt-br'));
const leadForm = await hydratedForm(page);
await fillLead(leadForm, person('offline'));
await context.setOffline(true);
await leadForm.locator('[type=submit]').click();
await expect(leadForm.getByRole('alert')).toContainText('Sem conexão');
const localStorage = await page.evaluate(() => ({ ...window.localStorage }));
const cookies = await context.cookies();
await browser.close();

const links = {
  firstPassword: /#(\S+)/.exec((await mailTo('buyer')).text)[1],
  attendee: personalLinkIn(await mailTo('seated')).split('=')[1],
  invitation: await invite('manager'),
};
await services.outbox.stop();
await register('aberto', 'unmailed');

const asked = [
  ...['/leads', '/orders', '/promo-codes', '/staff', '/publishing/releases'],
  ...Object.values(orders).map(({ id }) => `/orders/${id}`),
  ...['aberto', 'lotado'].map((slug) => `/events/${slug}/attendees`),
  ...['/events/aberto/feedback', '/events/aberto/chat/messages', '/audit'],
].map((path) => `/api/admin${path}`);
const sale = (await services.content.of('br')).sales.find(({ main }) => main);
asked.push(
  ...Object.values(orders).map(({ id }) => `/api/billing/orders/${id}`),
  ...['showcase?withDetail=true', `showcase?saleId=${sale.id}`, `get-nomenclature-detail?id=${ANALYST}`]
    .concat(['directions', 'topics', 'testimonials', `sale?slug=${sale.slug}`, `sale?slug=${wheel.slug}`])
    .concat(['sale-banner', 'event?slug=lotado', 'courses-branding-preview/1', '../getBlogPosts'])
    .map((call) => new URL(call, 'http://school/api/cms/public/v2/').href.slice('http://school'.length)),
);
const answers = {};
for (const path of asked)
  answers[path] = await data(
    send(path, { headers: { authorization: `Bearer ${school.environment.ADMIN_TOKEN}` } }),
  );
await school.stop();

const file = (name) => join(school.folder, name);
const ids = Object.fromEntries(Object.entries(orders).map(([name, { id }]) => [name, id]));
const known = {
  port: school.port,
  storedAt: Date.now(),
  password,
  orders: ids,
  prize,
  secrets,
  links,
  answers,
};
writeFileSync(file('known.json'), JSON.stringify({ ...known, browser: { localStorage, cookies } }, null, 2));
await takeBackup(workspace, file('school.backup'));

await using postgres = await startPostgres();
await using moved = await createSchool({ DATABASE_URL: postgres.url });
await restoreBackup(moved.workspace(), file('school.backup'));
execFileSync(join(providePostgres(), 'pg_dump'), [
  '--inserts',
  '--no-owner',
  '-f',
  file('postgres.sql'),
  postgres.url,
]);
// Lines that start with a backslash are for psql alone.
writeFileSync(file('postgres.sql'), readFileSync(file('postgres.sql'), 'utf8').replace(/^\\.*/gm, ''));

// The backup holds the releases byte for byte, and a second copy would double the archive.
rmSync(file('.data/releases'), { recursive: true });
const stored = ['countries', 'content-cache', '.data', 'school.backup', 'postgres.sql', 'known.json'];
execFileSync('tar', ['-czf', resolve(process.argv[2]), '-C', school.folder, ...stored]);
