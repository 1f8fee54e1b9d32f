/** The accountant's spreadsheets. They are read with the overview's queries, so their totals are its figures. */
import type { Context } from 'hono';
import type { BookSheet } from '#src/contracts/back-office.ts';
import { CHARGEBACK_EVENTS } from '#src/contracts/billing-admin.ts';
import type { Locale } from '#src/domain/countries.ts';
import { dayBounds } from '#src/domain/days.ts';
import { decimalAmount } from '#src/domain/money.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeBillingMessages } from '#src/i18n/messages/office-billing.ts';
import { bookMessages } from '#src/i18n/messages/office-books.ts';
import { orderStepMessages } from '#src/i18n/messages/office-order-steps.ts';
import { orderWords, paymentWords } from '#src/i18n/messages/office-order-words.ts';
import { overviewMessages } from '#src/i18n/messages/office-overview.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { courseNamesOf } from '../billing/orders/read.ts';
import type { OrderRow, PaymentRow } from '../billing/tables.ts';
import type { Database } from '../db/tables.ts';
import { delimiterFor, sendCsv, sheetClock, type Sheet } from '../http/csv.ts';
import { eachDay, type Days, type Period } from './period.ts';
import { paidOrders, receivedPayments, type ReceivedPayment } from './tallies.ts';

type Sale = Pick<OrderRow, 'number' | 'name' | 'email' | 'lines' | 'currency'>;
type Payment = Sale & Pick<PaymentRow, 'provider' | 'provider_id' | 'part'>;
type Columns<Row> = Sheet<Row>['columns'];

interface Request extends Days {
  sheet: BookSheet;
  language: Locale;
  delimiter?: Sheet<unknown>['delimiter'] | undefined;
}

interface Movement extends Payment {
  at: string;
  event: 'refund' | 'chargedBack' | 'chargebackWon';
  amount: number;
}

/** The money that went back, or came back from a won chargeback, before the period's end. The oldest first. */
async function movementsUntil(db: Database, { code }: CountrySettings, end: string): Promise<Movement[]> {
  const entries = await db
    .selectFrom('order_history as entry')
    .innerJoin('orders', 'orders.id', 'entry.order_id')
    .innerJoin('payments', (join) =>
      join.onRef('payments.order_id', '=', 'entry.order_id').onRef('provider_id', '=', 'entry.note'),
    )
    .select(['event', 'entry.amount', 'entry.created_at as at', 'payments.id', 'payments.part'])
    .select(['provider', 'provider_id', 'number', 'name', 'email', 'lines', 'orders.currency'])
    .where('event', 'in', ['refund', ...Object.values(CHARGEBACK_EVENTS)])
    .where('entry.created_at', '<', end)
    .where('country', '=', code)
    .whereRef('payments.currency', '=', 'orders.currency')
    .orderBy('entry.created_at')
    .orderBy('position')
    .execute();

  // A chargeback takes the money once, whether it is first heard of as open or as lost.
  const taken = new Set<string>();
  return entries.flatMap(({ id, event, amount, ...entry }): Movement[] => {
    const moved = (as: Movement['event']): Movement[] => [{ ...entry, event: as, amount: amount ?? 0 }];
    if (event === 'refund') return moved('refund');
    if (event === 'chargebackWon') return taken.delete(id) ? moved('chargebackWon') : [];
    if (taken.has(id)) return [];
    taken.add(id);
    return moved('chargedBack');
  });
}

export function sendBooks(
  context: Context,
  db: Database,
  country: CountrySettings,
  request: Request,
): Response {
  const { sheet, from, to, language, delimiter = delimiterFor(language) } = request;
  const [common, billing, t] = [
    officeMessages(language),
    officeBillingMessages(language),
    bookMessages(language),
  ];
  const [terms, steps] = [orderWords(language), orderStepMessages(language)];
  const clock = sheetClock(country.timeZone);

  function send<Row>(columns: Columns<Row>, batches: AsyncIterable<Row[]>): Response {
    return sendCsv(context, `${sheet}-${from}-${to}.csv`, { columns, delimiter, isForPeople: true }, batches);
  }
  async function* daily<Row>(find: (day: Period) => Promise<Row[]>): AsyncGenerator<Row[]> {
    for (const day of eachDay(request)) yield await find(dayBounds(day, country.timeZone));
  }
  /** Empty for an amount that is not known. */
  function money<Row extends Sale>(heading: string, of: (row: Row) => number | null): Columns<Row>[number] {
    return [
      heading,
      (row) => {
        const amount = of(row);
        return amount === null ? null : Number(decimalAmount(amount, row.currency));
      },
    ];
  }

  const sale: Columns<Sale> = [
    [billing.order, ({ number }) => number],
    [billing.buyer, ({ name }) => name || billing.erased],
    [common.email, ({ email }) => email],
    [billing.courses, (row) => courseNamesOf(row).join(', ')],
    [t.currency, ({ currency }) => currency],
  ];
  const payment: Columns<Payment> = [
    ...sale,
    [t.part, ({ part }) => part],
    [steps.method, ({ provider }) => steps[provider]],
    [t.providerId, ({ provider, provider_id }) => (provider === 'mercadoPago' ? provider_id : '')],
  ];

  if (sheet === 'orders') {
    return send<OrderRow & { paid_at: string }>(
      [
        [common.date, ({ paid_at }) => clock(paid_at)],
        ...sale,
        [billing.kind, ({ kind }) => terms[kind]],
        [common.status, ({ status }) => terms[status]],
        [billing.code, ({ promo_code }) => promo_code],
        money(billing.total, ({ total }) => total),
      ],
      daily((day) => paidOrders(db, country.code, day)),
    );
  }

  if (sheet === 'refunds') {
    async function* movements(): AsyncGenerator<Movement[]> {
      const [{ start }, { end }] = [dayBounds(from, country.timeZone), dayBounds(to, country.timeZone)];
      yield (await movementsUntil(db, country, end)).filter(({ at }) => at >= start);
    }
    return send<Movement>(
      [
        [common.date, ({ at }) => clock(at)],
        ...payment,
        [billing.kind, ({ event }) => terms[event]],
        money(billing.amount, ({ event, amount }) => (event === 'chargebackWon' ? amount : -amount)),
      ],
      movements(),
    );
  }

  type Received = ReceivedPayment & { given: number };
  /** A payment's `refunded` takes in its chargeback, so its refunds are added up apart. */
  async function received(day: Period): Promise<Received[]> {
    const rows: Received[] = [];
    for (const row of await receivedPayments(db, country.code, day)) {
      const refunds =
        row.status === 'charged_back'
          ? await db
              .selectFrom('refunds')
              .select('amount')
              .where((refund) => refund.and({ order_id: row.order_id, payment_id: row.id, status: 'done' }))
              .execute()
          : [{ amount: row.refunded }];
      rows.push({ ...row, given: refunds.reduce((sum, { amount }) => sum + amount, 0) });
    }
    return rows;
  }
  const feeOf = ({ provider, fee }: Received): number | null => (provider === 'mercadoPago' ? fee : 0);
  return send<Received>(
    [
      [common.date, ({ approved_at }) => clock(approved_at)],
      ...payment,
      [common.status, ({ status }) => paymentWords(language)[status]],
      money(billing.amount, ({ amount }) => amount),
      money(billing.givenBack, ({ given }) => given),
      money(terms.chargedBack, ({ refunded, given }) => refunded - given),
      money(overviewMessages(language).revenue, ({ amount, refunded }) => amount - refunded),
      money(t.fee, feeOf),
      money(t.net, (row) => {
        const fee = feeOf(row);
        return fee === null ? null : row.amount - row.refunded - fee;
      }),
    ],
    daily(received),
  );
}
