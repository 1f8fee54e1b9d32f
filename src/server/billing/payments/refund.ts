/** A refund is stored, then asked for, and done only when the provider's payment shows the money gone. */
import { hash, randomUUID } from 'node:crypto';
import { addMinutes } from 'date-fns/addMinutes';
import pMap from 'p-map';
import { planRefund } from '#src/domain/books.ts';
import { formatMoney } from '#src/domain/money.ts';
import { isUnderWay, type RefundRefusal } from '#src/domain/payments.ts';
import { countryOfOrder } from '#src/settings/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../../db/tables.ts';
import { Refusal } from '../../http/refusal.ts';
import type { Services } from '../../services.ts';
import { LockedOrder } from '../orders/locked-order.ts';
import { booksOf, ledgerOf } from '../orders/read.ts';
import { requestsOf } from '../orders/refund-requests.ts';
import { providerOf } from '../providers/choose.ts';
import { bookedCurrency, referenceOf } from '../providers/provider.ts';
import { billingRefusal, invalidField } from '../refusals.ts';
import type { PaymentRow, RefundRow } from '../tables.ts';
import { confirmPayment, recordPayment } from './confirm.ts';
import { FIRST_CHECK_MINUTES, nextCheck } from './reconcile.ts';

const BATCH_SIZE = 100;

interface Instruction {
  amount: number | undefined;
  withdrawAccess: boolean;
  idempotencyKey: string | undefined;
  actor: string;
  /** The student's request that it carries out. */
  requestId?: string;
}

function findRefund(db: Database, id: string): Promise<RefundRow> {
  return db.selectFrom('refunds').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

/**
 * The stored intent: a new one, or the one that this request repeats.
 * `seen` and `awaitedId` are the payment and its refund under way, as the request found them.
 */
async function intend(
  order: LockedOrder,
  seen: PaymentRow,
  request: Instruction,
  awaitedId?: string,
): Promise<RefundRow> {
  const { db, now, row } = order;
  const { withdrawAccess, actor } = request;
  const ledger = await ledgerOf(db, row);
  const payment = ledger.payments.find(({ id }) => id === seen.id) ?? seen;
  const earlier = ledger.refunds.filter((each) => each.payment_id === seen.id && each.status !== 'refused');
  const money = (value: number): string => formatMoney(value, bookedCurrency(seen.currency));

  const amount = request.amount ?? seen.amount - seen.refunded;
  // With no key of the caller's, a double tap is known by the state that it starts from.
  const key = hash(
    'sha256',
    `${seen.id} ${request.idempotencyKey ?? `${seen.amount - seen.refunded} ${amount}`}`,
  );
  const repeated = earlier.find(({ idempotency_key }) => idempotency_key === key);
  if (repeated && (request.amount ?? repeated.amount) !== repeated.amount) throw new Refusal('keyReused');
  if (repeated) return repeated;

  // Asking again for what is under way is a retry, whatever its key.
  const retried = earlier.find((each) => isUnderWay(each) || each.id === awaitedId);
  if (retried?.amount === amount && (retried.effect === 'endsOrder') === withdrawAccess) return retried;
  const underWay = earlier.find(isUnderWay);
  if (underWay) throw billingRefusal('conflict', (t) => t.refundUnderWay(money(underWay.amount)));

  const wish = (await requestsOf(db, row.id)).find(({ id }) => id === request.requestId);
  if (wish && wish.status !== 'approved') throw billingRefusal('conflict', (t) => t.notRefundable);
  if (payment.status !== 'approved') throw billingRefusal('conflict', (t) => t.notRefundable);
  const left = payment.amount - payment.refunded;
  if (amount > left) throw invalidField('amount', (t) => t.aboveRefundable(money(left)));
  const { effect } = planRefund(booksOf(ledger), { providerId: payment.provider_id, amount, withdrawAccess });
  return db
    .insertInto('refunds')
    .values({
      ...{ id: randomUUID(), order_id: row.id, payment_id: payment.id, amount, effect, actor },
      ...{
        status: 'asked',
        idempotency_key: key,
        check_at: now.toISOString(),
        created_at: now.toISOString(),
      },
    })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Takes a refund one step on. The provider's payment is read first, so money that has gone is never asked for again. */
async function pursue(
  services: Services,
  country: CountrySettings,
  payment: PaymentRow,
  id: string,
): Promise<RefundRefusal | undefined> {
  const { db } = services;
  const { provider_id, currency } = payment;
  if (payment.provider === 'manual') {
    // Staff give this money back themselves, as they took it.
    const refunded = payment.refunded + (await findRefund(db, id)).amount;
    await recordPayment(services, 'manual', country, {
      ...{ ...payment, refunded, id: provider_id, reference: referenceOf(payment.order_id, payment.part) },
      status: refunded === payment.amount ? 'refunded' : 'approved',
    });
    return undefined;
  }

  const provider = providerOf(services, country, payment.provider);
  const sync = (): Promise<void> => confirmPayment(services, provider, country, provider_id);
  await sync();
  const refund = await findRefund(db, id);
  if (refund.status === 'processing' && refund.provider_id)
    return (await provider.hasRefundFailed(provider_id, refund.provider_id)) ? 'declined' : undefined;
  if (refund.status !== 'asked') return undefined;

  try {
    const answer = await provider.refund(
      { id: provider_id, amount: payment.amount, currency },
      refund.amount,
      id,
    );
    if ('refusal' in answer) return answer.refusal;
    await db
      .updateTable('refunds')
      .set({ status: 'processing', provider_id: answer.id })
      .where((row) => row.and({ id, status: 'asked' }))
      .execute();
    return undefined;
  } finally {
    // Also when no answer came, since the money may have gone all the same.
    await sync().catch((err: unknown) => services.log.warn({ err }, 'refund not confirmed'));
  }
}

/** Moving `check_at` claims a refund, so only one call for it is in flight on any server. */
async function advance(
  services: Services,
  country: CountrySettings,
  { id, payment_id, check_at, created_at }: RefundRow,
): Promise<RefundRow> {
  const { db, now, log } = services;
  const underWay = db
    .updateTable('refunds')
    .where('id', '=', id)
    .where('status', 'in', ['asked', 'processing']);
  const { numUpdatedRows } = await underWay
    .set({ check_at: nextCheck(created_at, now()) })
    .where('check_at', '=', check_at)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) return findRefund(db, id);

  const payment = await db
    .selectFrom('payments')
    .selectAll()
    .where('id', '=', payment_id)
    .executeTakeFirstOrThrow();
  const refusal = await pursue(services, country, payment, id).catch((err: unknown) =>
    log.warn({ err }, 'refund has no answer yet'),
  );
  if (refusal) {
    // A student's request goes back to staff. First, or its schedule would ask the provider again.
    await db
      .updateTable('refund_requests')
      .set({ status: 'waiting', refusal, actor: null, decided_at: null })
      .where((request) => request.and({ order_id: payment.order_id, status: 'approved' }))
      .execute();
    await underWay.set({ status: 'refused', refusal, check_at: null }).execute();
  }
  return findRefund(db, id);
}

/** Gives the refund, which is done or still under way. One that the provider refuses is thrown, with its reason. */
export async function refund(
  services: Services,
  country: CountrySettings,
  payment: PaymentRow,
  request: Instruction,
): Promise<RefundRow> {
  const { db, now } = services;
  const awaited = await db
    .selectFrom('refunds')
    .select('id')
    .where('payment_id', '=', payment.id)
    .where('status', 'in', ['asked', 'processing'])
    .executeTakeFirst();
  if (payment.provider !== 'manual') {
    // An earlier try may have gone through, and a refund made at the provider must not pass for this one.
    await confirmPayment(
      services,
      providerOf(services, country, payment.provider),
      country,
      payment.provider_id,
    );
  }
  const intent = await db.transaction().execute(async (transaction) => {
    const order = await LockedOrder.find(transaction, { id: payment.order_id, country: country.code }, now());
    if (!order) throw new Refusal('notFound');
    return intend(order, payment, request, awaited?.id);
  });

  const isDue = intent.check_at !== null && intent.check_at <= now().toISOString();
  const outcome = isDue ? await advance(services, country, intent) : intent;
  const { refusal } = outcome;
  if (refusal) throw billingRefusal('conflict', (t) => t[refusal]);
  return outcome;
}

/** Finishes the refunds that had no answer, or were delayed. Staff were told to wait, so a refusal now is flagged. */
export async function followRefunds(services: Services): Promise<void> {
  const { db, now, workspace } = services;
  const due = await db
    .selectFrom('refunds')
    .innerJoin('orders', 'orders.id', 'refunds.order_id')
    .selectAll('refunds')
    .select('orders.country')
    .where('check_at', 'is not', null)
    // One made in the future was stamped by a fast clock, which has since been set back.
    .where((row) =>
      row('check_at', '<=', now().toISOString()).or(
        'refunds.created_at',
        '>',
        addMinutes(now(), FIRST_CHECK_MINUTES).toISOString(),
      ),
    )
    .orderBy('check_at')
    .limit(BATCH_SIZE)
    .execute();

  const follow = async ({ country, ...intent }: (typeof due)[number]): Promise<void> => {
    const { status } = await advance(services, countryOfOrder(workspace, country), intent);
    if (status !== 'refused') return;
    await db.transaction().execute(async (transaction) => {
      const order = await LockedOrder.find(transaction, { id: intent.order_id, country }, now());
      await order?.flag('refundFailed', intent.id);
    });
  };
  await pMap(due, follow, { concurrency: 4 });
}
