import paidIcon from 'lucide-static/icons/check.svg?url';
import type { ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { OrderPart, OrderView } from '#src/contracts/orders.ts';
import { paymentMessages } from '#src/i18n/messages/payment.ts';
import { money } from './Receipt.tsx';
import { OrderCard } from './Outcome.tsx';

const t = paymentMessages(settings.locale);

function dueOf({ due, amount, status }: OrderPart): number {
  return due ?? (status === 'paid' ? 0 : amount);
}

function Part({ part, name, isNext }: { part: OrderPart; name: string; isNext: boolean }): ReactNode {
  const { number, amount, status, dueDate, payUrl } = part;
  const due = dueDate && payUrl ? ` · ${t.due(dueDate)}` : '';
  const isShort = payUrl && dueOf(part) < amount;
  return (
    <li data-status={status}>
      <span aria-hidden="true">
        {status === 'paid' ? <img src={paidIcon} width={20} height={20} alt="" /> : number}
      </span>
      <p className="min-w-0 flex-1">
        <span className="block text-sm text-muted">{name + due}</span>
        <b className="block text-lg">{money(amount)}</b>
        <span className={`text-sm font-semibold ${status === 'declined' ? 'text-error-strong' : ''}`}>
          {isShort ? t.left(money(dueOf(part))) : t[status]}
        </span>
      </p>
      {payUrl && (
        <a href={payUrl} className={isNext ? 'button' : 'button-quiet'} aria-label={`${t.pay}: ${name}`}>
          {t.pay}
        </a>
      )}
    </li>
  );
}

export function Heading({ title, text }: { title: string; text: string }): ReactNode {
  return (
    <>
      <h1 className="text-title">{title}</h1>
      <p className="mt-3 text-lead text-muted">{text}</p>
    </>
  );
}

/** All that an offer's shell can say before it has the order. */
export function OfferLoading(): ReactNode {
  return (
    <>
      <Heading title={t.offer} text={t.offerIntro} />
      <p role="status" className="order-card mt-8 flex items-center gap-3 text-muted">
        <span className="spinner" />
        {t.loadingTitle}
      </p>
    </>
  );
}

interface Props {
  order: OrderView;
  query: URLSearchParams;
  studyPath: string;
  layout?: 'steps' | undefined;
}

/** An offer's parts, or an approved loan's instalments. */
export function PartsPage({ order, query, studyPath, layout }: Props): ReactNode {
  const kind = order.kind === 'loan' ? 'loan' : 'offer';
  const unpaid = order.parts.filter(dueOf);
  const paidCount = order.parts.filter(({ status }) => status === 'paid').length;
  const payable = unpaid.filter(({ status }) => status !== 'pending');
  const isCancelled =
    query.get('payment') === 'cancelled' &&
    payable.some(({ number }) => String(number) === query.get('part'));
  const hasLeft = query.get('payment_id') === 'null';
  const notice =
    isCancelled &&
    (query.get('reason') === 'provider' ? t.providerDownTitle : hasLeft ? t.leftText : t.paymentCancelled);

  return (
    <>
      {unpaid.length ? (
        <Heading title={t[kind]} text={t[`${kind}Intro`]} />
      ) : (
        <>
          <Heading title={t.paidTitle} text={order.refunded ? t.partRefundedText : t.paidText} />
          <a href={studyPath} className="button mt-6 max-sm:w-full">
            {t.study}
          </a>
        </>
      )}
      {notice && (
        <p role="alert" className={`message mt-5 ${hasLeft ? 'bg-sun-soft' : 'message-pink'}`}>
          {notice}
        </p>
      )}
      <div className="order-columns" data-layout={layout}>
        <section className="order-card">
          <div className="flex flex-wrap items-center justify-between gap-x-3">
            <h2 className="text-subheading">{t.progress(paidCount, order.parts.length)}</h2>
            {unpaid.length > 0 && (
              <p className="text-muted">
                {t.left(money(unpaid.reduce((sum, part) => sum + dueOf(part), 0)))}
              </p>
            )}
          </div>
          <p className="progress">
            {order.parts.map(({ number, status }) => (
              <i key={number} data-status={status} />
            ))}
          </p>
          <ol className="parts">
            {order.parts.map((part) => (
              <Part
                key={part.number}
                part={part}
                name={t[`${kind}Part`](part.number)}
                isNext={part === payable[0]}
              />
            ))}
          </ol>
        </section>
        <OrderCard order={order} />
      </div>
    </>
  );
}
