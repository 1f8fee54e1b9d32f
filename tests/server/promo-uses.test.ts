import { describe, expect, test } from 'vitest';
import { uniqueEmail } from '../support/leads.ts';
import { FRONT_END, HOUR, LETTERING, openShop, SQL } from '../support/shop.ts';

const { school, services, clock, cart, newCode, staff, order, placed, pay, follow, detail, enrolments } =
  await openShop();

const listed = async (code) => (await school.admin('br', `/promo-codes?q=${code}`)).json().data[0];
const statusOf = async ({ id }) => (await detail(id)).status;
const tagged = (email, tag) => email.replace('@', `+${tag}@`);

/** An order whose slip is issued. `clear` pays it. */
async function withSlip(fields) {
  const made = await placed(fields);
  const checkout = (await follow(made.payUrl)).headers.location;
  await follow(checkout, { form: { outcome: 'pending' } });
  return { ...made, clear: () => follow(checkout, { form: { outcome: 'approved' } }) };
}

describe('a code’s uses', () => {
  test('all the unpaid orders of one mailbox hold one', async () => {
    const [email, promoCode] = [uniqueEmail(), await newCode({ percent: 50, usageLimit: 2 })];
    for (const tag of [1, 2, 3, 4]) await placed({ promoCode, email: tagged(email, tag) });
    expect(await listed(promoCode)).toMatchObject({ used: 1, held: 1, state: 'usable' });
    expect((await order({ promoCode })).status).toBe(201);
    expect(await listed(promoCode)).toMatchObject({ used: 2, state: 'held' });
  });

  test('its holder takes it over from another browser after a decline, and nobody else can', async () => {
    const [email, promoCode] = [uniqueEmail(), await newCode({ percent: 50, usageLimit: 1 })];
    await pay((await placed({ promoCode, email })).payUrl, 'rejected');
    expect((await cart({ items: [LETTERING], promoCode, takesOver: true })).total).toBe(53_400);
    expect((await order({ promoCode, takesOver: true })).json().error.message).toMatch(/outros e-mails/);

    await pay((await placed({ promoCode, email })).payUrl);
    expect(await enrolments(email)).toEqual([LETTERING]);
    expect(await listed(promoCode)).toMatchObject({ used: 1, held: 0, state: 'exhausted', active: true });
    expect((await order({ promoCode, email })).json().error.message).toMatch(/limite de usos/);
  });

  test('a slip holds one for an hour, and keeps its price for longer', async () => {
    const promoCode = await newCode({ percent: 50, usageLimit: 1 });
    const slip = await withSlip({ promoCode });
    clock.ahead = 2 * HOUR;
    await services.jobs.run('expire-orders');
    await pay((await placed({ promoCode })).payUrl);
    await slip.clear();
    expect(await detail(slip.id)).toMatchObject({ status: 'paid', total: 53_400, flag: 'codeOverLimit' });
  });

  test('one person who pays two orders on one use gets one of them, unless staff allow both', async () => {
    const [email, promoCode] = [uniqueEmail(), await newCode({ percent: 90, usageLimit: 1 })];
    const slips = [await withSlip({ promoCode, email }), await withSlip({ promoCode, email, items: [SQL] })];
    for (const slip of slips) await slip.clear();
    expect([await enrolments(email), (await detail(slips[1].id)).flag]).toEqual([
      [LETTERING],
      'codeOverLimit',
    ]);

    await staff(`/orders/${slips[1].id}/settle`, { reason: 'Cortesia' });
    expect([await enrolments(email), (await listed(promoCode)).used]).toEqual([[SQL, LETTERING], 2]);
  });

  test('a stranger who orders under someone’s address takes nothing of theirs', async () => {
    const [email, promoCode] = [uniqueEmail(), await newCode({ percent: 50, usageLimit: 1 })];
    const own = await placed({ promoCode, email });
    const replies = [];
    for (let count = 0; count < 21; count++)
      replies.push(await order({ promoCode, email, phone: '21987650002' }));
    expect(replies.at(-1).status).toBe(429);

    expect((await order({ email, items: [SQL] })).status).toBe(201);
    await pay(own.payUrl);
    expect(await detail(own.id)).toMatchObject({ status: 'paid', flag: null });
  });
});

describe('a later order from the same browser', () => {
  test.each([[[SQL]], [[LETTERING, SQL]]])(
    'for %j leaves a slip’s order alone, and outlives its payment',
    async (items) => {
      const email = uniqueEmail();
      const slip = await withSlip({ email });
      const next = await placed({ email, items, replaces: slip.id });
      expect(await statusOf(slip)).toBe('open');
      await slip.clear();
      expect([await statusOf(slip), await statusOf(next)]).toEqual(['paid', 'open']);
    },
  );

  test('replaces a true repeat, and a mistyped address, but not the slip of another student', async () => {
    const email = uniqueEmail();
    const earlier = [await withSlip({ email }), await placed(), await withSlip()];
    for (const { id } of earlier) await placed({ email, replaces: id });
    expect(await Promise.all(earlier.map(statusOf))).toEqual(['expired', 'expired', 'open']);
  });

  test('that version 1 chained to another course’s order outlives that one’s payment', async () => {
    const [slip, next] = [await withSlip(), await placed({ items: [FRONT_END] })];
    const change = (id, columns) =>
      services.db.updateTable('orders').set(columns).where('id', '=', id).execute();
    await change(slip.id, { chain: slip.id, status: 'expired' });
    await change(next.id, { chain: slip.id });
    await slip.clear();
    expect([await statusOf(slip), await statusOf(next)]).toEqual(['paid', 'open']);
  });
});

test('staff see each code’s true state, and the rule that a number breaks', async () => {
  const states = {
    inactive: { active: false },
    notStarted: { startsAt: '2099-01-01' },
    expired: { expiresAt: '2020-01-01' },
  };
  for (const [state, terms] of Object.entries(states))
    expect(await staff('/promo-codes', { code: state, percent: 5, ...terms })).toMatchObject({ state });

  const refused = await school.admin('br', '/promo-codes', {
    json: { code: 'X', percent: 150, usageLimit: 0 },
  });
  expect(refused.json().error.fields).toEqual({
    percent: expect.stringContaining('de 1 a 100'),
    usageLimit: expect.stringContaining('a partir de 1'),
  });
});
