import { AD_PLATFORM_KEYS, mockAdPlatforms } from '../support/ad-platforms.ts';
import { join, openScreen, press, topDialog } from '../support/back-office.ts';
import { expect, test, uniqueEmail } from '../support/browser.ts';
import { MINUTE, personalLinkIn, writeEvent } from '../support/events.ts';
import { keptMail } from '../support/mailbox.ts';
import { createSmallSchool } from '../support/small-school.ts';

const AD = '?utm_source=instagram&utm_campaign=semana-dos-dados&utm_content=video-1&fbclid=a-click';
const COURSE = '110';

test.use({ actionTimeout: 20_000 });

test('an ad, a webinar, a consultant’s offer and a payment make one record and one sale of that ad', async ({
  browser,
}) => {
  test.slow();
  await using ads = await mockAdPlatforms();
  await using school = await createSmallSchool(AD_PLATFORM_KEYS);
  ads.connect(school, 'br');
  const schedule = [{ start: new Date(Date.now() - 5 * MINUTE).toISOString(), minutes: 90 }];
  writeEvent(
    school,
    'aula',
    { id: 901, schedule, stream: '../first-web-page/stream-pt.mp4' },
    'Aula de dados',
  );
  await school.publish('br');
  const { services } = await school.start();

  await using devices = new AsyncDisposableStack();
  const device = async () => devices.use(await browser.newContext()).newPage();
  const [phone, laptop, consultant, manager] = [
    await device(),
    await device(),
    await device(),
    await device(),
  ];
  const email = uniqueEmail();
  await join(consultant, 'consultant', school);

  await test.step('Ana taps the ad on her phone, and registers', async () => {
    await phone.goto(school.url('br', `/pt-br/webinars/aula${AD}`));
    await press(phone, 'Aceitar');
    const form = phone.locator('[data-unknown] form');
    await form.getByLabel('Nome').fill('Ana Lima');
    await form.getByLabel('E-mail').fill(email);
    await form.getByRole('button').click();
    await expect.poll(() => keptMail(school.workspace(), email)).toHaveLength(1);
    await phone.close();
  });

  await test.step('she attends on her laptop', async () => {
    const identified = laptop.waitForResponse(/\/(live|chat)\?attendee=/);
    await laptop.goto(personalLinkIn((await keptMail(school.workspace(), email))[0]));
    await identified;
    await services.jobs.run('attendance');
  });

  const offerUrl = await test.step('her consultant makes her an offer', async () => {
    await consultant.reload();
    await expect(consultant.getByRole('region', { name: 'Novos leads' })).toContainText(
      /Ana Lima.*Aula de dados/s,
    );
    await press(consultant, 'Fazer oferta: Ana Lima');
    await topDialog(consultant).getByLabel('Cursos').selectOption(COURSE);
    await press(topDialog(consultant), 'Criar oferta');
    return topDialog(consultant).getByLabel('Link').inputValue();
  });

  await test.step('she pays on the laptop, which never saw the ad', async () => {
    await laptop.goto(offerUrl);
    await laptop
      .getByRole('link', { name: /^Pagar/ })
      .first()
      .click();
    await press(laptop, 'Aprovar');
    await laptop.waitForURL(/success/);
  });

  const [order] = (await school.admin('br', '/orders')).json().data;
  const price = new RegExp(`R\\$\\s${(order.total / 100).toLocaleString('pt-BR')}`);
  await join(manager, 'manager', school);

  await test.step('she has one record, with all of it', async () => {
    await openScreen(manager, 'Contatos');
    await manager.getByRole('button', { name: 'Ana Lima' }).click();
    for (const part of ['Comprou', 'Rita Prado', 'Aula de dados', 'semana-dos-dados', order.number])
      await expect(manager.getByRole('main')).toContainText(part);
    expect((await school.admin('br', '/desk/people')).json().data).toMatchObject([{ email, stage: 'won' }]);
    expect((await school.admin('br', '/events/aula/funnel')).json().data).toMatchObject({ came: 1, paid: 1 });
  });

  await test.step('the revenue is the ad’s', async () => {
    await openScreen(manager, 'Campanhas');
    await manager.getByRole('link', { name: 'Ver os anúncios: semana-dos-dados' }).click();
    await expect(manager.getByRole('row').filter({ hasText: 'video-1' })).toContainText(price);
    expect((await school.admin('br', '/report')).json().data.campaigns).toEqual([
      { campaign: 'semana-dos-dados', leads: 1, orders: 1, revenue: order.total },
    ]);
  });

  await test.step('each platform has one purchase', async () => {
    await expect
      .poll(async () => (await school.admin('br', '/outbox?state=pending')).json().data)
      .toEqual([]);
    const value = order.total / 100;
    expect(ads.purchases()).toMatchObject({
      meta: [
        {
          event_id: order.number,
          custom_data: { value },
          user_data: { fbc: expect.stringMatching(/a-click$/) },
        },
      ],
      ga4: [{ params: { transaction_id: order.number, value } }],
    });
    expect(ads.faults).toEqual([]);
  });
});
