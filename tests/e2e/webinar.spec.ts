import { act, join, press } from '../support/back-office.ts';
import { expect, expectAccessible, fillLead, tabTo, test, uniqueEmail } from '../support/browser.ts';
import { chatOf, setHidden } from '../support/chat.ts';
import { MINUTE, personalLinkIn, writeEvent } from '../support/events.ts';
import { keptMail } from '../support/mailbox.ts';
import { createSmallSchool } from '../support/small-school.ts';

test.describe.configure({ mode: 'default' });

let school, server;
let ahead = 0;

test.beforeAll(async () => {
  test.setTimeout(200_000);
  school = await createSmallSchool();
  const facts = {
    schedule: [{ start: new Date(Date.now() - 5 * MINUTE).toISOString(), minutes: 90 }],
    stream: '../first-web-page/stream-pt.mp4',
  };
  writeEvent(school, 'aula', { id: 901, ...facts }, 'Sua primeira análise de dados');
  writeEvent(school, 'sem-chat', { id: 902, ...facts, chat: false });
  await school.publish('br');
  server = await school.start({ now: () => new Date(Date.now() + ahead) });
});
test.afterAll(() => school[Symbol.asyncDispose]());

const mailTo = (email) => keptMail(school.workspace(), email);
const watching = async (slug) => (await school.admin('br', `/events/${slug}/offer`)).json().data.watching;

/** Registers somewhere else, and opens the mailed link on this device. */
async function arrive(page, slug) {
  const form = { name: 'Ana Lima', email: uniqueEmail(), consent: 'on' };
  await school.send('br', `/api/events/${slug}/registrations`, { form });
  await expect.poll(() => mailTo(form.email)).toHaveLength(1);
  const identified = page.waitForResponse(/\/(live|chat)\?attendee=/);
  await page.goto(personalLinkIn((await mailTo(form.email))[0]));
  await identified;
  return form.email;
}

async function pass(minutes) {
  ahead += minutes * MINUTE;
  await server.services.jobs.run('attendance');
}

test('the host shows an offer, an attendee buys it without leaving, and the funnel moves', async ({
  page,
  browser,
}) => {
  await school.admin('br', '/promo-codes', { json: { code: 'AOVIVO', percent: 60 } });
  await school.send('br', '/api/events/aula/registrations', {
    form: { name: 'Beto Reis', email: uniqueEmail(), consent: 'on' },
  });
  const email = await arrive(page, 'aula');
  await page.locator('#stream').getByRole('link').click();
  const [video, field] = [page.locator('#stream video'), page.getByRole('textbox', { name: 'Sua mensagem' })];
  await video.evaluate((element) => element.scrollIntoView());
  await expect(field).toBeVisible();
  await chatOf(school, 'aula').announce('Boa noite! Já vamos começar.');
  const fieldBefore = await field.boundingBox();

  await using office = await browser.newContext();
  const host = await office.newPage();
  await join(host, 'manager', school);
  await host.goto(school.url('br', '/admin#events/aula/offer'));
  await host.getByLabel('Curso', { exact: true }).selectOption('110');
  await host.getByLabel('Cupom').fill('errado');
  await expect(host.getByRole('alert')).toHaveText('Cupom não encontrado.');
  await host.getByLabel('Cupom').fill('aovivo');
  await host.getByLabel('Uma frase').fill('60% de desconto só durante a aula.');
  await expect(host.getByRole('group', { name: 'Oferta ao vivo' })).toContainText(
    /só durante a aula.*R\$\s715,20/,
  );
  await host.getByRole('link', { name: 'Chat', exact: true }).click();
  await host.goBack();
  await expect(host.getByLabel('Cupom')).toHaveValue('aovivo');
  await host.getByLabel('Uma frase').focus();
  await tabTo(host.getByRole('button', { name: 'Mostrar para todos' }));
  await host.keyboard.press('Enter');

  const offer = page.getByRole('region', { name: 'Oferta ao vivo' });
  await expect(offer).toContainText(/Cupom AOVIVO.*R\$\s1\.788.*R\$\s715,20/);
  await expect(page.locator('event-page > [aria-live]')).toContainText(/Oferta ao vivo: .+, por R\$\s715,20/);
  for (const part of [video, offer]) await expect(part).toBeInViewport({ ratio: 1 });
  await expect(field).toBeInViewport();
  expect((await field.boundingBox()).y).toBeCloseTo(fieldBefore.y, -1);
  await expectAccessible(page);
  await expect(host.getByText('No ar', { exact: true })).toBeVisible();
  await expectAccessible(host);

  const [checkout] = await Promise.all([
    page.context().waitForEvent('page'),
    offer.getByRole('link').click(),
  ]);
  await fillLead(checkout.getByRole('dialog'), { email, phone: '21987650001' });
  await checkout.getByRole('button', { name: /^Pagar R\$\s715,20/ }).click();
  await checkout.getByRole('button', { name: 'Aprovar' }).click();
  await expect.poll(async () => (await school.admin('br', '/events/aula/funnel')).json().data.paid).toBe(1);
  await checkout.close();
  await expect(video).toBeVisible();

  await pass(20);
  await press(host, 'Tirar do ar');
  await expect(offer).toHaveCount(0);
  const funnel = host.getByRole('region', { name: 'Funil' });
  await expect(funnel.getByRole('listitem')).toHaveText([
    /Inscritos 2/,
    /Compareceram 1 50%/,
    /Viram a oferta 1 50%/,
    /Compraram 1 50%/,
  ]);
  await expect(funnel).toContainText(/Receita: R\$\s715,20/);
  await host.getByRole('link', { name: 'Inscritos (2)' }).click();
  await expect(host.getByRole('row', { name: email })).toContainText(/Sim, 2\d min\s*Viu a oferta/);
  await host.getByRole('checkbox', { name: 'Compareceu: Beto Reis' }).click();
  await expect(funnel).toContainText('Compareceram 2');
  await expectAccessible(host);

  await host.getByRole('link', { name: 'Enviar e-mail' }).click();
  await host.getByLabel('Para', { exact: true }).selectOption('came');
  await expect(host.getByText('Pessoas que vão receber: 2.')).toBeVisible();
  await host.getByLabel('Assunto').fill('Os slides da aula');
  await host.getByLabel('Texto').fill('Obrigada por participar!\n\nOs slides já estão na página do evento.');
  await expect(host.frameLocator('iframe').getByText('Obrigada por participar!')).toBeVisible();
  await press(host, 'Enviar um teste para mim');
  await expect(host.getByText('O teste está a caminho')).toBeVisible();
  await expectAccessible(host);
  await act(host, 'Enviar');
  await expect(host.getByRole('row', { name: 'Os slides da aula' })).toContainText('Quem compareceu');
  await expect
    .poll(async () => (await mailTo(email)).map(({ subject }) => subject))
    .toContain('Os slides da aula');
});

test('with no chat, a latecomer gets the offer, and is counted from another tab only once they play', async ({
  page,
}) => {
  await school.admin('br', '/events/sem-chat/offer', { method: 'PUT', json: { courseId: 110 } });
  const email = await arrive(page, 'sem-chat');
  await expect(page.getByRole('region', { name: 'Oferta ao vivo' })).toContainText(/R\$\s894/);
  expect(await page.evaluate(() => scrollY)).toBe(0);

  await setHidden(page, true);
  await expect.poll(() => watching('sem-chat')).toBe(0);
  await pass(10);
  await setHidden(page, false);
  await page.locator('#stream').getByRole('link').click();
  await expect.poll(() => watching('sem-chat')).toBe(1);
  await setHidden(page, true);
  await pass(15);
  const [attendee] = (await school.admin('br', `/events/sem-chat/attendees?email=${email}`)).json().data;
  expect(attendee).toMatchObject({ minutesPresent: 15, sawOfferAt: expect.any(String) });
});
