/** stored-orders.jsonl holds the rows that version 1 wrote for orders with refunds, a chargeback and two cards. */
import { readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { migrate } from '#src/server/db/open.ts';
import { withDatabase } from '../support/database.ts';
import { MERCADO_PAGO_KEYS, mockMercadoPago } from '../support/mercado-pago.ts';
import { DAY, openShop } from '../support/shop.ts';

const stored = readFileSync(new URL('stored-orders.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const rowsOf = (wanted) => stored.flatMap(([table, row]) => (table === wanted ? row : []));
const [firstOrder] = rowsOf('orders');

const provider = await mockMercadoPago();
// Until the second test, or the server would ask it as it starts.
provider.isDown = true;
afterAll(() => provider[Symbol.asyncDispose]());
const atProvider = rowsOf('payments').map(({ provider_id, order_id, part, status, amount, refunded }) =>
  provider.addPayment({
    ...{ id: Number(provider_id), status, external_reference: `${order_id}_${part}`, currency_id: 'BRL' },
    ...{ transaction_amount: amount / 100, transaction_amount_refunded: refunded / 100 },
  }),
);

const { services, staff, detail } = await openShop({
  variables: MERCADO_PAGO_KEYS,
  prepare(school) {
    school.set('br.yaml', {
      domain: 'br.school.example',
      payments: { provider: 'mercadoPago', apiUrl: provider.origin },
    });
    return withDatabase(school.workspace(), async (db) => {
      await migrate(db, '010-mail-kinds');
      for (const [table, row] of stored) await db.insertInto(table).values(row).execute();
      for (const [utm_campaign, days] of Object.entries({
        old: -91,
        first: -30,
        last: -1,
        '': 0,
        after: 9,
      })) {
        const { name, email, created_at } = firstOrder;
        const lead = {
          ...{ id: `lead-${days}`, idempotency_key: `lead-${days}`, country: 'br', name, email, consent: 1 },
          ...{ phone: '', form: '', company: '', comment: '', fingerprint: '' },
          tracking: JSON.stringify({ utm_campaign }),
          created_at: new Date(Date.parse(created_at) + days * DAY).toISOString(),
        };
        await db.insertInto('leads').values(lead).execute();
      }
    });
  },
});

async function summaries() {
  const entries = [];
  for (const { id, name } of rowsOf('orders')) {
    const { status, hasAccess, refunded, parts, history } = await detail(id);
    const refunds = history
      .filter(({ event }) => event === 'refund')
      .map(({ amount, actor }) => `${amount} ${actor}`);
    entries.push([
      name,
      [status, hasAccess, refunded, parts.map((part) => part.status).join(), refunds.join()],
    ]);
  }
  return Object.fromEntries(entries);
}

const MIGRATED = {
  "Paid D'Ávila": ['paid', true, 0, 'paid', ''],
  'Partly refunded': ['paid', true, 12_000, 'paid', '5000 ADMIN_TOKEN,5000 ADMIN_TOKEN,2000 null'],
  Refunded: ['refunded', false, 30_000, 'refunded', '30000 ADMIN_TOKEN'],
  'One part of two refunded': ['refunded', false, 30_000, 'refunded,paid', '30000 ADMIN_TOKEN'],
  'Refunded while open': ['open', false, 30_000, 'refunded,expected', '30000 ADMIN_TOKEN'],
  'Second payment refunded': ['paid', true, 30_000, 'paid', '30000 ADMIN_TOKEN'],
  'Charged back': ['refunded', false, 5000, 'charged_back', '5000 ADMIN_TOKEN'],
  'Two cards': ['open', false, 0, 'paid', ''],
};

test('stored orders keep their states and sums, and each refund is listed once', async () => {
  expect(await summaries()).toEqual(MIGRATED);
  expect(await services.db.selectFrom('payments').selectAll().execute()).toEqual(
    expect.arrayContaining(rowsOf('payments').map((row) => expect.objectContaining(row))),
  );
  expect(await staff(encodeURI('/orders?q=d’avila'))).toMatchObject([{ paidAt: expect.any(String) }]);
});

test('the provider’s next word mends what version 1 got wrong, and moves nothing else', async () => {
  provider.chargeBack(
    atProvider.find(({ status }) => status === 'charged_back'),
    'reimbursed',
  );
  provider.isDown = false;
  await services.db.updateTable('order_parts').set({ check_at: '2000-01-01' }).execute();
  await services.jobs.run('reconcile-payments');
  expect(await summaries()).toEqual({
    ...MIGRATED,
    'Charged back': ['paid', true, 5000, 'paid', '5000 ADMIN_TOKEN'],
    'Two cards': ['paid', true, 0, 'paid', ''],
  });
  expect(await staff('/orders?flagged=true')).toEqual([]);
  expect((await staff('/outbox')).map(({ mailKind }) => mailKind)).toEqual(['access', 'access']);
});

test('a stored offer is credited to the campaigns that its buyer had come by', async () => {
  const { first, last } = (await detail(firstOrder.id)).credit;
  expect([first.campaign, last.campaign]).toEqual(['first', 'last']);
});
