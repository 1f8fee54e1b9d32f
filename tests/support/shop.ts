import { randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeEach, expect } from 'vitest';
import { uniqueEmail } from './leads.ts';
import { keptMail } from './mailbox.ts';
import { MERCADO_PAGO_KEYS, mockMercadoPago } from './mercado-pago.ts';
import { createSchool } from './school.ts';

/** Ids, with Brazil's list price and its everyday discount. The analyst's course includes the SQL one. */
export const ANALYST = 108; // 5988, 40%
export const FRONT_END = 101; // 6588, 40%
export const SQL = 110; // 1788, 20%
export const LETTERING = 131; // 1068, none
export const SPEAKING = 144; // 828, none
export const SOLD_OUT = 132;
export const FREE = 105;

export const HOUR = 3_600_000;
export const DAY = 24 * HOUR;

/** A running school with a clock that a test can move. It needs no build. */
export async function openShop({
  countries = ['br'],
  variables = {},
  mainSale = false,
  prepare = () => undefined,
} = {}) {
  const school = await createSchool(variables);
  if (!mainSale)
    await school.edit('content/sales/career-week/sale.yaml', (text) => text.replace('main: true\n', ''));
  await prepare(school);
  for (const country of countries) await school.snapshot(country);

  const clock = { ahead: 0 };
  const { services } = await school.start({ now: () => new Date(Date.now() + clock.ahead) });
  beforeEach(() => void (clock.ahead = 0));
  afterAll(() => school[Symbol.asyncDispose]());

  const data = async (reply) => (await reply).json().data;
  const local = (url) => new URL(url).pathname + new URL(url).search;
  const shop = {
    school,
    services,
    clock,
    follow: (url, options, country = 'br') => school.send(country, local(url), options),
    cart: (json, country = 'br') => data(school.send(country, '/api/cms/shopping-cart', { json })),
    order: (fields, { country = 'br', headers } = {}) =>
      school.send(country, '/api/billing/orders', {
        headers,
        json: {
          items: [LETTERING],
          name: 'Ana Lima',
          email: uniqueEmail(),
          phone: '+5521987650001',
          consent: true,
          ...fields,
        },
      }),
    placed: (fields, options) => data(shop.order(fields, options)),
    staff: (path, json, country = 'br') => data(school.admin(country, path, { json })),
    detail: (id, country = 'br') => data(school.admin(country, `/orders/${id}`)),
    newCode: async (fields) =>
      (await shop.staff('/promo-codes', { code: randomUUID().slice(0, 13), ...fields })).code,
    usesOf: async (code) => (await data(school.admin('br', `/promo-codes?q=${code}`)))[0].used,

    /** Follows a pay link to the sandbox and presses one of its buttons. */
    async pay(payUrl, outcome = 'approved') {
      const checkout = (await shop.follow(payUrl)).headers.location;
      return shop.follow(checkout, { form: { outcome } });
    },
    async enrolments(email) {
      const rows = await services.db
        .selectFrom('enrolments')
        .innerJoin('users', 'users.id', 'user_id')
        .select('product')
        .where('email', '=', email)
        .execute();
      return rows.map(({ product }) => Number(product.split(':')[1])).sort();
    },
    /** Once none of theirs is waiting, so that a count of them is final. */
    async mailTo(email) {
      const waiting = () =>
        services.db
          .selectFrom('outbox')
          .select('id')
          .where('state', '=', 'pending')
          .where('payload', 'like', `%${email}%`)
          .execute();
      await expect.poll(waiting, { timeout: 20_000 }).toEqual([]);
      return keptMail(services.workspace, email);
    },
  };
  return shop;
}

/** A shop that takes its payments at the loopback Mercado Pago, which shares its clock. */
export async function openShopWithMercadoPago(countries = ['br']) {
  const provider = await mockMercadoPago();
  const shop = await openShop({
    countries,
    variables: MERCADO_PAGO_KEYS,
    prepare(prepared) {
      for (const code of countries) {
        const payments = {
          provider: 'mercadoPago',
          apiUrl: provider.origin,
          ...(code === 'pe' && { maxInstalments: 3 }),
        };
        prepared.set(`${code}.yaml`, { domain: `${code}.school.example`, payments });
      }
    },
  });
  provider.now = () => Date.now() + shop.clock.ahead;
  afterEach(() => {
    for (const name of ['isDown', 'hasNoBalance', 'delaysRefunds', 'isSearchStale', 'cutsRefunds'])
      provider[name] = false;
  });
  afterAll(() => provider[Symbol.asyncDispose]());

  const checkoutAt = async (payUrl) => (await shop.follow(payUrl)).headers.location;
  return {
    ...shop,
    provider,
    notify: async (payment, secret) => (await shop.follow(...provider.webhook(payment, secret))).status,
    async checkOut(fields, country = 'br') {
      const email = uniqueEmail();
      const order = await shop.placed({ email, ...fields }, { country });
      return { ...order, email, checkout: await checkoutAt(order.payUrl) };
    },
    /** An offer of R$ 300 a part, with each part's checkout. */
    async offer(parts, fields) {
      const email = uniqueEmail();
      const asked = {
        name: 'Ana Lima',
        email,
        courseIds: [LETTERING],
        total: parts * 30_000,
        parts,
        ...fields,
      };
      const { id } = await shop.staff('/offers', asked);
      const checkouts = [];
      for (const { payUrl } of (await shop.detail(id)).parts) checkouts.push(await checkoutAt(payUrl));
      return { id, email, checkouts };
    },
  };
}
