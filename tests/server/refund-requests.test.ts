import { describe, expect, test } from 'vitest';
import { ANALYST, DAY, HOUR, LETTERING, openShopWithMercadoPago, SQL } from '../support/shop.ts';
import { newMember } from '../support/staff.ts';
import { enterBy, tokensTo } from '../support/students.ts';

const shop = await openShopWithMercadoPago();
const { provider, offer, notify, school, services, clock, staff, detail, enrolments, mailTo } = shop;

/** An offer of R$ 300 a part, with early access, whose buyer has logged in. */
async function bought({ parts = 1, paidParts = parts, ...fields } = {}) {
  const order = await offer(parts, { earlyAccess: true, ...fields });
  const payments = order.checkouts.slice(0, paidParts).map((checkout) => provider.pay(checkout));
  for (const payment of payments) await notify(payment);
  const student = await enterBy(shop, (await tokensTo(shop, order.email))[0]);
  const ask = (reason = 'Não era o que eu esperava', headers = {}, as = student) =>
    as.call(`/users/self/orders/${order.id}/refund-request`, { reason }, headers);
  const requests = async () => (await staff('/refund-requests')).filter((each) => each.order.id === order.id);
  return { ...order, payments, student, ask, requests };
}

async function asked(fields) {
  const order = await bought(fields);
  expect((await order.ask()).status).toBe(201);
  const [{ id }] = await order.requests();
  const approve = (call = school.admin) => call('br', `/refund-requests/${id}/approve`, { json: {} });
  const decline = (reason = 'O curso já foi concluído', call = school.admin) =>
    call('br', `/refund-requests/${id}/decline`, { json: { reason } });
  return {
    ...order,
    approve,
    decline,
    request: async () => (await order.requests()).find((each) => each.id === id),
  };
}

const news = async (email) => (await mailTo(email)).filter(({ text }) => !/http\S+#/.test(text));
const givenBack = ({ payments }) => payments.map((payment) => payment.transaction_amount_refunded);
async function later() {
  clock.ahead += HOUR;
  for (const job of ['follow-refunds', 'follow-approvals']) await services.jobs.run(job);
}

describe('asking', () => {
  test('is open for seven days from the payment', async () => {
    const [early, late] = [await bought(), await bought()];
    const after = async (ms, order) => {
      clock.ahead = ms;
      await school.send('br', '/api/lms/auth/login-link', { json: { email: order.email } });
      return order.ask('', {}, await enterBy(shop, (await tokensTo(shop, order.email)).at(-1)));
    };
    expect((await after(7 * DAY - HOUR, early)).status).toBe(201);
    const refused = await after(7 * DAY + HOUR, late);
    expect([refused.status, refused.json().error.message]).toEqual([409, expect.stringContaining('7 dias')]);
    expect(await late.requests()).toEqual([]);

    // Staff may take longer than the period.
    const [{ id }] = await early.requests();
    expect(await staff(`/refund-requests/${id}/approve`, {})).toMatchObject({ status: 'refunded' });
  });

  test('twice, even at once, makes one request', async () => {
    const { ask, requests } = await bought();
    await Promise.all([ask('Primeiro'), ask('Primeiro')]);
    expect((await ask('Segundo')).json().data).toMatchObject({
      askUntil: null,
      request: { reason: 'Primeiro' },
    });
    expect(await requests()).toMatchObject([{ status: 'waiting', held: 30_000, hasAccess: true }]);
  });

  test('is refused for another’s order, an unpaid one, or too long a reason', async () => {
    const [own, other] = [await bought(), await bought()];
    const unpaid = await offer(1, { email: own.email });
    expect((await own.ask('', {}, other.student)).status).toBe(404);
    expect((await own.student.call(`/users/self/orders/${unpaid.id}/refund-request`, {})).status).toBe(409);
    expect((await own.ask('a'.repeat(1001))).status).toBe(422);
    expect(await own.requests()).toEqual([]);
  });
});

describe('an approval', () => {
  test('gives the money back, withdraws a bundle’s courses, and mails once', async () => {
    const order = await asked({ courseIds: [ANALYST] });
    expect(await order.student.courses()).toEqual([ANALYST, SQL]);
    for (let repeat = 0; repeat < 2; repeat++)
      expect((await order.approve()).json().data).toMatchObject({
        status: 'refunded',
        held: 0,
        hasAccess: false,
      });
    expect([givenBack(order), await order.student.courses()]).toEqual([[300], []]);
    expect(await news(order.email)).toMatchObject([{ subject: expect.stringMatching(/R\$\s300/) }]);
    expect((await order.decline()).status).toBe(409);
    expect((await order.ask()).status).toBe(409);

    const audit = await staff(`/audit?search=${(await detail(order.id)).number}`);
    expect(audit).toContainEqual(
      expect.objectContaining({
        details: expect.objectContaining({ money: { amount: 30_000, currency: 'BRL' } }),
      }),
    );
  });

  test('of an order paid in parts returns each, in one mail, and nothing more is due', async () => {
    const order = await asked({ parts: 3, paidParts: 2 });
    await order.approve();
    expect([givenBack(order), await enrolments(order.email)]).toEqual([[300, 300], []]);
    const { status, parts } = await detail(order.id);
    expect([status, parts.filter(({ payUrl }) => payUrl)]).toEqual(['refunded', []]);
    expect(await news(order.email)).toMatchObject([{ subject: expect.stringMatching(/R\$\s600/) }]);
  });

  test('tells staff of the part that they took by hand', async () => {
    const order = await asked({ parts: 2, paidParts: 1 });
    await staff(`/orders/${order.id}/settle`, { reason: 'Transferência' });
    expect(await order.request()).toMatchObject({ held: 60_000, heldByHand: 30_000 });
    expect((await order.approve()).json().data).toMatchObject({ status: 'refunded', held: 0 });
  });

  test.each(['isDown', 'cutsRefunds'])('outlasts a provider that %s', async (fault) => {
    const order = await asked();
    provider[fault] = 'before';
    expect((await order.approve()).status).toBe(202);
    await later();
    expect([await order.request(), await news(order.email)]).toMatchObject([{ status: 'approved' }, []]);
    expect((await order.decline()).status).toBe(409);

    provider[fault] = false;
    await later();
    await later();
    expect([givenBack(order), await enrolments(order.email)]).toEqual([[300], []]);
    expect([await order.request(), await news(order.email)]).toMatchObject([{ status: 'refunded' }, [{}]]);
  });

  test('that the provider refuses waits for staff again, and the student keeps the course', async () => {
    const order = await asked();
    provider.hasNoBalance = true;
    const refused = await order.approve();
    expect([refused.status, refused.json().error.message]).toEqual([409, expect.stringContaining('saldo')]);
    provider.hasNoBalance = false;
    await later();
    expect(await order.request()).toMatchObject({ status: 'waiting', refusal: 'declined' });
    expect([givenBack(order), await enrolments(order.email), await news(order.email)]).toEqual([
      [0],
      [LETTERING],
      [],
    ]);

    expect((await order.approve()).json().data).toMatchObject({ status: 'refunded', refusal: null });
    expect(givenBack(order)).toEqual([300]);
  });

  test('whose delayed refund falls through waits for staff again', async () => {
    const order = await asked();
    provider.delaysRefunds = true;
    expect((await order.approve()).status).toBe(202);
    provider.finishRefund(provider.refunds.at(-1), 'rejected');
    await later();
    expect(await order.request()).toMatchObject({ status: 'waiting', refusal: 'declined' });
  });

  test('that is refused for one part of two finishes at the second try, with one mail for both', async () => {
    const order = await asked({ parts: 2 });
    const { date_created } = order.payments[1];
    order.payments[1].date_created = '2020-01-01T00:00:00Z';
    expect((await order.approve()).status).toBe(409);
    expect(await order.request()).toMatchObject({ status: 'waiting', refusal: 'tooOld', held: 30_000 });

    order.payments[1].date_created = date_created;
    await order.approve();
    expect(await news(order.email)).toMatchObject([{ subject: expect.stringMatching(/R\$\s600/) }]);
  });
});

describe('a decline', () => {
  test('needs a reason, mails it once as text, and leaves the course', async () => {
    const order = await asked();
    expect((await order.decline(' ')).status).toBe(422);
    for (let repeat = 0; repeat < 2; repeat++)
      expect((await order.decline('Curso <b>concluído</b>')).status).toBe(200);
    expect(await news(order.email)).toMatchObject([
      { html: expect.stringContaining('Curso &lt;b&gt;concluído') },
    ]);
    expect((await order.approve()).status).toBe(409);
    expect([givenBack(order), await order.student.courses()]).toEqual([[0], [LETTERING]]);

    await order.ask();
    expect((await order.requests()).map(({ status }) => status)).toEqual(['waiting', 'declined']);
  });
});

describe('two members at once', async () => {
  const [one, other] = [await newMember(school, 'manager'), await newMember(school, 'manager')];

  test('who both approve make one refund', async () => {
    const order = await asked({ parts: 2 });
    const replies = await Promise.all([order.approve(one.call), order.approve(other.call)]);
    expect(replies.filter(({ status }) => status >= 300)).toEqual([]);
    const ids = order.payments.map(({ id }) => id);
    expect(provider.refunds.filter(({ payment_id }) => ids.includes(payment_id))).toHaveLength(2);
    expect([await order.request(), await news(order.email)]).toMatchObject([{ status: 'refunded' }, [{}]]);
  });

  test('who disagree leave one decision, and one mail', async () => {
    const order = await asked();
    const replies = await Promise.all([
      order.approve(one.call),
      order.decline('Fora das regras', other.call),
    ]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    const [actor, refunded] = replies[0].status === 200 ? [one.email, 300] : [other.email, 0];
    expect([await order.request(), givenBack(order), await news(order.email)]).toMatchObject([
      { actor },
      [refunded],
      [{}],
    ]);
  });
});

test('a request ends by itself when the money goes back another way', async () => {
  const [refunded, chargedBack] = [await asked(), await asked()];
  provider.giveBack(refunded.payments[0], 300);
  provider.chargeBack(chargedBack.payments[0], 'in_process');
  for (const { payments } of [refunded, chargedBack]) await notify(payments[0]);
  expect([await refunded.request(), await chargedBack.request()]).toMatchObject([
    { status: 'refunded' },
    { status: 'closed' },
  ]);
  expect((await chargedBack.approve()).status).toBe(409);
});
