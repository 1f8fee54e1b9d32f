/** The steps that move an order's money or close it. Each previews its outcome with the rules that the server books by. */
import type { ReactNode } from 'react';
import type { OrderDetail, Payment } from '#src/contracts/billing-admin.ts';
import { planRefund, settleable, stateOf } from '#src/domain/books.ts';
import { parseMoney } from '#src/domain/money.ts';
import { officeBillingMessages } from '#src/i18n/messages/office-billing.ts';
import { orderStepMessages } from '#src/i18n/messages/office-order-steps.ts';
import { money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import type { Consequence } from '../../parts/Consequences.tsx';
import type { FieldSpec } from '../../parts/fields.tsx';
import { amount, tick, wholeNumber } from '../../parts/rules.ts';
import { $preferences, texts } from '../../state.ts';

type Typed = Partial<Record<string, string>>;

function coursesOf({ courses }: OrderDetail): string {
  return new Intl.ListFormat($preferences.get().locale).format(courses);
}

function dueOf(parts: { due: number }[]): number {
  return parts.reduce((sum, { due }) => sum + due, 0);
}

export function partName({ kind }: OrderDetail, number: number): string {
  return texts(officeBillingMessages)[kind === 'loan' ? 'instalment' : 'part'](number);
}

/** A payment made in the wrong currency is flagged, and must not pass for the order's. */
export function paymentMoney({ currency }: OrderDetail, payment: Payment, value: number): string {
  return payment.currency === currency ? money(value, currency) : `${value} (${payment.currency})`;
}

export function RefundStep({ order, payment }: { order: OrderDetail; payment: Payment }): ReactNode {
  const [t, steps] = [texts(officeBillingMessages), texts(orderStepMessages)];
  const { id, providerId, provider } = payment;
  const left = payment.amount - payment.refunded;

  function consequences(typed: Typed): Consequence[] {
    const asked = typed.amount?.trim() ? parseMoney(typed.amount, order.currency) : left;
    if (!asked || asked > left) return [];
    const { after } = planRefund(order, {
      providerId,
      amount: asked,
      withdrawAccess: Boolean(typed.withdrawAccess),
    });
    return [
      steps.goesBack(paymentMoney(order, payment, asked)),
      provider === 'manual' && steps.returnItYourself,
      after.held > 0 && steps.schoolKeeps(money(after.held, order.currency)),
      after.status === 'open' && steps.staysOpen(money(dueOf(after.parts), order.currency)),
      after.status === 'refunded' && order.status !== 'refunded' && steps.closes,
      order.hasAccess && (after.hasAccess ? steps.keepsAccess : steps.losesAccess(coursesOf(order))),
    ];
  }

  const fields: FieldSpec[] = [{ name: 'amount', label: t.optional(t.amount), ...amount, isHalf: false }];
  if (order.status === 'paid' || order.status === 'open')
    fields.push({ name: 'withdrawAccess', label: steps.withdrawAccess, ...tick });
  return (
    <Action
      label={t.giveBack}
      about={t.aboutRefund(paymentMoney(order, payment, left))}
      call={`POST /payments/${id}/refunds`}
      fields={fields}
      consequences={consequences}
    />
  );
}

export function SettleStep({ order }: { order: OrderDetail }): ReactNode {
  const [t, steps] = [texts(officeBillingMessages), texts(orderStepMessages)];
  const owing = settleable(order);
  // An erased buyer cannot be given a course.
  if (!owing || !order.email) return null;

  const consequences = (typed: Typed): Consequence[] => {
    const due = dueOf(owing.filter(({ number }) => !typed.part || typed.part === String(number)));
    const rest = dueOf(owing) - due;
    return [
      order.status !== 'open' && steps.reopens,
      due > 0 && steps[typed.waive ? 'isWaived' : 'countsAsRevenue'](money(due, order.currency)),
      rest > 0 && steps.staysOpen(money(rest, order.currency)),
      !order.hasAccess && (!rest || order.earlyAccess) && steps.gainsAccess(coursesOf(order)),
    ];
  };

  const fields: FieldSpec[] = [{ name: 'reason', label: steps.reason, type: 'textarea' }];
  if (owing.length) fields.push({ name: 'waive', label: steps.waive, ...tick });
  if (owing.length > 1) {
    const parts = owing.map(
      ({ number, due }) =>
        [String(number), `${partName(order, number)} · ${money(due, order.currency)}`] as const,
    );
    fields.unshift({
      name: 'part',
      label: steps.whichPart,
      ...wholeNumber,
      isHalf: false,
      options: [...parts, ['', steps.allThatIsDue]],
    });
  }
  return (
    <Action
      label={t.settle}
      about={steps.aboutSettle}
      call={`POST /orders/${order.id}/settle`}
      fields={fields}
      consequences={consequences}
    />
  );
}

export function CancelStep({ order }: { order: OrderDetail }): ReactNode {
  const steps = texts(orderStepMessages);
  const { id, status, refunded, hasAccess, currency, payments } = order;
  if (!['requested', 'review', 'open'].includes(status) && !(status === 'paid' && refunded)) return null;

  const { held } = stateOf(order);
  return (
    <Action
      label={texts(officeBillingMessages).cancelOrder}
      call={`POST /orders/${id}/cancel`}
      consequences={[
        steps.closes,
        hasAccess && steps.losesAccess(coursesOf(order)),
        held > 0 && steps.notRefunded(money(held, currency)),
        payments.some((payment) => payment.status === 'pending') && steps.slipMayCome,
      ]}
    />
  );
}
