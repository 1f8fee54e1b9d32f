import { useEffect, useState, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { OrderView } from '#src/contracts/orders.ts';
import { paymentMessages } from '#src/i18n/messages/payment.ts';
import { generateLink } from './order-calls.ts';
import type { OrderSite } from './screens.ts';
import { Outcome } from './Outcome.tsx';

const t = paymentMessages(settings.locale);

export function PaymentLink({ order, site }: { order: OrderView; site: OrderSite }): ReactNode {
  const [state, setState] = useState<{ link?: string; hasFailed?: boolean }>({});
  const { link, hasFailed } = state;

  useEffect(() => {
    if (link ?? hasFailed) return;
    generateLink(order.id).then(
      (generated) => setState({ link: generated }),
      () => setState({ hasFailed: true }),
    );
  }, [order.id, link, hasFailed]);

  return (
    <Outcome
      name={link ? 'ready' : hasFailed ? 'providerDown' : 'generating'}
      site={site}
      order={(link ?? hasFailed) ? order : undefined}
    >
      {link && (
        <a href={link} className="button max-sm:w-full">
          {t.continueToPay}
        </a>
      )}
      {hasFailed && (
        <button className="button max-sm:w-full" onClick={() => setState({})}>
          {t.tryAgain}
        </button>
      )}
    </Outcome>
  );
}
