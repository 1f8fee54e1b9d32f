import type { ReactNode } from 'react';
import type { HistoryEvent, OrderDetail, Payment } from '#src/contracts/billing-admin.ts';
import type { Currency } from '#src/domain/money.ts';
import type { PaymentStatus } from '#src/domain/payments.ts';
import { officeBillingMessages } from '#src/i18n/messages/office-billing.ts';
import { orderWords, paymentWords } from '#src/i18n/messages/office-order-words.ts';
import { moment, money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Facts } from '../../parts/display.tsx';
import { amount } from '../../parts/rules.ts';
import { texts } from '../../state.ts';

function isAboutPayment(event: HistoryEvent): event is `payment.${PaymentStatus}` {
  return event.startsWith('payment.');
}

function nameOf(event: HistoryEvent): string {
  if (!isAboutPayment(event)) return texts(orderWords)[event];
  return `${texts(officeBillingMessages).payment}: ${texts(paymentWords)[event.split('.')[1] as PaymentStatus]}`;
}

function PaymentCard({
  payment,
  label,
  currency,
}: {
  payment: Payment;
  label: string;
  currency: Currency;
}): ReactNode {
  const t = texts(officeBillingMessages);
  const { id, status, refunded } = payment;
  // A payment made in the wrong currency is flagged, and must not pass for the order's.
  const shown = (value: number): string =>
    payment.currency === currency ? money(value, currency) : `${value} (${payment.currency})`;
  return (
    <div className="box sm:p-4">
      <Facts
        of={[
          [
            label,
            <Badge tone={status === 'approved' ? 'good' : 'plain'}>{texts(paymentWords)[status]}</Badge>,
          ],
          [t.amount, shown(payment.amount)],
          [t.givenBack, refunded ? shown(refunded) : ''],
          [payment.provider, payment.providerId],
        ]}
      />
      {status === 'approved' && (
        <Action
          label={t.giveBack}
          about={t.aboutRefund(shown(payment.amount - refunded))}
          call={`POST /payments/${id}/refunds`}
          fields={[{ name: 'amount', label: t.optional(t.amount), ...amount, isHalf: false }]}
        />
      )}
    </div>
  );
}

/** What is owed, what was paid, and all that has happened to the order. */
export function Ledger({ kind, parts, payments, history, currency }: OrderDetail): ReactNode {
  const t = texts(officeBillingMessages);
  const joined = (...pieces: (string | undefined)[]): string => pieces.filter(Boolean).join(' · ');
  const partName = kind === 'loan' ? t.instalment : t.part;
  // A loan's instalments get their dates, and are owed, once it is approved.
  const owed = parts.filter(({ dueDate }) => kind !== 'loan' || dueDate);
  return (
    <>
      {owed.length > 0 && (
        <>
          <h3>{t.payments}</h3>
          <Facts
            of={owed.map((part) => [
              joined(partName(part.number), part.dueDate),
              joined(money(part.amount, currency), texts(paymentWords)[part.status]),
            ])}
          />
        </>
      )}
      {payments.map((payment) => (
        <PaymentCard key={payment.id} payment={payment} label={partName(payment.part)} currency={currency} />
      ))}
      <h3>{t.history}</h3>
      <Facts
        of={history.map((entry) => [
          moment(entry.at),
          joined(nameOf(entry.event), entry.amount ? money(entry.amount, currency) : '', entry.note),
        ])}
      />
    </>
  );
}
