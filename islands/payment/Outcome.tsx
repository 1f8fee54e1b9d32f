import goodIcon from 'lucide-static/icons/check.svg?url';
import waitingIcon from 'lucide-static/icons/clock.svg?url';
import linkIcon from 'lucide-static/icons/credit-card.svg?url';
import badIcon from 'lucide-static/icons/triangle-alert.svg?url';
import type { ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { OrderView } from '#src/contracts/orders.ts';
import { paymentMessages } from '#src/i18n/messages/payment.ts';
import { Lines, money, Sums } from './Receipt.tsx';
import type { OrderSite } from './screens.ts';

const t = paymentMessages(settings.locale);

const BUSY = { icon: undefined, tint: 'bg-sand' };
const GOOD = { icon: goodIcon, tint: 'bg-leaf-soft' };
const WAITING = { icon: waitingIcon, tint: 'bg-sun-soft' };
const BAD = { icon: badIcon, tint: 'bg-error-soft' };

const LOOKS = {
  ...{ loading: BUSY, confirming: BUSY, generating: BUSY },
  ...{ paid: GOOD, partPaid: GOOD, ready: { ...GOOD, icon: linkIcon } },
  ...{ pending: WAITING, review: WAITING, expired: WAITING, refunded: WAITING, chargedBack: WAITING },
  ...{ left: { ...WAITING, icon: linkIcon }, offSale: WAITING },
  ...{ missing: BAD, unreachable: BAD, failed: BAD, providerDown: BAD, cancelled: BAD, rejected: BAD },
};

export type OutcomeName = keyof typeof LOOKS;

export function OrderCard({ order }: { order: OrderView }): ReactNode {
  return (
    <section className="order-card">
      <h2 className="text-subheading">{t.order(order.number)}</h2>
      <Lines lines={order.lines} />
      <Sums {...order} />
      {order.refunded ? (
        <p className="mt-3 flex justify-between gap-3 rounded-xl bg-sun-soft p-3 font-semibold">
          <span>{t.refundedSum}</span>
          <span>{money(order.refunded)}</span>
        </p>
      ) : null}
    </section>
  );
}

interface Props {
  name: OutcomeName;
  site: OrderSite;
  order?: OrderView | undefined;
  /** What to do next. */
  children?: ReactNode;
}

/** A page that has one thing to say about an order. */
export function Outcome({ name, site, order, children }: Props): ReactNode {
  const { icon, tint } = LOOKS[name];
  return (
    <div className="outcome">
      <p className={tint}>
        {icon ? <img src={icon} width={36} height={36} alt="" /> : <span className="spinner" />}
      </p>
      <div role="status" className="mb-2 grid gap-3">
        <h1 className="text-heading">{t[`${name}Title`]}</h1>
        <p className="text-lead text-muted">
          {name === 'paid' && order?.refunded ? t.partRefundedText : t[`${name}Text`]}
        </p>
      </div>
      {children}
      {order && <OrderCard order={order} />}
      {icon && site.contacts.length > 0 && (
        <p className="mt-2 flex flex-wrap items-center justify-center gap-x-5">
          <b className="w-full">{t.support}</b>
          {site.contacts.map(({ label, href }) => (
            <a key={href} href={href} className="link py-2">
              {label}
            </a>
          ))}
        </p>
      )}
    </div>
  );
}
