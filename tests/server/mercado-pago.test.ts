import { expect, test } from 'vitest';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { paymentsProblem, providerOf } from '#src/server/billing/providers/choose.ts';
import { ANALYST, DAY, HOUR, LETTERING, openShopWithMercadoPago } from '../support/shop.ts';

const { provider, checkOut, notify, school, services, clock, follow, detail, enrolments, mailTo } =
  await openShopWithMercadoPago(COUNTRY_CODES);
const eventsOf = async (id) => (await detail(id)).history.map(({ event }) => event);

test.each([
  ['br', 'BRL', 100],
  ['mx', 'MXN', 100],
  ['ar', 'ARS', 100],
  ['cl', 'CLP', 1],
  ['pe', 'PEN', 100],
  ['co', 'COP', 1],
])('%s is charged in whole %s, and its webhook completes the order', async (country, currency_id, unit) => {
  const { id, total, checkout } = await checkOut({ items: [ANALYST] }, country);
  expect(provider.preferenceAt(checkout)).toMatchObject({
    items: [{ currency_id, unit_price: total / unit }],
    payment_methods: { installments: country === 'pe' ? 3 : 12 },
    back_urls: { success: expect.stringMatching(`^https://${country}.school.example.*/payment/success`) },
    expires: true,
  });
  expect(await notify(provider.pay(checkout))).toBe(200);
  expect(await detail(id, country)).toMatchObject({
    status: 'paid',
    payments: [{ amount: total, currency: currency_id }],
  });
});

test('a forged webhook changes nothing, and a genuine one proves only what the provider then says', async () => {
  const { id, checkout } = await checkOut();
  const payment = provider.pay(checkout);
  const [url, { json }] = provider.webhook(payment);
  expect([
    await notify(payment, 'guessed'),
    await notify(payment, 'secret-mx'),
    (await follow(url, { json })).status,
  ]).toEqual([401, 401, 401]);
  expect(await notify({ ...payment, id: 1 })).toBe(200);
  expect(await eventsOf(id)).toEqual(['created']);
});

test('repeated webhooks that race the buyer’s return make one transition and one mail', async () => {
  const { id, email, checkout } = await checkOut();
  const payment = provider.pay(checkout);
  await Promise.all([
    notify(payment),
    school.send('br', `/api/billing/orders/${id}/check`, { method: 'POST' }),
    notify(payment),
  ]);
  // A stale answer that arrives late.
  await notify(Object.assign(payment, { status: 'pending' }));
  expect(await eventsOf(id)).toEqual(['created', 'payment.approved', 'paid', 'accessGranted']);
  expect(await mailTo(email)).toHaveLength(1);
});

test.each([[{ transaction_amount: 10.68 }], [{ currency_id: 'MXN' }]])(
  'a payment with %j is recorded and flagged, and enrols no one',
  async (fields) => {
    const { id, email, checkout } = await checkOut();
    await notify(provider.pay(checkout, fields));
    expect(await detail(id)).toMatchObject({
      status: 'open',
      flag: 'wrongAmount',
      payments: [{ status: 'approved' }],
    });
    expect(await enrolments(email)).toEqual([]);
  },
);

test.each([
  ['slip', (url) => ({ transaction_details: { external_resource_url: url } })],
  ['Pix', (url) => ({ point_of_interaction: { transaction_data: { ticket_url: url } } })],
])('a pending %s opens again, until it runs out', async (_, pageAt) => {
  const { checkout, payUrl } = await checkOut();
  const asking = new URL(payUrl);
  asking.searchParams.set('slip', '1');
  const led = async (url = asking) => (await follow(url)).headers.location;
  expect(await led()).toBe(checkout);

  const page = 'https://checkout.example/payments/1/ticket';
  const payment = provider.pay(checkout, { status: 'pending', ...pageAt(page) });
  await notify(payment);
  expect([await led(), await led(payUrl)]).toEqual([page, checkout]);
  payment.status = 'cancelled';
  expect(await led()).toBe(checkout);
});

test('a rejected card, then a slip that is paid after the order expired', async () => {
  const { id, email, checkout, payUrl } = await checkOut();
  await notify(provider.pay(checkout, { status: 'rejected' }));
  expect((await detail(id)).parts[0].status).toBe('declined');
  const slip = provider.pay(checkout, { status: 'pending', status_detail: 'pending_waiting_payment' });
  await notify(slip);
  expect((await detail(id)).parts[0].status).toBe('pending');

  clock.ahead = 24 * HOUR;
  const { expiration_date_to } = provider.preferenceAt((await follow(payUrl)).headers.location);
  expect(Date.parse(expiration_date_to)).toBeGreaterThan(Date.now() + clock.ahead);

  clock.ahead = 8 * 24 * HOUR;
  await services.jobs.run('expire-orders');
  await notify(Object.assign(slip, { status: 'approved' }));
  expect((await eventsOf(id)).slice(3)).toEqual(['expired', 'payment.approved', 'paid', 'accessGranted']);
  expect(await enrolments(email)).toEqual([LETTERING]);
});

test('a webhook that cannot be booked is not acknowledged, and one that never comes is not needed', async () => {
  const { id, checkout } = await checkOut();
  const payment = provider.pay(checkout);
  provider.isDown = true;
  expect(await notify(payment)).toBe(503);

  provider.isDown = false;
  clock.ahead = HOUR / 10;
  await services.jobs.run('reconcile-payments');
  expect((await detail(id)).status).toBe('paid');
  expect(school.logLines.join()).not.toMatch(/token-br|secret-br|example\.com/);
});

test('with the provider down the order is kept, and its link works later', async () => {
  provider.isDown = true;
  const { payUrl, checkout } = await checkOut();
  expect(checkout).toMatch(/\/payment\/fail\?order=.*reason=provider$/);
  provider.isDown = false;
  const [first, again] = [await follow(payUrl), await follow(payUrl)].map(({ headers }) => headers.location);
  expect([first.startsWith('https://checkout.example/'), again]).toEqual([true, first]);
});

test('a second payment is flagged, and refunding it leaves the order paid', async () => {
  const { id, checkout } = await checkOut();
  for (const payment of [provider.pay(checkout), provider.pay(checkout)]) await notify(payment);
  const { flag, payments } = await detail(id);
  expect(flag).toBe('paidTwice');
  await school.admin('br', `/payments/${payments[1].id}/refunds`, { json: {} });
  expect(await detail(id)).toMatchObject({ status: 'paid', flag: null });
});

test('a payment in a currency without cents is refunded in full', async () => {
  const { id, checkout } = await checkOut();
  const payment = Object.assign(provider.pay(checkout), { currency_id: 'CLP' });
  await notify(payment);
  await school.admin('br', `/payments/${(await detail(id)).payments[0].id}/refunds`, { json: {} });
  expect(payment.transaction_amount_refunded).toBe(payment.transaction_amount);
});

test('refunds go back once for each key, and never exceed the payment', async () => {
  const { id, email, checkout } = await checkOut();
  const payment = provider.pay(checkout);
  await notify(payment);
  const path = `/api/admin/payments/${(await detail(id)).payments[0].id}/refunds`;
  const refund = (json, key) =>
    school.send('br', path, {
      json,
      headers: { authorization: `Bearer ${school.environment.ADMIN_TOKEN}`, 'idempotency-key': key },
    });

  await Promise.all([refund({ amount: 6810 }, 'a'), refund({ amount: 6810 }, 'a')]);
  expect(payment.transaction_amount_refunded).toBe(68.1);
  expect((await refund({ amount: 100_000 }, 'b')).json().error.fields).toEqual({
    amount: 'Restam R$\u00a0999,90 para reembolsar.',
  });
  provider.hasNoBalance = true;
  expect((await refund({}, 'c')).json().error.message).toMatch(/recusou o reembolso/);

  provider.hasNoBalance = false;
  for (const reply of [await refund({}, 'c'), await refund({}, 'c')]) {
    expect(reply.json().data).toMatchObject({ status: 'refunded', payments: [{ refunded: 106_800 }] });
  }
  expect(await enrolments(email)).toEqual([]);
});

test('a dispute is flagged, a chargeback withdraws the access, and winning it restores the order', async () => {
  const { id, email, checkout } = await checkOut();
  const payment = provider.pay(checkout);
  provider.giveBack(payment, 68);
  await notify(payment);
  await notify(Object.assign(payment, { status: 'in_mediation' }));
  expect(await detail(id)).toMatchObject({ status: 'paid', flag: 'disputed' });
  await notify(provider.chargeBack(payment, 'in_process'));
  expect(await detail(id)).toMatchObject({
    ...{ status: 'refunded', flag: 'chargedBack', parts: [{ status: 'charged_back' }] },
    payments: [{ refunded: 106_800 }],
  });
  expect(await enrolments(email)).toEqual([]);

  // The bank takes longer than payments are watched, and no webhook comes.
  clock.ahead = 200 * DAY;
  await services.jobs.run('reconcile-payments');
  provider.chargeBack(payment, 'reimbursed');
  clock.ahead = 300 * DAY;
  await services.jobs.run('reconcile-payments');
  await notify(provider.chargeBack(payment, 'in_process'));
  expect(await detail(id)).toMatchObject({
    status: 'paid',
    payments: [{ status: 'approved', chargeback: 'won', refunded: 6800 }],
  });
  expect(await enrolments(email)).toEqual([LETTERING]);
});

test('legacy calls are switched off, and those of an older checkout get 200 and book nothing', async () => {
  const { id, checkout } = await checkOut();
  const payment = provider.pay(checkout);
  expect(provider.legacyCall(payment)).toBeUndefined();
  const notification_url = payment.notification_url.replace('&source_news=webhooks', '');
  expect((await follow(...provider.legacyCall({ ...payment, notification_url }))).status).toBe(200);
  expect(await eventsOf(id)).toEqual(['created']);
});

test('a refund whose webhook never came is found in the fifth month', async () => {
  const { id, checkout } = await checkOut();
  const payment = provider.pay(checkout);
  await notify(payment);
  clock.ahead = 150 * DAY;
  provider.giveBack(payment, 1068);
  await services.jobs.run('reconcile-payments');
  expect((await detail(id)).status).toBe('refunded');
});

test('a payment is still looked for after a fast clock is set back', async () => {
  clock.ahead = DAY;
  const { id, checkout } = await checkOut();
  clock.ahead = 0;
  provider.pay(checkout);
  await services.jobs.run('reconcile-payments');
  expect((await detail(id)).status).toBe('paid');
});

test('two cards add up, and what one of them leaves can be paid apart', async () => {
  const { id, email, checkout, payUrl } = await checkOut();
  await notify(provider.pay(checkout, { transaction_amount: 500 }));
  expect(await detail(id)).toMatchObject({ status: 'open', flag: 'wrongAmount', parts: [{ due: 56_800 }] });
  clock.ahead = DAY;
  await services.jobs.run('expire-orders');
  const rest = (await follow(payUrl)).headers.location;
  expect(provider.preferenceAt(rest).items[0].unit_price).toBe(568);
  await notify(provider.pay(rest));
  expect(await detail(id)).toMatchObject({ status: 'paid', flag: null });
  expect(await enrolments(email)).toEqual([LETTERING]);
});

test('a returning buyer is told of their own attempt, ahead of the webhook and the search', async () => {
  const [{ id, checkout }, other] = [await checkOut(), await checkOut()];
  const check = async (order, payment) =>
    (
      await school.send('br', `/api/billing/orders/${order}/check?payment=${payment.id}`, { method: 'POST' })
    ).json().data;
  await notify(provider.pay(checkout, { status: 'rejected' }));
  const retry = provider.pay(checkout);
  provider.isSearchStale = true;
  expect(await check(id, retry)).toMatchObject({ status: 'paid', attempt: 'approved' });
  expect(await check(other.id, retry)).not.toHaveProperty('attempt');
});

test('the sandbox cannot approve an order of a real provider', async () => {
  const { id } = await checkOut();
  expect(
    (await school.send('br', `/api/billing/sandbox/${id}_1`, { form: { outcome: 'approved' } })).status,
  ).toBe(404);
});

test('what keeps a country from taking payments is named', () => {
  const { environment, countries } = services.workspace;
  const problem = (variables, settings, name) =>
    paymentsProblem({ ...environment, ...variables }, { ...countries.br, ...settings }, name);
  expect(problem({}, {}, 'sandbox')).toMatch(/runs only locally unless ALLOW_SANDBOX_PAYMENTS/);
  expect(problem({ ALLOW_SANDBOX_PAYMENTS: true }, {}, 'sandbox')).toBeUndefined();
  expect(problem({ MERCADO_PAGO_SECRET_BR: undefined })).toMatch(/MERCADO_PAGO_SECRET_BR/);
  expect(problem({}, { origin: 'http://br.localhost' })).toMatch(/https/);
});

test('a country that is not set up has no sandbox beside one that is live', () => {
  const { workspace } = services;
  const mx = { ...workspace.countries.mx, origin: 'http://mx.localhost' };
  const mixed = { ...services, workspace: { ...workspace, countries: { ...workspace.countries, mx } } };
  expect(() => providerOf(mixed, mx, 'sandbox')).toThrow('unavailable');
});
