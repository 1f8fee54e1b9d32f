import { describe, expect, test } from 'vitest';
import { DAY, HOUR, LETTERING, openShopWithMercadoPago } from '../support/shop.ts';

const { provider, offer, notify, school, services, clock, staff, detail, enrolments, mailTo } =
  await openShopWithMercadoPago();

/** An offer of R$ 300 a part, of which the first `paidParts` are paid. */
async function paid(parts, { paidParts = parts, ...fields } = {}) {
  const order = await offer(parts);
  const payments = order.checkouts.slice(0, paidParts).map((checkout) => provider.pay(checkout, fields));
  for (const payment of payments) await notify(payment);
  const booked = (await detail(order.id)).payments;
  const refund = (json = {}, part = 1) =>
    school.admin('br', `/payments/${booked.find((each) => each.part === part).id}/refunds`, { json });
  return { ...order, payment: payments[0], refund };
}

const refundsOf = async (id) => (await detail(id)).payments.flatMap(({ refunds }) => refunds);
const publicView = async (id) => (await school.send('br', `/api/billing/orders/${id}`)).json().data;
const refundMail = async (email) =>
  (await mailTo(email)).filter(({ subject }) => subject.startsWith('Reembolsamos'));
async function later() {
  clock.ahead += HOUR;
  await services.jobs.run('follow-refunds');
}

describe('a refund with no answer', () => {
  test('is done when the provider’s payment says so', async () => {
    const { id, payment, refund } = await paid(1);
    provider.cutsRefunds = 'after';
    expect((await refund({ amount: 10_000 })).status).toBe(201);
    await later();
    expect(payment.transaction_amount_refunded).toBe(100);
    expect(await refundsOf(id)).toMatchObject([{ amount: 10_000, status: 'done' }]);
  });

  test('stays one refund through retries, and is sent again by itself', async () => {
    const { id, payment, refund } = await paid(1);
    provider.cutsRefunds = 'before';
    const replies = [
      await refund({ amount: 10_000 }),
      await refund({ amount: 10_000 }),
      await refund({ amount: 5 }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([202, 202, 409]);
    expect(await refundsOf(id)).toMatchObject([{ status: 'asked' }]);

    provider.cutsRefunds = false;
    await later();
    await later();
    expect(payment.transaction_amount_refunded).toBe(100);
    expect(await refundsOf(id)).toMatchObject([{ status: 'done', actor: 'ADMIN_TOKEN' }]);
  });
});

describe('a delayed Pix refund', () => {
  test('is under way, and a retry after it went through unheard gives nothing more', async () => {
    const { id, email, payment, refund } = await paid(1);
    provider.delaysRefunds = true;
    expect((await refund({ amount: 10_000 })).status).toBe(202);
    await later();
    expect([await refundsOf(id), await refundMail(email)]).toMatchObject([[{ status: 'processing' }], []]);

    provider.finishRefund(provider.refunds.at(-1), 'approved');
    provider.delaysRefunds = false;
    const headers = {
      authorization: `Bearer ${school.environment.ADMIN_TOKEN}`,
      'idempotency-key': 'another dialog',
    };
    const path = `/api/admin/payments/${(await detail(id)).payments[0].id}/refunds`;
    expect((await school.send('br', path, { headers, json: { amount: 10_000 } })).status).toBe(201);
    expect(payment.transaction_amount_refunded).toBe(100);
    expect(await refundMail(email)).toHaveLength(1);
  });

  test('that falls through is flagged, and can be asked for again', async () => {
    const { id, refund } = await paid(1);
    provider.delaysRefunds = true;
    await refund();
    provider.finishRefund(provider.refunds.at(-1), 'rejected');
    await later();
    expect(await detail(id)).toMatchObject({ status: 'paid', flag: 'refundFailed' });
    provider.delaysRefunds = false;
    expect((await refund()).json().data).toMatchObject({ status: 'refunded', flag: null });
  });
});

test('a refusal gives the provider’s reason', async () => {
  const { refund } = await paid(1, { isWholeOnly: true });
  const old = await paid(1);
  const refusalOf = (reply) => [reply.status, reply.json().error.message];
  expect(refusalOf(await refund({ amount: 100 }))).toEqual([
    409,
    expect.stringContaining('só aceita o reembolso total'),
  ]);
  expect((await refund()).status).toBe(201);
  clock.ahead = 181 * DAY;
  expect(refusalOf(await old.refund())).toEqual([409, expect.stringMatching(/prazo .* já passou/)]);
});

describe('refunding one part of three', () => {
  test('leaves the course, and tells the buyer the true amount', async () => {
    const { id, email, refund } = await paid(3);
    await refund({}, 2);
    expect(await publicView(id)).toMatchObject({
      ...{ status: 'paid', refunded: 30_000 },
      parts: [{ status: 'paid' }, { status: 'refunded', due: 0 }, { status: 'paid' }],
    });
    expect(await enrolments(email)).toEqual([LETTERING]);
    expect(await refundMail(email)).toMatchObject([
      { text: expect.stringMatching(/Devolvemos R\$\s300 .*continua liberado/s) },
    ]);

    const { history, flag, number } = await detail(id);
    expect([flag, history.filter(({ event }) => /refund/.test(event))]).toMatchObject([
      null,
      [{ amount: 30_000, actor: 'ADMIN_TOKEN' }],
    ]);
    expect((await staff('/audit')).map(({ details }) => details)).toContainEqual({
      order: number,
      money: { amount: 30_000, currency: 'BRL' },
      choice: 'keepAccess',
    });

    for (const part of [1, 3]) await refund({}, part);
    expect([(await detail(id)).status, await enrolments(email)]).toEqual(['refunded', []]);
  });

  test('withdraws the course when staff choose so', async () => {
    const { id, email, refund } = await paid(3);
    await refund({ withdrawAccess: true });
    expect(await publicView(id)).toMatchObject({ status: 'refunded', refunded: 30_000 });
    expect(await enrolments(email)).toEqual([]);
    expect((await refundMail(email))[0].text).toMatch(/R\$\s300 .*foi encerrado/s);
  });

  test('at the provider leaves the course and asks staff, who can close the order', async () => {
    const { id, email, payment } = await paid(3);
    provider.giveBack(payment, 300);
    await notify(payment);
    expect(await detail(id)).toMatchObject({ status: 'paid', flag: 'refundedOutside', hasAccess: true });
    expect(await staff(`/orders/${id}/cancel`, {})).toMatchObject({ status: 'cancelled', flag: null });
    expect(await enrolments(email)).toEqual([]);
  });

  test('before the others are paid leaves it to be paid again', async () => {
    const { id, email, checkouts, refund } = await paid(3, { paidParts: 1 });
    await refund();
    for (const checkout of checkouts.slice(1)) await notify(provider.pay(checkout));
    expect(await publicView(id)).toMatchObject({
      status: 'open',
      parts: [{ status: 'refunded', due: 30_000 }, {}, {}],
    });
    await notify(provider.pay(checkouts[0]));
    expect(await enrolments(email)).toEqual([LETTERING]);
  });
});

describe('settling by hand', () => {
  const settle = (id, json) => school.admin('br', `/orders/${id}/settle`, { json });

  test('needs a reason, and books the rest as money that can go back', async () => {
    const { id, email } = await paid(1, { transaction_amount: 250 });
    expect((await settle(id, { reason: ' ' })).status).toBe(422);
    const { data } = (await settle(id, { reason: 'Pix direto' })).json();
    expect(data).toMatchObject({
      status: 'paid',
      flag: null,
      payments: [{}, { provider: 'manual', amount: 5000 }],
    });
    expect(data.history).toContainEqual(
      expect.objectContaining({ event: 'settledByHand', note: 'Pix direto', actor: 'ADMIN_TOKEN' }),
    );
    expect([await enrolments(email), (await settle(id, { reason: 'again' })).status]).toEqual([
      [LETTERING],
      409,
    ]);

    for (const amount of [1000, 4000]) await staff(`/payments/${data.payments[1].id}/refunds`, { amount });
    expect(await detail(id)).toMatchObject({
      status: 'paid',
      refunded: 5000,
      payments: [{}, { status: 'refunded' }],
    });
  });

  test('can waive one part, which is no revenue, and reopens a cancelled order', async () => {
    const { id } = await paid(3, { paidParts: 1 });
    await staff(`/orders/${id}/cancel`, {});
    expect((await settle(id, { reason: 'bolsa', part: 3, waive: true })).json().data).toMatchObject({
      status: 'open',
      parts: [{ status: 'paid' }, { due: 30_000 }, { status: 'paid', waived: 30_000 }],
      payments: [{ part: 1 }],
    });
  });
});
