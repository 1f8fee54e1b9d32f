import type { ReactNode } from 'react';
import * as v from 'valibot';
import { settings } from '#src/browser/settings.ts';
import { paragraph } from '#src/contracts/fields.ts';
import type { OrderPart } from '#src/contracts/orders.ts';
import { askForRefund, MAX_REASON_LENGTH } from '#src/contracts/refund-requests.ts';
import type { OwnOrder } from '#src/contracts/student-page.ts';
import { briefMomentOf } from '#src/domain/event-times.ts';
import { formatMoney } from '#src/domain/money.ts';
import type { OrderStatus } from '#src/domain/payments.ts';
import { AccountForm } from '../auth/AccountForm.tsx';
import { TextArea } from '../ui/Field.tsx';
import { Empty, Facts, Fold, Section, t, useFocusOnChange } from './parts.tsx';
import { partName, receiptHash } from './Receipt.tsx';
import type { Act } from './use-account.ts';

const refundSchema = v.object({ reason: paragraph(MAX_REASON_LENGTH) });
const REFUND_STATES = {
  waiting: t.refundWaiting,
  approved: t.refundApproved,
  refunded: t.refundApproved,
  declined: t.refundDeclined,
  closed: t.refundClosed,
};

function titleOf({ lines }: OwnOrder): string {
  return lines.map(({ name }) => name).join(', ');
}

function PartToPay({
  order,
  part,
  isNext,
}: {
  order: OwnOrder;
  part: OrderPart;
  isNext: boolean;
}): ReactNode {
  const name = partName(order, part.number);
  const hasSlip = part.status === 'pending';
  const note = hasSlip ? t.slipWaiting : part.status === 'declined' && t.declined;
  const action = hasSlip ? t.openSlip : t.pay;
  const address = new URL(part.payUrl ?? '', location.href);
  if (hasSlip) address.searchParams.set('slip', '1');
  return (
    <li>
      <div>
        <h3>{`${formatMoney(part.due ?? part.amount, order.currency)} · ${name}`}</h3>
        <Facts country={order.country} of={[titleOf(order), part.dueDate && t.dueOn(part.dueDate)]} />
        {isNext && order.opensWithLastPart && <p className="text-sm text-muted">{t.opensWithLastPart}</p>}
        {note && <p className="mt-2 text-sm font-semibold">{note}</p>}
        {hasSlip && (
          <a href={part.payUrl} className="inline-block py-2 text-sm underline">
            {t.payAnotherWay}
          </a>
        )}
      </div>
      <a
        href={address.href}
        className={isNext ? 'button' : 'button-quiet'}
        aria-label={`${action}: ${name}, ${titleOf(order)}`}
      >
        {action}
      </a>
    </li>
  );
}

/** Of an order with many parts, the rest are on its own page. */
const PARTS_SHOWN = 2;

export function openPartsOf({ hasRemovedCourse, parts }: OwnOrder): OrderPart[] {
  return hasRemovedCourse ? [] : parts.filter(({ payUrl }) => payUrl);
}

export function ToPay({ orders }: { orders: OwnOrder[] }): ReactNode {
  const rows = orders.flatMap((order) => {
    const open = openPartsOf(order);
    const next = open.find(({ status }) => status !== 'pending');
    return open
      .filter((part, position) => position < PARTS_SHOWN || part === next)
      .map((part) => (
        <PartToPay key={`${order.id} ${part.number}`} {...{ order, part }} isNext={part === next} />
      ));
  });
  return (
    <Section id="to-pay" title={t.toPay}>
      <ul className="account-list">{rows}</ul>
    </Section>
  );
}

function Refund({ order, act }: { order: OwnOrder; act: Act }): ReactNode {
  const { askUntil, request } = order.refund;
  const state = useFocusOnChange<HTMLParagraphElement>(request?.askedAt);
  const clock = { language: settings.locale, timeZone: order.timeZone };
  return (
    <>
      {request && (
        <p ref={state} tabIndex={-1} role="status" className="message bg-sand whitespace-pre-line">
          {[REFUND_STATES[request.status], request.answer && t.refundAnswer(request.answer)]
            .filter(Boolean)
            .join('\n')}
        </p>
      )}
      {askUntil && (
        <Fold title={request ? t.askRefundAgain : t.askRefund}>
          <AccountForm
            action={t.sendRefund}
            schema={refundSchema}
            send={(_values, _key, body) => act(askForRefund, { params: { id: order.id }, body })}
          >
            {(errors) => (
              <>
                <p>{t.refundTerms(briefMomentOf(askUntil, clock))}</p>
                <TextArea
                  name="reason"
                  label={t.refundReason}
                  error={errors.reason}
                  maxLength={MAX_REASON_LENGTH}
                />
              </>
            )}
          </AccountForm>
        </Fold>
      )}
    </>
  );
}

function stateOfOrder({ status, parts }: OwnOrder): OrderStatus | 'partlyPaid' | 'chargedBack' {
  if (parts.some((part) => part.status === 'charged_back')) return 'chargedBack';
  return status === 'open' && parts.some((part) => part.status === 'paid') ? 'partlyPaid' : status;
}

function OrderRow({ order, act }: { order: OwnOrder; act: Act }): ReactNode {
  const state = stateOfOrder(order);
  const name = t.order(order.number);
  const [href, action] = order.payments.length ? [receiptHash(order), t.receipt] : [order.url, t.openOrder];
  const unpaid = openPartsOf(order).length;
  return (
    <li>
      <div>
        <p className="account-state" data-state={state}>
          {t[state]}
        </p>
        <h3>{titleOf(order)}</h3>
        <Facts country={order.country} of={[name, order.date, formatMoney(order.total, order.currency)]} />
        {href !== order.url && unpaid > PARTS_SHOWN && (
          <a href={order.url} className="link inline-block py-1 text-sm">
            {t.allParts(unpaid)}
          </a>
        )}
      </div>
      <a href={href} className="button-quiet" aria-label={`${action}: ${name}`}>
        {action}
      </a>
      <Refund order={order} act={act} />
    </li>
  );
}

export function Orders({
  orders,
  act,
  browsePath,
}: {
  orders: OwnOrder[];
  act: Act;
  browsePath: string;
}): ReactNode {
  return (
    <Section id="orders" title={t.orders}>
      {orders.length ? (
        <ul className="account-list">
          {orders.map((order) => (
            <OrderRow key={order.id} order={order} act={act} />
          ))}
        </ul>
      ) : (
        <Empty text={t.noOrders} href={browsePath} action={t.chooseCourse} />
      )}
    </Section>
  );
}
