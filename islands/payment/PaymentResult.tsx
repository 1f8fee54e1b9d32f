import type { ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { OrderPart, OrderView } from '#src/contracts/orders.ts';
import { paymentMessages } from '#src/i18n/messages/payment.ts';
import type { OrderSite } from './order-site.ts';
import { Outcome, type OutcomeName } from './Outcome.tsx';
import type { Visit } from './use-order.ts';

const t = paymentMessages(settings.locale);

/** After this many, some fifteen seconds, a visitor who never paid is offered the way back. */
const PATIENT_POLLS = 4;

interface Props extends Omit<Visit, 'order'> {
  order: OrderView;
  site: OrderSite;
  /** The checkout sent the buyer to the failure address. */
  isDeclined?: boolean;
}

/** What the server knows comes first. Only when it knows of no money does the address have a say. */
function outcomeOf(
  { order: { status }, query, isDeclined, polls }: Props,
  part: OrderPart | undefined,
): OutcomeName {
  if (status === 'requested') return 'missing';
  if (status !== 'open') return status;
  if (part?.status === 'paid') return 'partPaid';
  if (part?.status === 'pending') return 'pending';
  // A decline may be an earlier attempt's, with the next one about to be confirmed.
  if (!isDeclined) return part?.status === 'declined' && polls > PATIENT_POLLS ? 'failed' : 'confirming';
  return query.get('reason') === 'provider' ? 'providerDown' : 'failed';
}

export function PaymentResult(props: Props): ReactNode {
  const { order, site, query, polls } = props;
  const part =
    order.parts.find(({ number }) => String(number) === query.get('part')) ??
    order.parts.find(({ status }) => status !== 'paid');
  const name = outcomeOf(props, part);
  const ownPage =
    (order.kind === 'offer' || order.kind === 'loan') && `${site.paths[order.kind]}/${order.id}`;

  const actions: [isShown: boolean, href: string | false | undefined, label: string, look: string][] = [
    [name === 'paid', site.paths.logIn, t.study, 'button'],
    [name === 'failed' || name === 'providerDown', part?.payUrl, t.tryAgain, 'button'],
    [name === 'expired', site.paths.courses, t.browse, 'button'],
    [
      order.status === 'open' && name !== 'confirming',
      ownPage,
      t.seePayments,
      name === 'partPaid' ? 'button' : 'button-quiet',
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
