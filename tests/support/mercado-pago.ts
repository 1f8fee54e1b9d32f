import { createHmac, randomUUID } from 'node:crypto';
import { json } from 'node:stream/consumers';
import { mockService } from './http.ts';

const CURRENCIES = { br: 'BRL', mx: 'MXN', ar: 'ARS', cl: 'CLP', pe: 'PEN', co: 'COP' };

export const MERCADO_PAGO_KEYS = Object.fromEntries(
  Object.keys(CURRENCIES).flatMap((code) => [
    [`MERCADO_PAGO_TOKEN_${code.toUpperCase()}`, `token-${code}`],
    [`MERCADO_PAGO_SECRET_${code.toUpperCase()}`, `secret-${code}`],
  ]),
);

function faultIn({ items, back_urls = {}, notification_url, auto_return }, currency) {
  const isWhole = currency === 'CLP' || currency === 'COP';
  const isSound = ({ title, quantity, unit_price, currency_id }) =>
    title &&
    quantity > 0 &&
    unit_price > 0 &&
    currency_id === currency &&
    (!isWhole || Number.isInteger(unit_price));
  if (!items?.length || !items.every(isSound)) return 'invalid_items';
  if ([...Object.values(back_urls), notification_url].some((url) => /^http:|localhost/.test(url)))
    return 'invalid_back_urls';
  return auto_return && !back_urls.success ? 'invalid_auto_return' : undefined;
}

/** Checkout Pro on loopback, with one account for each country. */
export async function mockMercadoPago() {
  const [preferences, payments, refundKeys] = [[], [], new Set()];
  const mock = { preferences, searches: [], isDown: false };

  async function answer(request, currency) {
    const { pathname, searchParams } = new URL(request.url, 'http://mock');
    if (pathname === '/checkout/preferences') {
      const preference = await json(request);
      const error = faultIn(preference, currency);
      if (error) return [400, { error }];
      const id = preferences.push(preference);
      return [201, { id: String(id), init_point: `https://checkout.example/?pref_id=${id}` }];
    }
    const own = payments.filter(({ account }) => account === currency);
    if (pathname === '/v1/payments/search') {
      mock.searches.push(searchParams.get('external_reference'));
      const results = own.filter(
        (each) => each.external_reference === searchParams.get('external_reference'),
      );
      return [200, { results: results.toReversed(), paging: { total: results.length } }];
    }
    const [, id, isRefund] = /^\/v1\/payments\/(\d+)(\/refunds)?$/.exec(pathname) ?? [];
    const payment = own.find((each) => each.id === Number(id));
    if (!payment) return [404, { error: 'not_found' }];
    if (!isRefund) return [200, payment];

    const key = request.headers['x-idempotency-key'];
    if (refundKeys.has(key)) return [201, {}];
    const left = payment.transaction_amount - payment.transaction_amount_refunded;
    const { amount = left } = await json(request);
    if (!key || mock.hasNoBalance || amount > left + 0.001) return [400, { error: 'bad_request' }];
    refundKeys.add(key);
    payment.transaction_amount_refunded += amount;
    if (amount > left - 0.001) payment.status = 'refunded';
    return [201, {}];
  }

  const service = await mockService(async (request, response) => {
    const currency = CURRENCIES[/^Bearer token-(\w+)$/.exec(request.headers.authorization)?.[1]];
    const [status, body] = mock.isDown ? [500, {}] : currency ? await answer(request, currency) : [401, {}];
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });

  return Object.assign(mock, service, {
    preferenceAt: (initPoint) => preferences[new URL(initPoint).searchParams.get('pref_id') - 1],

    /** The buyer pays. Nothing is told to the school until `webhook`. */
    pay(initPoint, fields) {
      const { items, external_reference, notification_url } = mock.preferenceAt(initPoint);
      const [{ unit_price, currency_id }] = items;
      const payment = {
        id: 9000 + payments.length,
        status: 'approved',
        transaction_amount: unit_price,
        transaction_amount_refunded: 0,
        account: currency_id,
        ...{ currency_id, external_reference, notification_url },
        ...fields,
      };
      payments.push(payment);
      return payment;
    },

    /** The address and request of a payment's notification. */
    webhook({ id, notification_url }, secret) {
      const url = new URL(notification_url);
      const [requestId, ts] = [randomUUID(), Math.floor(Date.now() / 1000)];
      const v1 = createHmac('sha256', secret ?? `secret-${url.searchParams.get('country')}`)
        .update(`id:${id};request-id:${requestId};ts:${ts};`)
        .digest('hex');
      return [
        `${url}&data.id=${id}&type=payment`,
        {
          headers: { 'x-request-id': requestId, 'x-signature': `ts=${ts},v1=${v1}` },
          json: {
            id: 1,
            live_mode: true,
            type: 'payment',
            action: 'payment.updated',
            data: { id: String(id) },
          },
        },
      ];
    },
  });
}
