import { expect, test } from 'vitest';
import { dayOf } from '#src/domain/days.ts';
import { DAY, openShopWithMercadoPago } from '../support/shop.ts';

const { provider, offer, notify, school, services, clock, staff, detail } = await openShopWithMercadoPago();

const day = (ahead = 0) => dayOf(new Date(Date.now() + ahead * DAY), 'America/Sao_Paulo');
const download = (query) => school.admin('br', `/report/books.csv?${new URLSearchParams(query)}`);
async function sheetOf(sheet, from, to = from) {
  const { text } = await download({ sheet, from: day(from), to: day(to) });
  // No cell here has a semicolon, a quote or a line break of its own.
  const [headings, ...rows] = text
    .replaceAll('"', '')
    .trim()
    .split('\r\n')
    .map((row) => row.split(';'));
  return rows.map((cells) => Object.fromEntries(cells.map((cell, place) => [headings[place], cell])));
}
const cents = (rows, column) =>
  rows.reduce((sum, row) => sum + Math.round(Number(row[column].replace(',', '.')) * 100), 0);

/** R$ 300, of which Mercado Pago keeps R$ 15. */
async function paid(name, fields) {
  const { id, checkouts } = await offer(1, { name });
  const payment = provider.pay(checkouts[0], fields);
  await notify(payment);
  const refund = async (amount) =>
    staff(`/payments/${(await detail(id)).payments[0].id}/refunds`, { amount });
  const chargeBack = (outcome) => notify(provider.chargeBack(payment, outcome));
  return { id, payment, refund, chargeBack };
}

test('the sheets have each payment’s fee and net, date each refund, and add up to the overview', async () => {
  const kept = await paid('=Inteira');
  const [part, whole, lost, won] = [
    await paid('Parte'),
    await paid('Toda'),
    await paid('Perdida'),
    await paid('Ganha'),
  ];
  await paid('Pendente', { status: 'pending' });
  await paid('Outra moeda', { currency_id: 'USD' });
  await staff(`/orders/${(await offer(1, { name: 'Por fora' })).id}/settle`, { reason: 'Transferência' });
  await lost.refund(10_000);

  clock.ahead = 3 * DAY;
  await part.refund(10_050);
  await whole.refund();
  for (const outcome of ['in_process', 'settled']) await lost.chargeBack(outcome);
  for (const outcome of ['in_process', 'reimbursed']) await won.chargeBack(outcome);

  const payments = await sheetOf('payments', -1, 1);
  const columns = ['Comprador', 'Valor', 'Reembolsado', 'Chargeback', 'Receita', 'Tarifa', 'Líquido'];
  expect(payments.map((row) => columns.map((column) => row[column]))).toEqual([
    ["'=Inteira", '300', '0', '0', '300', '15', '285'],
    ['Parte', '300', '100,5', '0', '199,5', '9,97', '189,53'],
    ['Toda', '300', '300', '0', '0', '0', '0'],
    ['Perdida', '300', '100', '200', '0', '10', '-10'],
    ['Ganha', '300', '0', '0', '300', '15', '285'],
    ['Por fora', '300', '0', '0', '300', '0', '300'],
  ]);
  expect(payments[0]['Número no processador']).toBe(String(kept.payment.id));

  expect(
    (await sheetOf('refunds', 2, 4)).map(({ Comprador, Tipo, Valor }) => [Comprador, Tipo, Valor]),
  ).toEqual([
    ['Parte', 'Reembolso', '-100,5'],
    ['Toda', 'Reembolso', '-300'],
    ['Perdida', 'Chargeback', '-200'],
    ['Ganha', 'Chargeback', '-300'],
    ['Ganha', 'Chargeback ganho', '300'],
  ]);
  expect(await sheetOf('payments', 2, 4)).toEqual([]);

  const { total } = await staff('/report?days=7');
  const orders = await sheetOf('orders', -1, 1);
  expect([
    cents(payments, 'Receita'),
    orders.filter(({ Status }) => Status === 'Pago').length,
    orders.length,
  ]).toEqual([total.revenue, total.orders, 6]);
  expect(cents(payments, 'Valor') + cents(await sheetOf('refunds', -1, 4), 'Valor')).toBe(total.revenue);
});

test('a fee is empty until the provider has said it, and an older payment’s is fetched', async () => {
  clock.ahead = 20 * DAY;
  const { id, payment } = await paid('Antiga', { fee_details: undefined });
  const shown = async () =>
    (await sheetOf('payments', 19, 21)).map(({ Tarifa, Líquido }) => [Tarifa, Líquido]);
  // As the migration leaves it.
  await services.db
    .updateTable('payments')
    .set({ fee_check_at: '2020-01-01' })
    .where('order_id', '=', id)
    .execute();
  provider.isDown = true;
  await services.jobs.run('older-fees');
  expect(await shown()).toEqual([['', '']]);

  provider.isDown = false;
  payment.fee_details = [{ type: 'mercadopago_fee', fee_payer: 'collector', amount: 14.97 }];
  clock.ahead += 2 * DAY;
  await services.jobs.run('older-fees');
  expect(await shown()).toEqual([['14,97', '285,03']]);
  const { text } = await download({ from: day(19), to: day(21), language: 'es-mx' });
  expect(text).toMatch(/Comisión,Neto\r\n.*,14\.97,285\.03\r\n$/);
});

test.each([
  [{ from: '2026-03-01' }, 'data inicial e a final'],
  [{ from: '2026-03-02', to: '2026-03-01' }, 'anterior à inicial'],
  [{ from: '2020-01-01', to: '2026-03-01' }, 'um ano'],
  [{ from: '2026-02-01', to: '2026-02-30' }, 'data que exista'],
])('the period %j is refused', async (query, words) => {
  expect((await download(query)).json().error.fields.to).toContain(words);
});
