import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { uniqueEmail } from '../support/leads.ts';
import {
  ANALYST,
  FREE,
  FRONT_END,
  HOUR,
  LETTERING,
  openShop,
  SOLD_OUT,
  SPEAKING,
  SQL,
} from '../support/shop.ts';

const {
  school,
  clock,
  cart,
  newCode,
  usesOf,
  order,
  placed,
  pay,
  detail,
  mailTo,
  enrolments,
  services,
  follow,
} = await openShop({
  prepare: (school) =>
    school.edit('content/courses/data-scientist/course.yaml', (text) =>
      text.replace(/br: \d+/, 'br: 90000000').replace(/instalments: \d+/, 'instalments: 7'),
    ),
});
const COSTLY = 109;

describe('the cart', () => {
  test('prices from the catalogue, or from the sale that is named', async () => {
    expect(await cart({ items: [ANALYST, String(SQL), ANALYST] })).toMatchObject({
      lines: [
        { id: ANALYST, listPrice: 598_800, total: 359_280 },
        { id: SQL, price: 143_040, total: 0, reason: 'included' },
      ],
      ...{ subtotal: 777_600, discount: 418_320, total: 359_280, currency: 'BRL', promo: null },
    });
    expect((await cart({ items: [ANALYST], sale: ' Temporada-da-Carreira' })).total).toBe(239_520);
    expect((await cart({ items: [ANALYST, LETTERING], sale: 'dois-por-um' })).total).toBe(359_280);
  });

  test('quotes the instalments that every charged course allows', async () => {
    expect((await cart({ items: [ANALYST, FREE] })).instalment).toEqual({ count: 12, amount: 29_940 });
    const { total, instalment } = await cart({ items: [ANALYST, COSTLY] });
    expect(instalment).toEqual({ count: 7, amount: Math.ceil(total / 7) });
    expect(await cart({ items: [FREE] })).not.toHaveProperty('instalment');
  });

  test('a sale that is over, unknown or without a basket gives no price', async () => {
    clock.ahead = 16 * 24 * HOUR;
    for (const sale of ['temporada-da-carreira', 'nenhuma', 'bolsa-tecnologia']) {
      expect(await cart({ items: [ANALYST], sale })).toMatchObject({ total: 359_280, sale: null });
    }
  });

  test('names what cannot be bought, and refuses too many items', async () => {
    expect((await cart({ items: [SOLD_OUT, 999] })).unavailable).toEqual([
      { id: SOLD_OUT, name: 'Ilustração de livros infantis' },
      { id: 999 },
    ]);
    const tooMany = await school.send('br', '/api/cms/shopping-cart', {
      json: { items: [...Array(31).keys()] },
    });
    expect([tooMany.status, tooMany.json().error.fields]).toEqual([
      422,
      { items: 'Comprimento de campo incorreto' },
    ]);
  });

  test('a partner’s sale applies its own code, and only there', async () => {
    expect((await cart({ items: [SPEAKING], sale: 'clube-farol', promoCode: 'OUTRO' })).promo).toMatchObject({
      code: 'FAROL60',
      percent: 60,
    });
    expect((await cart({ items: [SPEAKING], promoCode: 'FAROL60' })).promo.status).toBe('notFound');
  });

  test.each([
    ['percent', { percent: 10 }, [LETTERING], /10% de desconto/, 96_120],
    ['amount', { amount: 5050 }, [LETTERING], /R\$\s50,50 de desconto/, 101_750],
    [
      'freeCourse',
      { freeCourseId: SPEAKING },
      [LETTERING],
      /você ganha Oratória e apresentações de presente/,
      106_800,
    ],
    ['valid', { percent: 10 }, [], /é válido/, 0],
    ['smallerDiscount', { percent: 40 }, [ANALYST], /menor que o atual/, 359_280],
    ['inactive', { percent: 10, active: false }, [LETTERING], /não está ativo/, 106_800],
    ['notStarted', { percent: 10, startsAt: '25/03/2099' }, [LETTERING], /a partir de 25\.03\.2099/, 106_800],
    ['expired', { percent: 10, expiresAt: '2020-03-25' }, [LETTERING], /expirou em 25\.03\.2020/, 106_800],
    ['notForCourse', { percent: 10, courseIds: [SQL] }, [LETTERING], /para o curso Lettering/, 106_800],
    [
      'notForNomenclature',
      { percent: 10, courseType: 'profession' },
      [LETTERING],
      /a estes produtos/,
      106_800,
    ],
  ])('a code answers %s', async (status, terms, items, message, total) => {
    const promoCode = ` ${(await newCode(terms)).toLowerCase()} `;
    expect(await cart({ items, promoCode })).toMatchObject({
      total,
      promo: { status, message: expect.stringMatching(message) },
    });
  });

  test('a code that cannot be looked up is an exception, and the basket is still priced', async () => {
    await services.db.schema.alterTable('promo_codes').renameTo('away').execute();
    const priced = await cart({ items: [LETTERING], promoCode: 'X' }).finally(() =>
      services.db.schema.alterTable('away').renameTo('promo_codes').execute(),
    );
    expect(priced).toMatchObject({ total: 106_800, promo: { status: 'exception' } });
  });
});

describe('an order', () => {
  test('when paid, makes the account, enrols in bundles too, and mails the access once', async () => {
    const email = uniqueEmail();
    const { id, total, payUrl } = await placed({
      items: [ANALYST],
      email: ` ${email.toUpperCase()}`,
      sale: 'indicacao-de-amigo',
      utm_source: 'amiga',
    });
    expect(total).toBe(269_460);
    expect(await enrolments(email)).toEqual([]);

    const checkout = (await follow(payUrl)).headers.location;
    await follow(checkout, { form: { outcome: 'approved' } });
    await follow(checkout, { form: { outcome: 'approved' } });
    expect(await enrolments(email)).toEqual([ANALYST, SQL]);
    const referral = { referral_campaign_id: 'friends', utm_source: 'amiga' };
    expect(await school.leadsOf(email)).toMatchObject([
      { form: 'basket', sourceId: 131, tracking: referral },
    ]);
    expect(await detail(id)).toMatchObject({
      ...{ status: 'paid', referralCampaignId: 'friends', tracking: referral, flag: null },
      history: ['created', 'payment.approved', 'paid', 'accessGranted'].map((event) => ({ event })),
    });

    const [mail, ...others] = await mailTo(email);
    expect([mail.subject, others]).toEqual(['Seu acesso está liberado', []]);
    const json = { token: /#(\S+)/.exec(mail.text)[1], password: 'uma senha só minha' };
    expect((await school.send('br', '/api/lms/auth/reset-password', { json })).status).toBe(200);
    expect(school.logLines.join()).not.toMatch(new RegExp(`${email}|${id}`));
  });

  test('a price sent by the browser, and a visit to the success address, change nothing', async () => {
    const { id, total } = await placed({
      total: 1,
      price: 1,
      discount: 106_799,
      lines: [{ id: LETTERING, total: 1 }],
      status: 'paid',
    });
    expect(total).toBe(106_800);
    await school.send('br', `/api/billing/orders/${id}/check?status=approved&payment_id=1`, {
      method: 'POST',
    });
    expect(await detail(id)).toMatchObject({ status: 'open', payments: [] });
    expect((await order({ expectedTotal: 1 })).json().error.code).toBe('priceChanged');
  });

  test('a total past 32 bits is charged and recorded to the cent', async () => {
    const { id, total, payUrl } = await placed({ items: [COSTLY] });
    expect(total).toBeGreaterThan(2 ** 32);
    await pay(payUrl);
    expect(await detail(id)).toMatchObject({ total, status: 'paid', payments: [{ amount: total }] });
  });

  test('of 50 at once on a code with 5 uses, exactly 5 get it', async () => {
    const promoCode = await newCode({ percent: 50, usageLimit: 5 });
    const replies = await Promise.all(Array.from({ length: 50 }, () => order({ promoCode })));
    expect(replies.map(({ status }) => status).sort()).toEqual([
      ...Array(5).fill(201),
      ...Array(45).fill(409),
    ]);
    expect(await usesOf(promoCode)).toBe(5);
    expect((await cart({ items: [LETTERING], promoCode })).promo).toMatchObject({
      status: 'exhausted',
      isHeld: true,
    });
  });

  test('a repeat with its key is the same order, even on a code’s last use', async () => {
    const fields = { email: uniqueEmail(), promoCode: await newCode({ percent: 50, usageLimit: 1 }) };
    const options = { headers: { 'idempotency-key': fields.email } };
    const orders = await Promise.all([1, 2, 3].map(() => placed(fields, options)));
    expect(new Set([...orders, await placed(fields, options)].map(({ id }) => id)).size).toBe(1);
    expect((await order({ ...fields, items: [SQL] }, options)).json().error.code).toBe('keyReused');
  });

  test('with nothing to pay, it completes without a provider', async () => {
    const email = uniqueEmail();
    const { id, total, payUrl } = await placed({
      email,
      items: [LETTERING, FREE],
      promoCode: await newCode({ percent: 100 }),
    });
    expect([total, new URL(payUrl).pathname]).toEqual([0, '/pt-br/payment/success']);
    expect(await detail(id)).toMatchObject({ status: 'paid', parts: [], payments: [] });
    expect(await enrolments(email)).toEqual([FREE, LETTERING]);
  });

  test('a refusal names its cause, and keeps the buyer as a lead', async () => {
    const email = uniqueEmail();
    const soldOut = await order({ email, items: [SOLD_OUT] });
    expect([soldOut.status, soldOut.json().error.message]).toEqual([
      409,
      'Ilustração de livros infantis não tem mais vagas.',
    ]);
    expect(await school.leadsOf(email)).toHaveLength(1);

    const fieldsOf = async (fields) => (await order(fields)).json().error.fields;
    expect(await fieldsOf({ promoCode: 'nenhum' })).toEqual({ promoCode: 'Cupom não encontrado.' });
    expect(await fieldsOf({ items: [999] })).toEqual({ items: 'O curso 999 não está no catálogo.' });
    expect(Object.keys(await fieldsOf({ items: [], consent: false, phone: '12', name: null }))).toEqual([
      'items',
      'name',
      'phone',
      'consent',
    ]);
  });

  test('unpaid, it gives its use back; paid late, it is fulfilled and flagged', async () => {
    const [email, promoCode] = [uniqueEmail(), await newCode({ percent: 50, usageLimit: 1 })];
    const { id, payUrl } = await placed({ email, promoCode });
    const checkout = (await follow(payUrl)).headers.location;
    clock.ahead = 2 * HOUR;
    await services.jobs.run('expire-orders');
    expect([(await detail(id)).status, await usesOf(promoCode)]).toEqual(['expired', 0]);

    await pay((await placed({ promoCode })).payUrl);
    await follow(checkout, { form: { outcome: 'approved' } });
    expect(await detail(id)).toMatchObject({ status: 'paid', flag: 'codeOverLimit' });
    expect(await enrolments(email)).toEqual([LETTERING]);
  });

  test('a pending slip holds it for a week', async () => {
    const { id, payUrl } = await placed();
    await pay(payUrl, 'pending');
    for (const [days, status] of [
      [6, 'open'],
      [8, 'expired'],
    ]) {
      clock.ahead = days * 24 * HOUR;
      await services.jobs.run('expire-orders');
      expect((await detail(id)).status).toBe(status);
    }
  });

  test('a full batch of slips that are still awaited keeps no older order open', async () => {
    const { id, payUrl } = await placed();
    await pay(payUrl, 'pending');
    const { db } = services;
    const read = (table, key) => db.selectFrom(table).selectAll().where(key, '=', id).executeTakeFirst();
    const [row, part, slip] = [
      await read('orders', 'id'),
      await read('order_parts', 'order_id'),
      await read('payments', 'order_id'),
    ];
    const later = Array.from({ length: 500 }, () => randomUUID());
    const expires_at = new Date(Date.now() + 5 * 24 * HOUR).toISOString();
    const copy = (table, fieldsOf) => db.insertInto(table).values(later.map(fieldsOf)).execute();
    await copy('orders', (key) => ({ ...row, id: key, chain: key, idempotency_key: key, expires_at }));
    await copy('order_parts', (key) => ({ ...part, order_id: key, check_at: null }));
    await copy('payments', (key) => ({ ...slip, id: key, order_id: key }));

    clock.ahead = 8 * 24 * HOUR;
    await services.jobs.run('expire-orders');
    expect([(await detail(id)).status, (await detail(later[0])).status]).toEqual(['expired', 'open']);
  });

  test('a buyer who goes back and orders again keeps the use that they hold', async () => {
    const promoCode = await newCode({ percent: 50, usageLimit: 1 });
    const { id: replaces } = await placed({ promoCode });
    expect((await cart({ items: [LETTERING], promoCode, replaces })).promo.applied).toBe(true);
    expect((await order({ promoCode, replaces, items: [LETTERING, FRONT_END] })).status).toBe(201);
    expect([(await detail(replaces)).status, await usesOf(promoCode)]).toEqual(['expired', 1]);
    expect((await order({ promoCode, replaces })).status).toBe(409);
  });

  test('paying every order of one basket gets one use of its code', async () => {
    const promoCode = await newCode({ percent: 90, usageLimit: 1 });
    const orders = [];
    for (const item of [LETTERING, FRONT_END, SQL]) {
      const { id, payUrl } = await placed({ promoCode, items: [item], replaces: orders.at(-1)?.id });
      orders.push({ id, checkout: (await follow(payUrl)).headers.location });
    }
    for (const { checkout } of orders) await follow(checkout, { form: { outcome: 'approved' } });
    const held = { status: 'expired', flag: 'codeOverLimit', payments: [{ status: 'approved' }] };
    expect(await Promise.all(orders.map(({ id }) => detail(id)))).toMatchObject([
      { status: 'paid', flag: null },
      held,
      held,
    ]);
  });

  test('a slip that clears after its basket was paid by card is flagged', async () => {
    const email = uniqueEmail();
    const slip = await placed({ email });
    const checkout = (await follow(slip.payUrl)).headers.location;
    await follow(checkout, { form: { outcome: 'pending' } });
    await pay((await placed({ email, replaces: slip.id })).payUrl);
    await follow(checkout, { form: { outcome: 'approved' } });
    expect((await detail(slip.id)).flag).toBe('paidTwice');
  });
});

test('the sandbox refuses a request that reached it under a public name', async () => {
  const checkout = (await follow((await placed()).payUrl)).headers.location;
  expect(
    (await follow(checkout, { headers: { host: 'school.example' }, form: { outcome: 'approved' } })).status,
  ).toBe(404);
});

test('guessing codes is cut short, at the cart and at the order alike', async () => {
  for (let guess = 0; guess < 120; guess++) await cart({ items: [], promoCode: `G${guess}` });
  expect((await order({ promoCode: 'G' })).status).toBe(429);
  expect((await order()).status).toBe(201);
});
