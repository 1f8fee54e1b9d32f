import type { ReactNode } from 'react';
import type { OrderDetail, OrderSummary } from '#src/contracts/billing-admin.ts';
import type { LoanDetails } from '#src/contracts/loans.ts';
import type { OrderStatus } from '#src/domain/payments.ts';
import { writtenDocument } from '#src/domain/written-document.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeBillingMessages } from '#src/i18n/messages/office-billing.ts';
import { orderStepMessages } from '#src/i18n/messages/office-order-steps.ts';
import { flagAdvice, orderWords } from '#src/i18n/messages/office-order-words.ts';
import { money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Facts, LinkToCopy, Loaded, phoneLink, type Tone } from '../../parts/display.tsx';
import { $preferences, texts } from '../../state.ts';
import { useResource } from '../../use-resource.ts';
import { Attribution } from '../Attribution.tsx';
import { Ledger } from './Ledger.tsx';
import { CancelStep, SettleStep } from './order-steps.tsx';

const UNFINISHED: OrderStatus[] = ['requested', 'review', 'open'];

export function OrderState({ status, flag }: OrderSummary): ReactNode {
  const words = texts(orderWords);
  const tone: Tone = UNFINISHED.includes(status) ? 'waiting' : 'plain';
  return (
    <span>
      <Badge tone={status === 'paid' ? 'good' : tone}>{words[status]}</Badge>{' '}
      {flag && <Badge tone="bad">{words[flag]}</Badge>}
    </span>
  );
}

/** The first instalment is the largest: it takes any remainder. */
function termsOf({ parts, currency }: OrderDetail): string {
  return `${parts.length} × ${money(parts[0]?.amount ?? 0, currency)}`;
}

function Applicant({ loan }: { loan: LoanDetails }): ReactNode {
  const t = texts(officeBillingMessages);
  const { address, number, complement, neighbourhood, postalCode, city, state, country } = loan;
  return (
    <>
      <h3>{t.applicant}</h3>
      <Facts
        of={[
          [loan.document.type.toUpperCase(), writtenDocument(loan.document, $preferences.get().country)],
          [t.birthDate, loan.birthDate.split('-').reverse().join('/')],
          [
            t.address,
            [
              [address, number, complement],
              [neighbourhood, postalCode],
              [city, state, country],
            ]
              .map((row) => row.filter(Boolean).join(', '))
              .join('\n'),
          ],
        ]}
      />
    </>
  );
}

function Decisions(order: OrderDetail): ReactNode {
  const { id, name, status, flag, total, currency } = order;
  const [t, steps] = [texts(officeBillingMessages), texts(orderStepMessages)];
  const review = (decision: 'approve' | 'reject'): ReactNode => (
    <Action
      isMain={decision === 'approve'}
      label={t[decision]}
      about={t.aboutReview(name, money(total, currency))}
      call={`POST /loan-requests/${id}/review`}
      fields={[{ name: 'note', label: t.optional(t.note), type: 'textarea' }]}
      consequences={[decision === 'approve' ? steps.firstIsDue : steps.isFinal]}
      body={(values) => ({ ...values, decision })}
    />
  );
  return (
    <div className="actions">
      {status === 'review' && review('approve')}
      {status === 'review' && review('reject')}
      {flag && <Action label={t.resolve} about={t.aboutResolve} call={`POST /orders/${id}/resolve`} />}
      <SettleStep order={order} />
      <CancelStep order={order} />
    </div>
  );
}

export function OrderRecord({ id }: { id: string }): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeBillingMessages)];
  const resource = useResource<{ data: OrderDetail }>(`/orders/${id}`);
  return (
    <Loaded resource={resource}>
      {({ data: order }) => (
        <>
          {order.flag && <p className="problem bg-sun-soft text-ink">{texts(flagAdvice)[order.flag]}</p>}
          <Facts
            of={[
              [common.status, <OrderState {...order} />],
              [t.buyer, order.name || t.erased],
              [common.email, order.email],
              [common.phone, phoneLink(order.phone)],
              [
                t.courses,
                order.lines.map(({ name, total }) => `${name} · ${money(total, order.currency)}`).join('\n'),
              ],
              [t.total, money(order.total, order.currency)],
              [t.instalments, order.kind === 'loan' && termsOf(order)],
              [t.code, order.promoCode],
              [t.sale, order.sale],
              [t.referral, order.referralCampaignId],
            ]}
          />
          <LinkToCopy isQuiet url={order.url} label={t.buyersPage} />
          {order.loan && <Applicant loan={order.loan} />}
          <Decisions {...order} />
          <Ledger {...order} />
          <Attribution tracking={order.tracking} />
        </>
      )}
    </Loaded>
  );
}
