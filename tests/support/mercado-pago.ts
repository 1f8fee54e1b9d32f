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

const DAY = 86_400_000;
const refusal = (status, code, message) => [
  status,
  { message, error: status === 404 ? 'not_found' : 'bad_request', status, cause: [{ code }] },
];

/** The school pays 5%, and the buyer the interest on their instalments. */
function feesOn(total) {
  const amount = Math.round(total * 5) / 100;
  return {
    fee_details: [
      { type: 'financing_fee', fee_payer: 'payer', amount: 11.08 },
      { type: 'mercadopago_fee', fee_payer: 'collector', amount },
    ],
    charges_details: [
      {
        name: 'mercadopago_fee',
        type: 'fee',
        accounts: { from: 'collector', to: 'mp' },
        amounts: { original: amount, refunded: 0 },
      },
    ],
  };
}

function giveBack(payment, amount) {
  const refunded = Math.round((payment.transaction_amount_refunded + amount) * 100) / 100;
  const isWhole = refunded === payment.transaction_amount;
  payment.transaction_amount_refunded = refunded;
  for (const { amounts } of payment.charges_details)
    amounts.refunded = Math.round(((amounts.original * refunded) / payment.transaction_amount) * 100) / 100;
  Object.assign(
    payment,
    isWhole ? { status: 'refunded', status_detail: 'refunded' } : { status_detail: 'partially_refunded' },
  );
}

/**
 * Checkout Pro on loopback, with one account for each country. Its switches:
 * `isDown`, `isTestAccount`, `hasNoBalance`, `delaysRefunds` (as Pix does), `isSearchStale` (the search finds nothing yet),
 * and `cutsRefunds`, which drops the connection 'before' or 'after' a refund is made.
 */
export async function mockMercadoPago() {
  const [preferences, payments, refunds] = [[], [], []];
  const mock = { preferences, refunds, searches: [], isDown: false, now: () => Date.now() };

  async function refund(request, payment) {
    const key = request.headers['x-idempotency-key'];
    const asked = await json(request);
    const left = payment.transaction_amount - payment.transaction_amount_refunded;
    const { amount = left } = asked;
    let made = refunds.find((each) => each.key === key);
    if (!made) {
      const days = payment.currency_id === 'PEN' ? 90 : 180;
      if (mock.now() - Date.parse(payment.date_created) > days * DAY)
        return refusal(404, 15016, 'Payment-too-old-to-be-refunded');
      if (payment.isWholeOnly && 'amount' in asked)
        return refusal(404, 3024, 'Partial refund unsupported for this transaction');
      if (!key || mock.hasNoBalance || payment.status !== 'approved' || amount > left + 0.001)
        return refusal(400, 2063, 'The action requested is not valid');
      made = { id: 500 + refunds.length, key, payment_id: payment.id, amount, status: 'in_process' };
      refunds.push(made);
      if (!mock.delaysRefunds) mock.finishRefund(made, 'approved');
    }
    return shown(request, made, 201);
  }

  function shown(request, made, status) {
    const isHidden =
      made.status === 'in_process' && request.headers['x-render-in-process-refunds'] !== 'true';
    return isHidden ? [400, { error: 'bad_request' }] : [status, made];
  }

  function search(query, own) {
    const reference = query.get('external_reference');
    mock.searches.push(reference);
    const begin = query.has('begin_date') ? Date.parse(query.get('begin_date')) : mock.now() - 90 * DAY;
    const end = query.has('end_date') ? Date.parse(query.get('end_date')) : mock.now();
    if (!(end - begin < 365 * DAY)) return [400, { error: 'bad_request' }];
    const results = own.filter(
      (each) =>
        !mock.isSearchStale &&
        each.external_reference === reference &&
        Date.parse(each.date_created) >= begin,
    );
    return [200, { results: results.toReversed(), paging: { total: results.length } }];
  }

  async function answer(request, currency) {
    const { pathname, searchParams } = new URL(request.url, 'http://mock');
    if (pathname === '/users/me') return [200, { tags: [mock.isTestAccount ? 'test_user' : 'normal'] }];
    if (pathname === '/checkout/preferences') {
      const preference = await json(request);
      const error = faultIn(preference, currency);
      if (error) return [400, { error }];
      const id = preferences.push(preference);
      return [201, { id: String(id), init_point: `https://checkout.example/?pref_id=${id}` }];
    }
    const own = payments.filter(({ account }) => account === currency);
    if (pathname === '/v1/payments/search') return search(searchParams, own);

    const [, id, isRefund, refundId] = /^\/v1\/payments\/(\d+)(\/refunds(?:\/(\d+))?)?$/.exec(pathname) ?? [];
    const payment = own.find((each) => each.id === Number(id));
    if (!payment) return refusal(404, 2000, 'Payment not found');
    if (!isRefund) return [200, payment];
    if (refundId)
      return shown(
        request,
        refunds.find((each) => each.id === Number(refundId)),
        200,
      );

    const reply = mock.cutsRefunds === 'before' ? undefined : await refund(request, payment);
    return mock.cutsRefunds ? [] : reply;
  }

  const service = await mockService(async (request, response) => {
    const currency = CURRENCIES[/^Bearer token-(\w+)$/.exec(request.headers.authorization)?.[1]];
    const [status, body] = mock.isDown ? [500, {}] : currency ? await answer(request, currency) : [401, {}];
    if (!status) return response.destroy();
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
  });

  return Object.assign(mock, service, {
    preferenceAt: (initPoint) => preferences[new URL(initPoint).searchParams.get('pref_id') - 1],

    /** The buyer pays, all of it or `transaction_amount` on one of two cards. Nothing is told to the school until `webhook`. */
    pay(initPoint, fields) {
      const { items, external_reference, notification_url } = mock.preferenceAt(initPoint);
      const [{ unit_price, currency_id }] = items;
      return mock.addPayment({
        ...{ transaction_amount: unit_price, currency_id, external_reference, notification_url },
        account: currency_id,
        ...fields,
      });
    },

    addPayment(fields) {
      const payment = {
        id: 9000 + payments.length,
        status: 'approved',
        date_created: new Date(mock.now()).toISOString(),
        transaction_amount_refunded: 0,
        account: fields.currency_id,
        ...feesOn(fields.transaction_amount),
        ...fields,
      };
      payments.push(payment);
      return payment;
    },

    /** The school refunds in Mercado Pago's own dashboard. */
    giveBack,

    finishRefund(made, status) {
      made.status = status;
      if (status === 'approved')
        giveBack(
          payments.find(({ id }) => id === made.payment_id),
          made.amount,
        );
    },

    /** `in_process`, then `settled` if the school loses or `reimbursed` if it wins. */
    chargeBack: (payment, status_detail) => Object.assign(payment, { status: 'charged_back', status_detail }),

    /** The unsigned call that comes too, unless the preference asked for webhooks alone. */
    legacyCall({ id, notification_url }) {
      if (new URL(notification_url).searchParams.get('source_news') === 'webhooks') return undefined;
      return [
        `${notification_url}&topic=payment&id=${id}`,
        { json: { resource: String(id), topic: 'payment' } },
      ];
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
