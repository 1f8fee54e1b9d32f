/** The steps that move an order's money or close it. Each previews its outcome with the rules that the server books by. */
import type { ReactNode } from 'react';
import { orderCalls, type OrderDetail, type Payment } from '#src/contracts/billing-admin.ts';
import { planRefund, settleable, stateOf } from '#src/domain/books.ts';
import { parseMoney } from '#src/domain/money.ts';
import { inWords, money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { amount, tick, wholeNumber, type Typed } from '../../parts/fields.tsx';
import type { Consequence } from '../../parts/Form.tsx';
import { billing as t, steps } from '../../words.ts';

function dueOf(parts: { due: number }[]): number {
  return parts.reduce((sum, { due }) => sum + due, 0);
}

export function partName({ kind }: OrderDetail, number: number): string {
  return t[kind === 'loan' ? 'instalment' : 'part'](number);
}

/** A payment made in the wrong currency is flagged, and must not pass for the order's. */
export function paymentMoney({ currency }: OrderDetail, payment: Payment, value: number): string {
  return payment.currency === currency ? money(value, currency) : `${value} (${payment.currency})`;
}

export function RefundStep({ order, payment }: { order: OrderDetail; payment: Payment }): ReactNode {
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
      order.hasAccess && (after.hasAccess ? steps.keepsAccess : steps.losesAccess(inWords(order.courses))),
    ];
  }

  const canWithdraw = order.status === 'paid' || order.status === 'open';
  return (
    <Action
      label={t.giveBack}
      about={t.aboutRefund(paymentMoney(order, payment, left))}
      call={orderCalls.refund}
      params={{ id }}
      fields={{
        amount: { label: t.optional(t.amount), ...amount, isHalf: false },
        withdrawAccess: canWithdraw && { label: steps.withdrawAccess, ...tick },
      }}
      consequences={consequences}
    />
  );
}

export function SettleStep({ order }: { order: OrderDetail }): ReactNode {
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
      !order.hasAccess && (!rest || order.earlyAccess) && steps.gainsAccess(inWords(order.courses)),
    ];
  };

  const parts = owing.map(
    ({ number, due }) =>
      [String(number), `${partName(order, number)} · ${money(due, order.currency)}`] as const,
  );
  const part = { label: steps.whichPart, ...wholeNumber, isHalf: false };
  return (
    <Action
      label={t.settle}
      about={steps.aboutSettle}
      call={orderCalls.settle}
      params={{ id: order.id }}
      fields={{
        part: owing.length > 1 && { ...part, options: [...parts, ['', steps.allThatIsDue]] },
        reason: { label: steps.reason, type: 'textarea' },
        waive: owing.length > 0 && { label: steps.waive, ...tick },
      }}
      consequences={consequences}
    />
  );
}

export function CancelStep({ order }: { order: OrderDetail }): ReactNode {
  const { id, status, refunded, hasAccess, currency, payments } = order;
  if (!['requested', 'review', 'open'].includes(status) && !(status === 'paid' && refunded)) return null;

  const { held } = stateOf(order);
  return (
    <Action
      label={t.cancelOrder}
      call={orderCalls.cancel}
      params={{ id }}
      consequences={[
        steps.closes,
        hasAccess && steps.losesAccess(inWords(order.courses)),
        held > 0 && steps.notRefunded(money(held, currency)),
        payments.some((payment) => payment.status === 'pending') && steps.slipMayCome,
      ]}
    />
  );
}
