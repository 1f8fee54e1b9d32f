import { json } from 'node:stream/consumers';
import {
  expect,
  expectAccessible,
  holdScripts,
  hydratedForm,
  test,
  uniqueEmail,
} from '../support/browser.ts';
import { mockService } from '../support/http.ts';
import { keptMail } from '../support/mailbox.ts';
import { sample, sampleWorkspace } from '../support/sample-site.ts';
import { createSchool } from '../support/school.ts';

test.use({ viewport: { width: 1280, height: 800 } });

const PASSWORD = 'una clave larga';
const header = (page) => page.getByRole('banner');
const shownName = (page) => page.locator('header > [data-account] [data-name]');
const tokenCookie = async (context) => (await context.cookies()).find(({ name }) => name === 'a_token');

async function statusOf({ value }) {
  return (await sample.send('mx', '/api/lms/auth/info', { headers: { authorization: `Bearer ${value}` } }))
    .status;
}

async function newAccount(name = 'Luz María Ortega Paz') {
  const email = uniqueEmail();
  await sample.send('mx', '/api/lms/auth/register', {
    json: { name, email, password: PASSWORD },
  });
  return email;
}

async function logIn(page, email, { password = PASSWORD, remember = true } = {}) {
  const dialog = page.getByRole('dialog');
  if (!(await dialog.count())) await header(page).getByRole('link', { name: 'Iniciar sesión' }).click();
  await dialog.getByLabel('E-mail').fill(email);
  await dialog.getByLabel('Contraseña').fill(password);
  await dialog.getByLabel('Recordarme').setChecked(remember);
  await dialog.getByRole('button', { name: 'Entrar' }).click();
}

async function signedInPage(page) {
  await page.goto(sample.url('mx'));
  await logIn(page, await newAccount());
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

function recordCalls(page) {
  const calls = [];
  page.on(
    'request',
    (request) => request.url().includes('/api/lms/') && calls.push(request.url().split('/').at(-1)),
  );
  return calls;
}

test('a failed login says so; a good one fills the header without moving it; log-out empties it', async ({
  page,
  context,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 401/);
  const email = await newAccount();
  await page.goto(sample.url('mx'));
  const phone = header(page).locator('[href^="tel:"]');
  await page.evaluate(() => document.fonts.ready);
  const before = await phone.boundingBox();

  await logIn(page, email, { password: 'otra' });
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveText(
    'El e-mail o la contraseña no son correctos.',
  );
  await expectAccessible(page);
  await logIn(page, email, { remember: false });
  await expect(shownName(page)).toHaveText('Luz María');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await phone.boundingBox()).toEqual(before);
  await expect(page.getByRole('link', { name: 'Soporte' })).toBeHidden();
  await expectAccessible(page);

  const cookie = await tokenCookie(context);
  expect([cookie.secure, cookie.path, Math.round((cookie.expires - Date.now() / 1000) / 3600)]).toEqual([
    true,
    '/',
    24,
  ]);

  await header(page).getByRole('button', { name: 'Cerrar sesión' }).click();
  await expect(header(page).getByRole('link', { name: 'Iniciar sesión' })).toBeFocused();
  expect(await tokenCookie(context)).toBeUndefined();
  await expect.poll(() => statusOf(cookie)).toBe(401);
});

test('a later page shows the user without React, and asks for no tags again', async ({ page }) => {
  await signedInPage(page);
  const [calls, scripts] = [recordCalls(page), []];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto(sample.url('mx', '/cursos'));
  await expect(shownName(page)).toHaveText('Luz María');
  await expect.poll(() => calls).toEqual(['info', 'courses']);
  expect(scripts.join()).not.toMatch(/_astro\/(client|react|forms)\./);

  await page.goto(sample.url('mx', '/login'));
  await page.getByLabel('E-mail').focus();
  await expect(page.getByText('Ya iniciaste sesión como')).toBeVisible();
});

test('concurrent 401s share one refresh, and a failed refresh logs out', async ({
  page,
  context,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 401/);
  await signedInPage(page);
  const spoilToken = async () => {
    await context.addCookies([{ ...(await tokenCookie(context)), value: 'no-longer-valid' }]);
    await page.evaluate(() => sessionStorage.clear());
  };

  const calls = recordCalls(page);
  await spoilToken();
  await page.reload();
  await expect
    .poll(() => calls.toSorted())
    .toEqual(['courses', 'info', 'info', 'refresh-tokens', 'tags', 'tags']);
  await expect(shownName(page)).toHaveText('Luz María');

  await spoilToken();
  await context.clearCookies({ name: 'r_token' });
  await page.reload();
  await expect.poll(() => tokenCookie(context)).toBeUndefined();
  await expect(header(page).getByRole('link', { name: 'Iniciar sesión' })).toBeVisible();
});

test('a token past its expiry is refreshed before it is used', async ({ page }) => {
  await signedInPage(page);
  await page.clock.setFixedTime(Date.now() + 16 * 60_000);
  const calls = recordCalls(page);
  await page.reload();
  await expect(shownName(page)).toHaveText('Luz María');
  // The clock stays ahead, so the new token looks expired too.
  await expect.poll(() => calls).toEqual(['refresh-tokens', 'info', 'refresh-tokens', 'courses']);
});

test('on a phone, a visitor registers by keyboard and then restores their password by mail', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 410/);
  const email = uniqueEmail();
  const dialog = page.getByRole('dialog');
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(sample.url('br', '/pt-br'));
  await page.getByRole('button', { name: 'Abrir o menu' }).press('Enter');
  await header(page).getByRole('link', { name: 'Sou Aluno' }).press('Enter');
  await dialog.getByRole('button', { name: 'Criar conta' }).press('Enter');
  await expect(dialog.getByLabel('Nome')).toBeFocused();
  for (const typed of ['Bia', email]) {
    await page.keyboard.type(typed);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.type(`${PASSWORD}\n`);
  await expect(page.locator('html')).toHaveAttribute('data-signed-in');

  await page.getByRole('contentinfo').getByRole('link', { name: 'Sou Aluno' }).click();
  await dialog.getByRole('button', { name: 'Esqueci minha senha' }).click();
  await page.keyboard.type(`${email}\n`);
  await expect(dialog.getByRole('status')).toContainText('Se existir uma conta');

  await expect.poll(() => keptMail(sampleWorkspace, email)).toMatchObject([{ to: { text: email } }]);
  const [mail] = await keptMail(sampleWorkspace, email);
  const [link] = /http\S+/.exec(mail.text);

  // The tap comes before the scripts, and still counts.
  const release = await holdScripts(page);
  await page.goto(link, { waitUntil: 'commit' });
  await page.getByLabel('Senha').fill('outra senha longa');
  await page.getByRole('button', { name: 'Salvar e entrar' }).click();
  expect(await page.evaluate(() => location.href + JSON.stringify(localStorage))).not.toContain(
    link.split('#')[1],
  );
  release();
  await expect(page).toHaveURL(sample.url('br', '/pt-br'));

  await page.goto(link);
  await expect(page.getByText('Este link expirou ou já foi usado')).toBeVisible();
  await expect(page.getByLabel('Senha')).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Pedir um novo link' }).press('Enter');
  await expect(page.getByLabel('E-mail')).toBeFocused();
});

test("Mexico's sign-up asks for a tick, and stores it", async ({ page }) => {
  const email = uniqueEmail();
  await page.goto(sample.url('mx', '/login'));
  await page.getByRole('button', { name: 'Crear cuenta' }).click();
  await expect(page.locator('h1')).toHaveText('Crea tu cuenta');
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Contraseña').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('checkbox')).toBeFocused();
  await page.keyboard.press('Space');
  await page.getByRole('button', { name: 'Crear cuenta' }).click();
  await expect(page).toHaveURL(sample.url('mx', '/'));
  const { accounts } = (await sample.admin('mx', '/people/export', { json: { email } })).json().data;
  expect(accounts[0].consent.kind).toBe('ticked');
});

test("a second user's log-in clears the first one's state in every tab, and ends their session", async ({
  page,
  context,
}) => {
  await signedInPage(page);
  const first = await tokenCookie(context);
  const other = await context.newPage();
  await other.goto(sample.url('mx'));
  await expect(shownName(other)).toHaveText('Luz María');
  const typed = (await hydratedForm(other)).locator('[name=email]');
  await typed.fill('luz@example.com');
  await other.evaluate(() => {
    for (const area of [localStorage, sessionStorage])
      area.setItem('vereda:any-feature', '{"of":"luz@example.com"}');
  });

  await page.bringToFront();
  await page.getByRole('contentinfo').getByRole('link', { name: 'Iniciar sesión' }).click();
  await page.getByRole('dialog').getByLabel('E-mail').waitFor();
  await logIn(page, await newAccount('Beto Ruiz'));
  await expect(shownName(other)).toHaveText('Beto Ruiz');
  await expect(typed).toHaveValue('');
  expect(await other.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('luz@');
  expect(await statusOf(first)).toBe(401);
});

test('a log-out with no network is finished when it is back, even on a later page', async ({
  page,
  context,
  expectedNoise,
}) => {
  expectedNoise.push(/ERR_INTERNET_DISCONNECTED|ERR_FAILED/);
  await signedInPage(page);
  const token = await tokenCookie(context);
  await context.setOffline(true);
  await header(page).getByRole('button', { name: 'Cerrar sesión' }).click();
  await expect(header(page).getByRole('link', { name: 'Iniciar sesión' })).toBeVisible();

  // The browser says that it is online, and the call is lost again.
  await page.route('**/auth/logout', (route) => route.abort(), { times: 1 });
  await Promise.all([page.waitForRequest('**/auth/logout'), context.setOffline(false)]);
  await page.close();
  const later = await context.newPage();
  await later.goto(sample.url('mx', '/cursos'));
  await expect.poll(() => statusOf(token)).toBe(401);
  const names = async () => (await context.cookies()).map(({ name }) => name).join();
  await expect.poll(names).not.toMatch(/a_token|r_token|a_logout/);
});

test('the same dialog logs in to an outside platform, which links to its own pages and knows its webinars', async ({
  page,
  expectedNoise,
}) => {
  test.slow();
  expectedNoise.push(/status of 40[14]/);
  await using platform = await mockService(async (request, response) => {
    response.setHeaders(
      new Headers({
        'access-control-allow-origin': request.headers.origin,
        'access-control-allow-credentials': 'true',
        'access-control-allow-headers': 'authorization, content-type',
      }),
    );
    if (request.method === 'OPTIONS') return response.end();
    if (request.url === '/v1/auth/login') {
      const isKnown = (await json(request)).email === 'luz@example.com';
      return response
        .writeHead(isKnown ? 200 : 404)
        .end(JSON.stringify(isKnown ? { access_token: 'opaque' } : { error: { message: 'No such user' } }));
    }
    const replies = {
      '/v1/auth/info': { name: '<b>Luz</b> Paz', email: 'luz@example.com' },
      '/v1/users/self/tags': [],
      '/v1/subscriptions/is-mine?courseId=108': { isMine: true },
      '/webinars/mine?webinarSlug=maraton-de-datos': { isMine: true },
    };
    response
      .writeHead(request.headers.authorization === 'Bearer opaque' ? 200 : 401)
      .end(JSON.stringify(replies[request.url]));
  });
  await using school = await createSchool();
  school.set('mx.yaml', {
    api: { lms: `${platform.origin}/v1/` },
    lmsLoginUrl: `${platform.origin}/login`,
    lmsRegistrationUrl: `${platform.origin}/join`,
    lmsRestoreUrl: `${platform.origin}/restore`,
    webinarIsMineUrl: `${platform.origin}/webinars/mine`,
  });
  await school.publish('mx');
  await school.start();

  await page.goto(school.url('mx'));
  await logIn(page, 'nadie@example.com');
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByRole('alert')).toHaveText('El e-mail o la contraseña no son correctos.');
  await expect(dialog.getByRole('link', { name: 'Crear cuenta' })).toHaveAttribute(
    'href',
    `${platform.origin}/join`,
  );
  await expect(dialog.getByRole('link', { name: 'Olvidé mi contraseña' })).toHaveAttribute(
    'href',
    `${platform.origin}/restore`,
  );
  await logIn(page, 'luz@example.com');
  await expect(shownName(page)).toHaveText('<b>Luz</b> Paz');

  await page.goto(school.url('mx', '/course-page/analista-de-datos'));
  for (const link of [
    page.locator('header [data-account] p a'),
    page.getByRole('link', { name: 'Estudiar' }),
  ])
    await expect(link.first()).toHaveAttribute('href', `${platform.origin}/login`);

  await page.goto(school.url('mx', '/webinars/maraton-de-datos'));
  await expect(page.locator('event-page')).toHaveAttribute('data-attendance', 'registered');
});

test('on the log-in page, a tap made before the scripts arrive changes the view', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto(sample.url('mx', '/login'), { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Crear cuenta' }).click();
  release();
  await expect(page.locator('h1')).toHaveText('Crea tu cuenta');
});
