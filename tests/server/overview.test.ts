import { expect, test } from 'vitest';
import { newLead, postLead } from '../support/leads.ts';
import { LETTERING, openShop } from '../support/shop.ts';

const shop = await openShop();
const { school } = shop;
const PRICE = 106_800;

const listed = async (path) => (await school.admin('br', path)).json();
const sumOf = (rows, figure) => rows.reduce((total, row) => total + row[figure], 0);

/** The one lead of an export, by its headings. */
function rowOf(csv, delimiter) {
  const cell = new RegExp(`(?:"((?:[^"]|"")*)"|([^"]*?))(?:${delimiter}|\\r\\n)`, 'gy');
  const cells = [...csv.slice(1).matchAll(cell)].map(
    ([, quoted, plain]) => plain ?? quoted.replaceAll('""', '"'),
  );
  const headings = cells.splice(0, cells.length / 2);
  return Object.fromEntries(headings.map((heading, place) => [heading, cells[place]]));
}

async function paidOrder(refund) {
  const { id } = await shop.placed({ utm_campaign: 'natal' });
  await shop.pay((await shop.detail(id)).parts[0].payUrl);
  const { number, payments } = await shop.detail(id);
  if (refund) await shop.staff(`/payments/${payments[0].id}/refunds`, { amount: refund });
  return number;
}

test('paid orders leave out the refunded, and each figure is the sum of its list', async () => {
  const [kept, partly, refunded] = [await paidOrder(), await paidOrder(10_000), await paidOrder(PRICE)];
  await postLead(school, newLead(), { country: 'br' });

  const { total } = await shop.staff('/report?campaign=natal');
  expect(total).toMatchObject({ orders: 2, revenue: 2 * PRICE - 10_000 });
  const numbers = ({ data }) => data.map(({ number }) => number);
  expect(numbers(await listed('/report/orders?campaign=natal'))).toEqual([partly, kept]);
  const payments = await listed('/report/revenue?campaign=natal');
  expect([numbers(payments), sumOf(payments.data, 'revenue')]).toEqual([
    [refunded, partly, kept],
    total.revenue,
  ]);

  for (const { campaign, leads, orders } of (await shop.staff('/report')).campaigns) {
    const countOf = async (path) => (await listed(`${path}?campaign=${campaign || 'not_set'}`)).meta.total;
    expect([await countOf('/leads'), await countOf('/report/orders')]).toEqual([leads, orders]);
  }

  const [entry] = await shop.staff(`/audit?search=${partly.toLowerCase()}`);
  expect(entry).toMatchObject({ details: { order: partly, money: { amount: 10_000, currency: 'BRL' } } });
});

test('campaigns beyond the list are counted, so that the table adds up', async () => {
  for (const utm_campaign of ['a', 'b', 'c'])
    await postLead(school, newLead({ utm_campaign }), { country: 'br' });
  const all = await shop.staff('/report');
  const { total, campaigns, otherCampaigns } = await shop.staff('/report?campaigns=1');
  expect([all.otherCampaigns.count, otherCampaigns.count]).toEqual([0, all.campaigns.length - 1]);
  expect(sumOf([...campaigns, otherCampaigns], 'leads')).toBe(total.leads);
});

test("staff's spreadsheet has their words and clock, the course, sale and code, and the text as typed", async () => {
  const [sale] = (await shop.services.content.of('br')).sales;
  const comment = 'Olá; quero saber:\n- preço, +55 21 99999-0000\n- horário (noite), @ana';
  const fields = {
    name: "Inês D'Ávila",
    phone: '(21) 98765-0001',
    form: 'course',
    course_id: LETTERING,
    comment,
  };
  await postLead(school, newLead({ ...fields, sale: sale.slug, promo_code: 'NATAL10' }), { country: 'br' });
  const [{ id }] = await shop.staff('/leads?search=d%E2%80%99avila');
  await shop.services.db
    .updateTable('leads')
    .set({ created_at: '2030-03-10T02:59:00.000Z' })
    .where('id', '=', id)
    .execute();

  const { text } = await school.admin('br', '/leads.csv?language=pt-br&search=davila');
  expect(rowOf(text, ';')).toMatchObject({
    ...{ Data: '09/03/2030 23:59', Nome: "Inês D'Ávila", Telefone: '(+55) 21 98765-0001', Mensagem: comment },
    ...{
      Formulário: 'Página do curso',
      Curso: 'Lettering',
      Promoção: sale.name,
      Cupom: 'NATAL10',
      Campanha: '',
    },
  });
  expect(text).not.toMatch(/not_set|utm_/);
});

test.each([
  ['=1+1', "'=1+1"],
  ['-2+3', "'-2+3"],
  ['x;=HYPERLINK(A1)', "x;'=HYPERLINK(A1)"],
  ['x\n@SUM(A1)', "x\n'@SUM(A1)"],
  ['x, -cmd|y', "x, '-cmd|y"],
])('in it, the formula %j stays text', async (comment, cell) => {
  const lead = newLead({ comment });
  await postLead(school, lead, { country: 'br' });
  const { text } = await school.admin('br', `/leads.csv?language=es-mx&email=${lead.email}`);
  expect(rowOf(text, ',').Mensaje).toBe(cell);
});

test.each([
  ['/report?days=400', { days: 'O máximo é 366' }],
  ['/report?days=0', { days: 'O mínimo é 1' }],
  ['/leads?limit=1.5', { limit: 'Digite um número inteiro, sem decimais nem sinais' }],
  ['/leads?delivery=lost', { delivery: 'Use um destes valores: pending, dead' }],
])('%s is refused with its rule', async (path, fields) => {
  expect((await listed(path)).error.fields).toEqual(fields);
});
