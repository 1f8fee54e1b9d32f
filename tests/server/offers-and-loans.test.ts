import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { dayOf } from '#src/domain/days.ts';
import { mockService } from '../support/http.ts';
import { uniqueEmail } from '../support/leads.ts';
import { ANALYST, DAY, FRONT_END, HOUR, LETTERING, openShop, SPEAKING, SQL } from '../support/shop.ts';
import { editForTest } from '../support/small-school.ts';
import { newMember } from '../support/staff.ts';

const notices = [];
const platform = await mockService(async (request, response) => {
  notices.push(Object.fromEntries(new URLSearchParams(await text(request))));
  response.end();
});
afterAll(() => platform[Symbol.asyncDispose]());

const { school, services, clock, staff, pay, detail, enrolments, mailTo, follow } = await openShop({
  countries: ['br', 'mx'],
  prepare: (prepared) => {
    prepared.set('br.yaml', {
      endpoints: { enrolment: platform.origin },
      mailFrom: 'pedidos@school.example',
    });
    prepared.set('cl.yaml', { api: { billing: platform.origin } });
  },
});

const view = async (id) =>
  (await school.send('br', `/api/billing/offer/detail-with-links?id=${id}`)).json().data;
async function create(path, fields) {
  const email = uniqueEmail();
  return { email, ...(await staff(path, { name: 'Ana Lima', email, courseIds: [LETTERING], ...fields })) };
}

test.each(['/offers', '/payment-links', '/loan-requests'])(
  '%s makes no order for a country whose billing is outside',
  async (path) => {
    const { call } = await newMember(school, 'manager');
    const json = { name: 'Ana Lima', email: uniqueEmail(), courseIds: [LETTERING] };
    for (const [language, cause] of [
      ['es-mx', 'servicio externo (api.billing)'],
      ['pt-br', 'serviço externo (api.billing)'],
    ]) {
      const reply = await call('cl', path, { json, headers: { 'accept-language': language } });
      expect([reply.status, reply.json().error.message]).toEqual([409, expect.stringContaining(cause)]);
    }
    expect(await staff('/orders', undefined, 'cl')).toEqual([]);
  },
);

test('the back office is told whose billing is outside', async () => {
  const { cl, br } = (await newMember(school, 'manager')).countries;
  expect([cl.hasOutsideBilling, br.hasOutsideBilling]).toEqual([true, false]);
});

describe('an offer', () => {
  test('splits to the cent, and enrols only at the last part', async () => {
    const { id, email, url } = await create('/offers', {
      courseIds: [LETTERING, SQL],
      total: 55_930,
      parts: 3,
    });
    expect(url).toBe(school.url('br', `/pt-br/offers/${id}`));
    const offer = await view(id);
    expect(offer).toMatchObject({
      subtotal: 285_600,
      total: 55_930,
      parts: [18_644, 18_643, 18_643].map((amount) => ({ amount })),
    });
    expect(JSON.stringify(offer)).not.toMatch(/Ana|example\.com/);

    await pay(offer.parts[2].payUrl);
    await pay(offer.parts[0].payUrl);
    await pay(offer.parts[1].payUrl, 'rejected');
    expect((await view(id)).parts.map(({ status, payUrl }) => [status, Boolean(payUrl)])).toEqual([
      ['paid', false],
      ['declined', true],
      ['paid', false],
    ]);
    expect(await enrolments(email)).toEqual([]);
    expect((await follow(offer.parts[0].payUrl)).headers.location).toBe(`${url}/success?part=1`);

    await pay(offer.parts[1].payUrl);
    expect([await enrolments(email), (await mailTo(email)).length]).toEqual([[SQL, LETTERING], 1]);
  });

  test('is not found from another country, expires unless a part is paid, and can be cancelled', async () => {
    const [untouched, begun] = await Promise.all(
      [1, 2].map(() => create('/offers', { parts: 2, expiresAt: '+1d' })),
    );
    expect((await school.send('mx', `/api/billing/orders/${begun.id}`)).status).toBe(404);
    await pay((await view(begun.id)).parts[0].payUrl);
    clock.ahead = 72 * HOUR;
    await services.jobs.run('expire-orders');
    expect([(await view(untouched.id)).status, (await view(begun.id)).status]).toEqual(['expired', 'open']);

    const checkout = (await follow((await view(begun.id)).parts[1].payUrl)).headers.location;
    const cancelled = await staff(`/orders/${begun.id}/cancel`, {});
    expect(cancelled.parts.map(({ status }) => status)).toEqual(['paid', 'cancelled']);
    await follow(checkout, { form: { outcome: 'approved' } });
    expect(await detail(begun.id)).toMatchObject({ status: 'cancelled', flag: 'paidAfterClosing' });
    expect(await staff('/orders?flagged=true')).toMatchObject([{ id: begun.id }]);
    expect((await staff(`/orders/${begun.id}/resolve`, {})).flag).toBeNull();
  });

  test('that has expired is open again when a late part is paid', async () => {
    const { id } = await create('/offers', { parts: 2, expiresAt: '+1d' });
    const checkout = (await follow((await view(id)).parts[0].payUrl)).headers.location;
    clock.ahead = 72 * HOUR;
    await services.jobs.run('expire-orders');
    await follow(checkout, { form: { outcome: 'approved' } });
    await services.jobs.run('expire-orders');
    expect(await view(id)).toMatchObject({
      status: 'open',
      parts: [{ status: 'paid' }, { payUrl: expect.any(String) }],
    });
  });

  test.each([
    ['/offers', { total: 200_000 }, { total: 'O total ultrapassa o preço cheio, R$\u00a01.068.' }],
    ['/offers', { total: 100, percent: 10 }, { total: 'Informe o total ou a porcentagem, não os dois.' }],
    ['/offers', { courseIds: [999] }, { courseIds: 'O curso 999 não está no catálogo.' }],
    ['/offers', { expiresAt: '03/04/2099' }, { expiresAt: expect.stringContaining('25.03.2027') }],
    ['/offers', { expiresAt: '31.12.2020' }, { expiresAt: expect.stringContaining('já passou') }],
    ['/offers', { parts: 13 }, { parts: expect.stringContaining('12') }],
    ['/payment-links', { parts: 2 }, { parts: expect.stringContaining('mais parcelas') }],
    [
      '/promo-codes',
      { code: 'A B', percent: 101 },
      { code: 'Use apenas letras, números e hifens.', percent: expect.stringContaining('100') },
    ],
    [
      '/promo-codes',
      { code: 'AB', percent: 5, amount: 5 },
      { percent: expect.stringContaining('apenas um') },
    ],
  ])('%s refuses %j', async (path, fields, errors) => {
    const reply = await school.admin('br', path, {
      json: { name: 'Ana', email: uniqueEmail(), courseIds: [LETTERING], ...fields },
    });
    expect([reply.status, reply.json().error.fields]).toEqual([422, errors]);
  });
});

test('an offer says what the site asks for the same courses', async () => {
  expect(await create('/offers', { courseIds: [ANALYST], percent: 10 })).toMatchObject({
    total: 538_920,
    sitePrice: 359_280,
  });
});

test('a pay link that is unknown or cut short leads to a page', async () => {
  const { id, url } = await create('/offers');
  const pageOf = async (path) => (await school.send('br', `/api/billing/orders/${path}`)).headers.location;
  expect(await pageOf('no-such-order/parts/1/pay')).toBe(
    school.url('br', '/pt-br/payment/generate?order=no-such-order'),
  );
  expect([await pageOf(`${id}/parts/7/pay`), await pageOf(`${id}/par`)]).toEqual([url, url]);
});

test('orders are found by name, whatever its accents and apostrophes, and by the day they were paid', async () => {
  const { id, email } = await create('/payment-links', { name: "Inês D'Ávila-Sá" });
  const found = async (query) =>
    (await staff(`/orders?${new URLSearchParams(query)}`)).map((order) => order.id);
  const { number, parts } = await view(id);
  for (const q of [
    'd’Ávila',
    'davila INES',
    'D´avila-sa',
    email.toUpperCase(),
    email.slice(0, -5),
    number.toLowerCase(),
  ])
    expect(await found({ q }), q).toEqual([id]);
  expect(await found({ q: '%' })).toEqual([]);

  clock.ahead = 30 * DAY;
  await pay(parts[0].payUrl);
  const day = dayOf(new Date((await detail(id)).paidAt), 'America/Sao_Paulo');
  expect(await found({ status: 'paid', paidFrom: day, paidTo: day })).toEqual([id]);
});

test('paying for a course that the buyer has is flagged', async () => {
  const first = await create('/payment-links', { courseIds: [ANALYST] });
  const again = await create('/payment-links', { courseIds: [SQL], email: first.email });
  for (const { id } of [first, again]) await pay((await view(id)).parts[0].payUrl);
  expect([await detail(first.id), await detail(again.id)]).toMatchObject([
    { flag: null },
    { status: 'paid', flag: 'alreadyOwned' },
  ]);
});

test('refunding a course that staff had granted leaves the grant', async () => {
  const { id, email } = await create('/payment-links', { courseIds: [LETTERING, SQL] });
  await staff('/enrolments', { name: 'Ana Lima', email, courseIds: [SQL] });
  clock.ahead = HOUR;
  await pay((await view(id)).parts[0].payUrl);
  const { flag, payments } = await detail(id);
  await staff(`/payments/${payments[0].id}/refunds`, {});
  expect([flag, await enrolments(email)]).toEqual(['alreadyOwned', [SQL]]);
});

test('a payment link is generated on demand, and not once it is paid', async () => {
  const { id } = await create('/payment-links', { percent: 50 });
  const generate = () => school.send('br', '/api/subscriptions/getPaymentLink', { json: { order: id } });
  const { link } = (await generate()).json().data;
  expect((await follow(link)).text).toMatch(/nenhum valor real.*R\$\s534/s);
  await follow(link, { form: { outcome: 'approved' } });
  expect((await generate()).status).toBe(409);
});

test('a whole refund withdraws only what no other order pays for', async () => {
  const first = await create('/payment-links', { courseIds: [ANALYST] });
  const second = await create('/payment-links', { courseIds: [SQL, FRONT_END], email: first.email });
  for (const { id } of [first, second]) await pay((await view(id)).parts[0].payUrl);
  const refunds = `/payments/${(await detail(first.id)).payments[0].id}/refunds`;

  expect(await staff(refunds, { amount: 100 })).toMatchObject({
    status: 'paid',
    payments: [{ refunded: 100 }],
  });
  expect((await school.admin('br', refunds, { method: 'POST' })).json().data).toMatchObject({
    status: 'refunded',
    payments: [{ status: 'refunded', refunded: 359_280 }],
  });
  expect(await enrolments(first.email)).toEqual([FRONT_END, SQL]);
  expect((await school.admin('br', refunds, { json: {} })).status).toBe(409);
});

test('an outside platform hears of each grant and withdrawal, and the buyer from the country’s own address', async () => {
  const { id, email } = await create('/payment-links', { phone: '21987650001' });
  const heard = () => notices.filter((notice) => notice.email === email);
  const { number, parts } = await view(id);
  await pay(parts[0].payUrl);
  await expect.poll(heard).toHaveLength(1);
  await staff(`/payments/${(await detail(id)).payments[0].id}/refunds`, {});

  const order = {
    order: number,
    country: 'br',
    course_ids: String(LETTERING),
    total: '106800',
    currency: 'BRL',
  };
  await expect.poll(heard).toMatchObject([
    { action: 'grant', ...order, name: 'Ana Lima', phone: '+5521987650001' },
    { action: 'withdraw', ...order },
  ]);
  expect((await mailTo(email))[0].from.value[0].address).toBe('pedidos@school.example');
});

describe('a loan', () => {
  const formOf = (email) => ({
    ...{ fullName: "María José D'Ávila-Núñez", document: '123.456.789-09', birthDate: '5/3/1990' },
    ...{ email, confirmEmail: ` ${email.toUpperCase()}`, phone: '(21) 98765-0001', consent: true },
    ...{ postalCode: '01310100', address: 'Avenida Paulista', number: 1000, complement: 'casa' },
    ...{ neighbourhood: 'Bela Vista', city: 'São Paulo', state: 'SP', country: 'Brasil' },
  });
  const submit = (id, json, headers, country = 'br') =>
    school.send(country, `/api/billing/loan-requests/${id}`, { json, headers });

  test('takes its form once, shows the documents to staff alone, and is paid after approval', async () => {
    const { id, email } = await create('/loan-requests', { parts: 2, earlyAccess: true });
    expect(
      (await school.admin('br', `/loan-requests/${id}/review`, { json: { decision: 'approve' } })).status,
    ).toBe(409);

    const replies = [];
    for (const key of ['one', 'one', 'two'])
      replies.push(await submit(id, formOf(email), { 'idempotency-key': key }));
    expect(replies.map(({ status }) => status)).toEqual([201, 201, 409]);
    expect(JSON.stringify([replies.map(({ text }) => text), await view(id), school.logLines])).not.toMatch(
      /12345678909|123\.456|Paulista|\b1990|María/,
    );
    expect((await view(id)).parts.some(({ payUrl }) => payUrl)).toBe(false);
    expect(await detail(id)).toMatchObject({
      ...{ status: 'review', phone: '+5521987650001' },
      loan: {
        document: { type: 'CPF', number: '12345678909' },
        birthDate: '1990-03-05',
        postalCode: '01310-100',
      },
    });

    await Promise.all([1, 2].map(() => staff(`/loan-requests/${id}/review`, { decision: 'approve' })));
    const { parts } = await view(id);
    expect(new Set(parts.map(({ dueDate }) => dueDate)).size).toBe(2);
    await pay(parts[0].payUrl);
    expect(await enrolments(email)).toEqual([LETTERING]);
    await pay(parts[1].payUrl);
    expect((await mailTo(email)).map(({ subject }) => subject).sort()).toEqual([
      'Seu acesso está liberado',
      'Seu parcelamento foi aprovado',
    ]);
    const outbox = await staff('/outbox?channel=mail');
    const kindOf = ({ messageId }) => outbox.find((sent) => messageId.includes(sent.id)).mailKind;
    expect((await mailTo(email)).map(kindOf).sort()).toEqual(['access', 'loan.approved']);
  });

  test('a rejection is mailed without the reviewer’s note', async () => {
    const { id, email } = await create('/loan-requests', { parts: 6 });
    await submit(id, formOf(email));
    expect(
      (await staff(`/loan-requests/${id}/review`, { decision: 'reject', note: 'renda baixa' })).status,
    ).toBe('rejected');
    const [{ subject, text }] = await mailTo(email);
    expect([subject, text.includes('renda')]).toEqual(['Não foi possível aprovar o seu parcelamento', false]);
  });

  test('each field has its own message', async () => {
    const { id } = await staff(
      '/loan-requests',
      { name: 'Ana', email: uniqueEmail(), courseIds: [LETTERING] },
      'mx',
    );
    expect((await submit(id, {}, {}, 'mx')).json().error.fields).toEqual({
      fullName: 'Ingresa tu nombre completo',
      document: 'Ingresa tu CURP o RFC',
      birthDate: 'Ingresa tu fecha de nacimiento',
      email: 'Ingresa tu E-mail',
      confirmEmail: 'Ingresa y confirma tu E-mail',
      phone: 'Escribe tu número de teléfono',
      postalCode: 'Ingresa tu código postal',
      address: 'Ingresa tu domicilio',
      number: 'Ingresa tu número exterior',
      complement: 'Ingresa tu número de apartamento',
      neighbourhood: 'Ingresa tu barrio o municipio',
      city: 'Ingresa tu ciudad',
      state: 'Ingresa tu Estado',
      country: 'Ingresa tu país',
      consent: 'Acepta los términos para continuar',
    });

    const brazilian = (await create('/loan-requests')).id;
    const errorsOf = async (fields) =>
      (await submit(brazilian, { ...formOf('a@example.com'), ...fields })).json().error.fields;
    expect(await errorsOf({ confirmEmail: 'b@example.com' })).toEqual({
      confirmEmail: 'Os e-mails não são iguais',
    });
    expect(await errorsOf({ document: '111.111.111-11' })).toEqual({
      document: 'Confira seu RG ou CPF: o número não é válido',
    });
  });
});

test('a promo code’s key makes it once, and cannot be used for other terms', async () => {
  const headers = { authorization: `Bearer ${school.environment.ADMIN_TOKEN}`, 'idempotency-key': 'once' };
  const statuses = [];
  for (const [code, percent] of [
    ['UM', 5],
    ['UM', 5],
    ['UM', 6],
    ['DOIS', 5],
  ]) {
    statuses.push(
      (await school.send('br', '/api/admin/promo-codes', { headers, json: { code, percent } })).status,
    );
  }
  expect(statuses).toEqual([201, 201, 409, 409]);
});

test('an order whose course has left the catalogue takes no payment, and one that comes anyway is flagged', async () => {
  const { id, url } = await create('/payment-links', { courseIds: [SPEAKING] });
  const { payUrl } = (await view(id)).parts[0];
  const checkout = (await follow(payUrl)).headers.location;
  const snapshot = await services.content.of('br');
  const courses = snapshot.courses.filter((course) => course.id !== SPEAKING);
  const published = vi.spyOn(services.content, 'of').mockResolvedValue({ ...snapshot, courses });
  onTestFinished(() => published.mockRestore());

  expect([(await follow(payUrl)).headers.location, (await view(id)).hasRemovedCourse]).toEqual([url, true]);
  expect((await school.send('br', '/api/subscriptions/getPaymentLink', { json: { order: id } })).status).toBe(
    409,
  );
  await follow(checkout, { form: { outcome: 'approved' } });
  expect(await detail(id)).toMatchObject({ status: 'paid', flag: 'courseRemoved' });
});

test('an editor’s broken file does not stop a payment', async () => {
  const { id, email } = await create('/payment-links');
  editForTest(school, 'content/school.yaml', () => 'name: [');
  await pay((await view(id)).parts[0].payUrl);
  expect(await enrolments(email)).toEqual([LETTERING]);
});

test('an offer left pending in the sandbox has a slip, which is recalled before it expires', async () => {
  // At 10:00 in São Paulo.
  clock.ahead = new Date(Date.now() + DAY).setUTCHours(13, 0, 0, 0) - Date.now();
  const email = uniqueEmail();
  const { id } = await staff('/offers', { name: 'Ana Lima', email, courseIds: [LETTERING] });
  await pay((await detail(id)).parts[0].payUrl, 'pending');
  clock.ahead += 2 * DAY + HOUR;
  await services.jobs.run('follow-ups');

  const [mail] = await mailTo(email);
  expect(mail.subject).toBe('Seu boleto vence em breve');
  expect((await follow(/http\S+/.exec(mail.text)[0])).text).toContain('Seu boleto de teste vence em');
});
