/** The main journeys in Firefox and in WebKit, in a narrow window. */
import { expect, test } from '@playwright/test';
import { Key } from 'selenium-webdriver';
import { chatOf } from '../support/chat.ts';
import { HOUR, writeEvent } from '../support/events.ts';
import { uniqueEmail } from '../support/leads.ts';
import { ENGINE_NAMES, openBrowser } from '../support/other-browsers.ts';
import { createSchool } from '../support/school.ts';

test.describe.configure({ mode: 'default' });

const NAME = 'João D’Ávila';
let school;

test.beforeAll(async () => {
  test.setTimeout(180_000);
  school = await createSchool({}, ['br']);
  const schedule = [{ start: new Date(Date.now() - HOUR).toISOString(), minutes: 180 }];
  ENGINE_NAMES.forEach((engine, index) =>
    writeEvent(school, engine.toLowerCase(), { id: 900 + index, schedule }),
  );
  await school.publish('br');
  await school.start();
});
test.afterAll(() => school[Symbol.asyncDispose]());

for (const engine of ENGINE_NAMES) {
  test.describe(`in ${engine}, a visitor`, () => {
    let visitor;
    const open = (path) => visitor.driver.get(school.url('br', `/pt-br${path}`));
    const run = (script) => visitor.driver.executeScript(script);

    async function fill(form, { phone, accepts } = {}) {
      const email = uniqueEmail();
      await visitor.type(`${form} [name=name]`, NAME);
      await visitor.see(`${form}[novalidate]`);
      await visitor.type(`${form} [name=email]`, email);
      if (phone) await visitor.type(`${form} [name=phone]`, phone);
      if (accepts) await visitor.press(`${form} [name=consent]`);
      await visitor.press(`${form} [type=submit]`);
      return email;
    }

    test.beforeAll(async () => {
      visitor = await openBrowser(engine);
      await visitor.driver.manage().window().setRect({ width: 360, height: 820 });
    });
    test.afterEach(async () => {
      expect(await run(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
      expect(await visitor.takeErrors()).toEqual([]);
      expect(visitor.outside).toEqual([]);
    });
    test.afterAll(() => visitor[Symbol.asyncDispose]());

    test('reads the home page, and goes by the menu to filter and search the catalogue', async () => {
      await open('');
      await visitor.see('h1');
      expect(await run(() => document.querySelector('main img').naturalWidth)).toBeGreaterThan(0);
      await visitor.miss('#menu');
      await visitor.press('[aria-label="Abrir o menu"]');
      await visitor.press('#menu a[href$="/cursos"]');

      await visitor.press('[popovertarget=filters]', 'Filtros');
      await visitor.press('#filters label', 'Profissões');
      await visitor.press('[data-apply]');
      await visitor.miss('#filters');
      await visitor.see('[data-total]', '20 profissões');
      await visitor.type('[name=q]', 'analista de dados', Key.ENTER);
      await expect.poll(() => visitor.driver.getCurrentUrl()).toContain('q=analista+de+dados');
      await visitor.press('.card h3 a, .card h2 a', 'Analista de dados');
      await visitor.see('h1', 'Analista de dados');
      await visitor.driver.navigate().back();
      await visitor.see('.card', 'Analista de dados');
      expect(await run(() => document.querySelector('[name=q]').value)).toBe('analista de dados');
    });

    test('answers the cookie question and sends a lead with its campaign', async () => {
      await open('/course-page/analista-de-dados?utm_campaign=verão&gclid=abc');
      await visitor.press('.consent-banner [value=granted]');
      await visitor.miss('.consent-banner');
      const email = await fill('#lead form[data-tracked]', { phone: '21987650001' });
      await visitor.see('dialog[open]');
      expect(await run(() => document.cookie)).toContain('consent=granted');
      expect(await school.leadsOf(email)).toMatchObject([
        { name: NAME, phone: '+5521987650001', tracking: { utm_campaign: 'verão', gclid: 'abc' } },
      ]);
    });

    test('buys a course and pays at the sandbox', async () => {
      await open('/course-page/analista-de-dados');
      await visitor.press('.enrol-bar button', 'Comprar agora');
      await fill('[role=dialog] form:has([name=email])', { phone: '21987650001', accepts: true });
      await visitor.press('button', 'Aprovar');
      await visitor.see('h1', 'Sua inscrição está confirmada');
    });

    test('registers for a webinar and chats', async () => {
      const room = chatOf(school, engine.toLowerCase());
      await open(`/webinars/${engine.toLowerCase()}`);
      await fill('#registration [data-unknown] form');
      await visitor.see('[data-attendance]');
      await visitor.reach('.chat');
      await visitor.type('.chat-composer .field', 'Olá, turma', Key.ENTER);
      await visitor.see('.chat-message', 'Olá, turma');
      await room.post(await room.register('Beto Reis'), 'Boa noite');
      await visitor.see('.chat-message', 'Boa noite');
    });

    test('logs in, and is still known on their own page', async () => {
      const json = { name: 'Luz Ortega', email: uniqueEmail(), password: 'uma senha longa', consent: 'on' };
      await school.send('br', '/api/lms/auth/register', { json });
      await open('');
      await visitor.press('[aria-label="Abrir o menu"]');
      await visitor.press('#menu [data-account] a');
      await visitor.type('[role=dialog] [name=email]', json.email);
      await visitor.type('[role=dialog] [name=password]', json.password, Key.ENTER);
      await visitor.see('html[data-signed-in]');
      await open('/account');
      await visitor.see('main', json.email);
    });

    test('would be heard to meet an error', async () => {
      await open('');
      await visitor.see('h1');
      await run(() => reportError(new Error('On purpose')));
      await expect.poll(() => visitor.takeErrors()).not.toEqual([]);
      await open('');
      await visitor.takeErrors();
    });
  });
}
