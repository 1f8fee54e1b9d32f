import type { ReactNode } from 'react';
import {
  CHARGEBACK_EVENTS,
  type HistoryEntry,
  type HistoryEvent,
  type OrderDetail,
  type Payment,
} from '#src/contracts/billing-admin.ts';
import { isUnderWay, type PaymentStatus } from '#src/domain/payments.ts';
import { moment, money } from '../../format.ts';
import { Badge, Facts } from '../../parts/display.tsx';
import { billing as t, orderTerms, paymentTerms, requests, steps } from '../../words.ts';
import { partName, paymentMoney, RefundStep } from './order-steps.tsx';

function isAboutPayment(event: HistoryEvent): event is `payment.${PaymentStatus}` {
  return event.startsWith('payment.');
}

export function eventName(event: HistoryEvent): string {
  if (!isAboutPayment(event)) return orderTerms[event];
  return `${t.payment}: ${paymentTerms[event.split('.')[1] as PaymentStatus]}`;
}

export function joined(...pieces: (string | false | null | undefined)[]): string {
  return pieces.filter(Boolean).join(' · ');
}

/** A refund that is done is in the history. The card lists those that staff still wait for, or that failed. */
function PaymentCard({ order, payment }: { order: OrderDetail; payment: Payment }): ReactNode {
  const { status, refunded, provider, chargeback, refunds } = payment;
  const shown = (value: number): string => paymentMoney(order, payment, value);
  const last = refunds.at(-1);
  return (
    <div className="box sm:p-4">
      <Facts
        of={[
          [
            partName(order, payment.part),
            <Badge tone={status === 'approved' ? 'good' : 'plain'}>
              {chargeback ? eventName(CHARGEBACK_EVENTS[chargeback]) : paymentTerms[status]}
            </Badge>,
          ],
          [t.amount, shown(payment.amount)],
          [t.givenBack, status === 'approved' && refunded > 0 && shown(refunded)],
          [steps.method, joined(steps[provider], provider === 'mercadoPago' && payment.providerId)],
          [
            orderTerms.refund,
            last &&
              last.status !== 'done' &&
              joined(shown(last.amount), last.actor && steps.by(last.actor), steps[last.status]),
          ],
        ]}
      />
      {status === 'approved' && !refunds.some(isUnderWay) && <RefundStep order={order} payment={payment} />}
    </div>
  );
}

/** What is owed, what was paid, and all that has happened to the order. */
export function Ledger(order: OrderDetail): ReactNode {
  const { kind, parts, payments, history, refundRequests, currency } = order;
  // A loan's instalments get their dates, and are owed, once it is approved.
  const owed = parts.filter(({ dueDate, status }) => kind !== 'loan' || dueDate || status === 'paid');
  // A payment's id is on its card, and a refund's is of no use to staff.
  const isWritten = ({ event, note }: HistoryEntry): boolean =>
    event !== 'refundFailed' && !payments.some(({ providerId }) => providerId === note);
  return (
    <>
      {owed.length > 0 && (
        <>
          <h3>{t.payments}</h3>
          <Facts
            of={owed.map(({ number, dueDate, amount, status, due, waived }) => [
              joined(partName(order, number), dueDate),
              joined(
                money(amount, currency),
                paymentTerms[status],
                due > 0 && (due < amount || status === 'refunded') && steps.missing(money(due, currency)),
                waived > 0 && steps.waived(money(waived, currency)),
              ),
            ])}
          />
        </>
      )}
      {payments.map((payment) => (
        <PaymentCard key={payment.id} order={order} payment={payment} />
      ))}
      {refundRequests.length > 0 && (
        <>
          <h3>{requests.title}</h3>
          <Facts
            of={refundRequests.map(({ askedAt, status, reason, answer }) => [
              moment(askedAt),
              joined(reason && `“${reason}”`, requests[status], answer),
            ])}
          />
        </>
      )}
      <h3>{t.history}</h3>
      <Facts
        of={history.map((entry) => [
          moment(entry.at),
          joined(
            eventName(entry.event),
            entry.part !== null && parts.length > 1 && partName(order, entry.part),
            entry.amount ? money(entry.amount, currency) : '',
            entry.actor ? steps.by(entry.actor) : entry.event === 'refund' && steps.atProvider,
            isWritten(entry) && entry.note,
          ),
        ])}
      />
    </>
  );
}
