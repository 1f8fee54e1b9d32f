import type { ReactNode } from 'react';
import type { OrderDetail, OrderSummary } from '#src/contracts/billing-admin.ts';
import type { LoanDetails } from '#src/contracts/loans.ts';
import type { OrderStatus } from '#src/domain/payments.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeBillingMessages } from '#src/i18n/messages/office-billing.ts';
import { orderWords } from '#src/i18n/messages/office-order-words.ts';
import { money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Facts, LinkToCopy, Loaded, type Tone } from '../../parts/display.tsx';
import { texts } from '../../state.ts';
import { useResource } from '../../use-resource.ts';
import { Attribution } from '../Attribution.tsx';
import { Ledger } from './Ledger.tsx';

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
          [loan.document.type.toUpperCase(), loan.document.number],
          [t.birthDate, loan.birthDate.split('-').reverse().join('/')],
          [
            t.address,
            `${address}, ${number}, ${complement}\n${neighbourhood}, ${postalCode}\n${city}, ${state}, ${country}`,
          ],
        ]}
      />
    </>
  );
}

function Decisions({ id, name, status, flag, total, currency }: OrderDetail): ReactNode {
  const t = texts(officeBillingMessages);
  const review = (decision: 'approve' | 'reject'): ReactNode => (
    <Action
      isMain={decision === 'approve'}
      label={t[decision]}
      about={t.aboutReview(name, money(total, currency))}
      call={`POST /loan-requests/${id}/review`}
      fields={[{ name: 'note', label: t.optional(t.note), type: 'textarea' }]}
      body={(values) => ({ ...values, decision })}
    />
  );
  return (
    <div className="actions">
      {status === 'review' && review('approve')}
      {status === 'review' && review('reject')}
      {flag && <Action label={t.resolve} about={t.aboutResolve} call={`POST /orders/${id}/resolve`} />}
      {UNFINISHED.includes(status) && (
        <Action label={t.cancelOrder} about={t.aboutCancel} call={`POST /orders/${id}/cancel`} />
      )}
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
          <Facts
            of={[
              [common.status, <OrderState {...order} />],
              [t.buyer, order.name || t.erased],
              [common.email, order.email],
              [common.phone, order.phone],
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
