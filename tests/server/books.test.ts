import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY, LETTERING, openShopWithMercadoPago } from '../support/shop.ts';

const { provider, offer, notify, services, clock, detail, enrolments } = await openShopWithMercadoPago();

const PART = 300;
const becomes = (status) => (payment) => Object.assign(payment, { status });
const chargeBack = (detail) => (payment) => provider.chargeBack(payment, detail);
const giveBack = (amount) => (payment) =>
  provider.giveBack(payment, amount ?? payment.transaction_amount - payment.transaction_amount_refunded);

/** What can become of a payment that starts pending. */
const LIVES = {
  waits: [],
  rejected: [becomes('rejected')],
  approved: [becomes('approved')],
  partlyRefunded: [becomes('approved'), giveBack(40), giveBack(10)],
  refunded: [becomes('approved'), giveBack(40), giveBack()],
  lost: [becomes('approved'), chargeBack('in_process'), chargeBack('settled')],
  won: [becomes('approved'), giveBack(40), chargeBack('in_process'), chargeBack('reimbursed')],
};

const payments = fc.array(
  fc.record({
    part: fc.nat(1),
    amount: fc.constantFrom(PART, PART, 100, 200),
    life: fc.constantFrom('approved', 'approved', ...Object.keys(LIVES)),
  }),
  { minLength: 2, maxLength: 4 },
);

/** Lives the payments out at the provider, and gives each state that one of them was ever in. */
async function live(plan) {
  const order = await offer(2);
  const news = plan.flatMap(({ part, amount, life }) => {
    const payment = provider.pay(order.checkouts[part], {
      status: 'pending',
      status_detail: '',
      transaction_amount: amount,
    });
    const states = [{ ...payment }, ...LIVES[life].map((step) => (step(payment), { ...payment }))];
    return states.map((state) => ({ payment, state }));
  });
  return { ...order, news };
}

/** The provider answers with the state of that moment, as a slow reply does. */
async function deliver({ payment, state }) {
  const latest = { ...payment };
  expect(await notify(Object.assign(payment, state))).toBe(200);
  Object.assign(payment, latest);
}

async function booksOf({ id, email }) {
  const { status, flag, refunded, parts, payments, history } = await detail(id);
  const listed = history.filter(({ event }) => event === 'refund');
  expect(listed.reduce((sum, { amount }) => sum + amount, 0)).toBe(refunded);
  return {
    ...{ status, flag, refunded, courses: await enrolments(email) },
    parts: parts.map(({ status, due }) => [status, due]),
    payments: payments
      .toSorted((one, other) => one.providerId - other.providerId)
      .map(({ status, amount, refunded, chargeback }) => [status, amount, refunded, chargeback]),
  };
}

test(
  'notifications in any order, repeated or missing, leave the same books',
  { timeout: 120_000 },
  async () => {
    const statuses = new Set();
    await fc.assert(
      fc.asyncProperty(payments, fc.array(fc.nat(), { maxLength: 12, size: 'max' }), async (plan, picks) => {
        const [orderly, chaotic] = [await live(plan), await live(plan)];
        for (const news of orderly.news) await deliver(news);
        const expected = await booksOf(orderly);

        for (const pick of picks) await deliver(chaotic.news[pick % chaotic.news.length]);
        clock.ahead += DAY / 100;
        await services.jobs.run('reconcile-payments');
        expect(await booksOf(chaotic)).toEqual(expected);

        expect(expected.courses).toEqual(expected.status === 'paid' ? [LETTERING] : []);
        statuses.add(expected.status);
        // Each run's reconciling is then of its own two orders.
        await services.db.updateTable('order_parts').set({ check_at: null }).execute();
      }),
      { seed: 16, numRuns: 30 },
    );
    expect(statuses).toEqual(new Set(['open', 'paid', 'refunded']));
  },
);
