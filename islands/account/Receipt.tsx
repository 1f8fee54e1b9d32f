import { useEffect, useRef, type ReactNode } from 'react';
import type { OwnOrder } from '#src/contracts/student-page.ts';
import { formatMoney } from '#src/domain/money.ts';
import { Facts, t } from './parts.tsx';

/** By its number, since an order's id is its key and the address goes into history and onto paper. */
export function receiptHash({ country, number }: OwnOrder): string {
  return `#receipt-${country}-${number}`;
}

export function partName({ kind, parts }: OwnOrder, number: number): string {
  if (parts.length === 1) return t.singlePayment;
  return (kind === 'loan' ? t.instalmentOf : t.partOf)(number, parts.length);
}

export function Receipt({ order }: { order: OwnOrder }): ReactNode {
  const { seller, lines, discount, total, payments, refunded = 0 } = order;
  const heading = useRef<HTMLHeadingElement>(null);
  const hash = receiptHash(order);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
    // Once the list is back, on the link that led here.
    return () => document.querySelector<HTMLElement>(`[href="${hash}"]`)?.focus();
  }, [hash]);

  const row = (label: string, amount: number, key = label, isSum = false): ReactNode => (
    <div key={key} data-sum={isSum || undefined}>
      <dt>{label}</dt>
      <dd>{formatMoney(amount, order.currency)}</dd>
    </div>
  );
  const left = order.parts.reduce((sum, { payUrl, due = 0 }) => sum + (payUrl ? due : 0), 0);

  return (
    <div className="account-narrow">
      <article className="account-card receipt">
        <div>
          <h1 ref={heading} tabIndex={-1} className="text-heading">
            {t.receipt}
          </h1>
          <Facts country={order.country} of={[t.order(order.number), order.date, order.currency]} />
        </div>
        <div className="grid gap-4 sm:grid-cols-2">
          <div>
            <h2 className="text-sm text-muted">{t.seller}</h2>
            <p translate="no" className="whitespace-pre-line">
              <b className="block">{seller.name}</b>
              {[seller.legalEntity, seller.address].filter(Boolean).join('\n')}
            </p>
          </div>
          <div>
            <h2 className="text-sm text-muted">{t.buyer}</h2>
            <p translate="no">
              <b className="block">{order.buyer.name}</b>
              {order.buyer.email}
            </p>
          </div>
        </div>
        <dl>
          {lines.map((line) => row(line.name, discount > 0 ? line.listPrice : line.total, String(line.id)))}
          {discount > 0 && row(t.discount, -discount)}
          {row(t.total, total, t.total, true)}
        </dl>
        <div>
          <h2 className="text-sm text-muted">{t.payments}</h2>
          <dl>
            {payments.map(({ id, part, date, amount }) =>
              row(`${date} · ${partName(order, part)}`, amount, id),
            )}
            {refunded > 0 && row(t.refunded, -refunded)}
            {order.chargedBack > 0 && row(t.chargedBack, -order.chargedBack)}
            {row(t.totalPaid, order.held, t.totalPaid, true)}
            {left > 0 && row(t.leftToPay, left)}
          </dl>
        </div>
        <p className="text-sm text-muted">{t.notInvoice}</p>
      </article>
      <div className="receipt-actions grid gap-3 sm:grid-cols-2">
        <button type="button" className="button" onClick={() => print()}>
          {t.print}
        </button>
        <a href="#orders" className="button-quiet">
          {t.back}
        </a>
      </div>
    </div>
  );
}
