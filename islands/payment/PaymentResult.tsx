import type { ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { OrderView } from '#src/contracts/orders.ts';
import { paymentMessages } from '#src/i18n/messages/payment.ts';
import { attemptIdOf } from './order-calls.ts';
import type { OrderSite } from './screens.ts';
import { money } from './Receipt.tsx';
import { Outcome } from './Outcome.tsx';
import { outcomeOf } from './outcome-of.ts';
import type { Visit } from './use-order.ts';

const t = paymentMessages(settings.locale);

/** After this many, some fifteen seconds, a visitor who never paid is offered the way back. */
const PATIENT_POLLS = 4;

interface Props extends Omit<Visit, 'order'> {
  order: OrderView;
  site: OrderSite;
  /** The checkout sent the buyer to the failure address. */
  isDeclined: boolean;
}

export function PaymentResult({ order, site, query, polls, isDeclined }: Props): ReactNode {
  const part =
    order.parts.find(({ number }) => String(number) === query.get('part')) ??
    order.parts.find(({ status }) => status !== 'paid');
  const name = outcomeOf(order, part, { query, isDeclined, attemptId: attemptIdOf(query) });
  const ownPage =
    (order.kind === 'offer' || order.kind === 'loan') && `${site.paths[order.kind]}/${order.id}`;

  const actions: [isShown: boolean, href: string | false | undefined, label: string, look: string][] = [
    [name === 'paid', site.paths.study, t.study, 'button'],
    [name === 'failed' || name === 'providerDown', part?.payUrl, t.tryAgain, 'button'],
    [name === 'left', part?.payUrl, t.continueToPay, 'button'],
    [name === 'partPaid', part?.payUrl, t.payRest(money(part?.due ?? 0)), 'button'],
    [name === 'expired', site.paths.courses, t.browse, 'button'],
    [
      order.status === 'open' && name !== 'confirming',
      ownPage,
      t.seePayments,
      name === 'partPaid' && !part?.payUrl ? 'button' : 'button-quiet',
    ],
    [name === 'pending', part?.payUrl, t.otherWay, 'link'],
    [name === 'confirming' && polls > PATIENT_POLLS, part?.payUrl, t.notPaidYet, 'link'],
  ];

  return (
    <Outcome name={name} site={site} order={order}>
      {actions.map(
        ([isShown, href, label, look]) =>
          isShown &&
          href && (
            <a key={label} href={href} className={`${look} max-sm:w-full`}>
              {label}
            </a>
          ),
      )}
    </Outcome>
  );
}
