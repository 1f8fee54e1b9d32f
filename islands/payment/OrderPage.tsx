import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { OrderView } from '#src/contracts/orders.ts';
import { paymentMessages } from '#src/i18n/messages/payment.ts';
import { lazyForm } from '../ui/lazy-form.tsx';
import { Outcome, type OutcomeName } from './Outcome.tsx';
import { OfferLoading, PartsPage } from './PartsPage.tsx';
import { PaymentResult } from './PaymentResult.tsx';
import { attemptIdOf, generateLink } from './order-calls.ts';
import type { OrderSite, Screen } from './screens.ts';
import { useOrder } from './use-order.ts';

const t = paymentMessages(settings.locale);

const LoanRequest = lazyForm(async () => (await import('./LoanRequest.tsx')).LoanRequest);

const WHILE_LOADING: Partial<Record<Screen, OutcomeName>> = { link: 'generating', returned: 'confirming' };

/** Fills the shell of an offer, a loan, a payment link or a return from the checkout. */
export function OrderPage({ screen, site }: { screen: Screen; site: OrderSite }): ReactNode {
  const { order, setOrder, ...visit } = useOrder();
  const waiting = <Outcome name={WHILE_LOADING[screen] ?? 'loading'} site={site} />;

  const isOffer = screen === 'offer' || screen === 'updatedOffer';
  if (order === 'loading') return isOffer ? <OfferLoading /> : waiting;
  if (order === 'unnamed') return <Outcome name={screen === 'declined' ? 'failed' : 'missing'} site={site} />;
  if (typeof order === 'string') return <Outcome name={order} site={site} />;

  const isAwaited = order.parts.some(({ status }) => status === 'pending');
  if (order.hasRemovedCourse && !isAwaited && !attemptIdOf(visit.query)) {
    return (
      <Outcome name="offSale" site={site} order={order}>
        <a href={site.paths.courses} className="button max-sm:w-full">
          {t.browse}
        </a>
      </Outcome>
    );
  }
  if (order.status === 'requested') {
    return (
      <Suspense fallback={waiting}>
        <LoanRequest order={order} onSent={setOrder} resultPath={site.paths.loanResult} />
      </Suspense>
    );
  }
  if (screen === 'link' && order.status === 'open' && !isAwaited)
    return <PaymentLink order={order} site={site} />;

  // An applicant may still be on the request's result page when the loan is approved.
  const isLoansOwn = order.kind === 'loan' && !visit.query.has('part');
  const listsParts = isOffer || screen === 'loan' || isLoansOwn;
  if (listsParts && (order.status === 'open' || order.status === 'paid')) {
    return (
      <PartsPage
        order={order}
        query={visit.query}
        studyPath={site.paths.study}
        layout={screen === 'updatedOffer' ? 'steps' : undefined}
      />
    );
  }
  return <PaymentResult order={order} site={site} isDeclined={screen === 'declined'} {...visit} />;
}

function PaymentLink({ order, site }: { order: OrderView; site: OrderSite }): ReactNode {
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
