/** An order's refund requests. They change under the order's lock, and only the latest can be open. */
import { randomUUID } from 'node:crypto';
import { addHours } from 'date-fns/addHours';
import type { RefundRequest, RefundStanding } from '#src/contracts/refund-requests.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../../db/tables.ts';
import { billingRefusal } from '../refusals.ts';
import type { RefundRequestRow } from '../tables.ts';
import type { LockedOrder } from './locked-order.ts';
import { ledgerOf, type Ledger } from './read.ts';

/** The oldest first. */
export function requestsOf(db: Database, ...orderIds: string[]): Promise<RefundRequestRow[]> {
  return db
    .selectFrom('refund_requests')
    .selectAll()
    .where('order_id', 'in', orderIds)
    .orderBy('turn')
    .execute();
}

function isOpen({ status }: RefundRequestRow): boolean {
  return status === 'waiting' || status === 'approved';
}

export function presentRequest(row: RefundRequestRow): RefundRequest {
  const { status, reason, answer } = row;
  return { status, reason, answer, askedAt: row.created_at, decidedAt: row.decided_at };
}

/** The period runs from the payment that opened the courses, or from the latest while none has. */
function periodEnd({ payments }: CountrySettings, ledger: Ledger): Date | undefined {
  const { order, state } = ledger;
  if (!payments.refundDays || !state.held || !['paid', 'open'].includes(order.status)) return undefined;
  const paid = ledger.payments.flatMap(({ approved_at }) => approved_at ?? []).sort();
  const start = order.early_access ? paid[0] : (order.paid_at ?? paid.at(-1));
  return start ? addHours(start, payments.refundDays * 24) : undefined;
}

/** `country` is the order's. `requests` may hold those of other orders too. */
export function refundStandingOf(
  country: CountrySettings,
  ledger: Ledger,
  requests: RefundRequestRow[],
  now: Date,
): RefundStanding {
  const latest = requests.findLast(({ order_id }) => order_id === ledger.order.id);
  const end = latest && isOpen(latest) ? undefined : periodEnd(country, ledger);
  return {
    askUntil: end && now <= end ? end.toISOString() : null,
    request: latest ? presentRequest(latest) : null,
  };
}

export async function openRequest(
  { db, row, now }: LockedOrder,
  country: CountrySettings,
  reason: string,
  idempotencyKey: string | undefined,
): Promise<void> {
  const earlier = await requestsOf(db, row.id);
  if (earlier.some((each) => isOpen(each) || each.idempotency_key === idempotencyKey)) return;

  const end = periodEnd(country, await ledgerOf(db, row));
  if (!end) throw billingRefusal('conflict', (t) => t.nothingToAskBack);
  if (now > end) throw billingRefusal('conflict', (t) => t.periodOver(country.payments.refundDays));
  await db
    .insertInto('refund_requests')
    .values({
      ...{ id: randomUUID(), order_id: row.id, turn: earlier.length, status: 'waiting', reason, answer: '' },
      ...{ idempotency_key: idempotencyKey, created_at: now.toISOString() },
    })
    .execute();
}

/** Ends the open request once the school holds none of the money, however it went back. Gives it as it was. */
export async function followRequest({ db, row, now }: LockedOrder): Promise<RefundRequestRow | undefined> {
  const request = (await requestsOf(db, row.id)).find(isOpen);
  if (!request) return undefined;
  const { state, payments } = await ledgerOf(db, row);
  if (state.held) return request;

  const isChargedBack = payments.some(({ status }) => status === 'charged_back');
  await db
    .updateTable('refund_requests')
    .set({
      status: isChargedBack ? 'closed' : 'refunded',
      refusal: null,
      decided_at: request.decided_at ?? now.toISOString(),
    })
    .where('id', '=', request.id)
    .execute();
  return request;
}
