import type { ReactNode } from 'react';
import type { Touch } from '#src/contracts/attribution.ts';
import { orderCalls, type OrderDetail, type OrderSummary } from '#src/contracts/billing-admin.ts';
import type { LoanDetails } from '#src/contracts/loans.ts';
import type { OrderStatus } from '#src/domain/payments.ts';
import { writtenDocument } from '#src/domain/written-document.ts';
import { useRead } from '../../api.ts';
import { money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Caution, Facts, LinkToCopy, Loaded, phoneLink, type Tone } from '../../parts/display.tsx';
import { $preferences } from '../../state.ts';
import { advice, billing as t, common, orderTerms, steps } from '../../words.ts';
import { ContactLink } from '../desk/ContactLink.tsx';
import { Attribution } from '../Leads.tsx';
import { Ledger } from './Ledger.tsx';
import { CancelStep, SettleStep } from './order-steps.tsx';

const UNFINISHED: OrderStatus[] = ['requested', 'review', 'open'];

export function OrderState({ status, flag }: OrderSummary): ReactNode {
  const tone: Tone = UNFINISHED.includes(status) ? 'waiting' : 'plain';
  return (
    <span>
      <Badge tone={status === 'paid' ? 'good' : tone}>{orderTerms[status]}</Badge>{' '}
      {flag && <Badge tone="bad">{orderTerms[flag]}</Badge>}
    </span>
  );
}

/** The first instalment is the largest: it takes any remainder. */
function termsOf({ parts, currency }: OrderDetail): string {
  return `${parts.length} × ${money(parts[0]?.amount ?? 0, currency)}`;
}

function Applicant({ loan }: { loan: LoanDetails }): ReactNode {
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
  const review = (decision: 'approve' | 'reject'): ReactNode => (
    <Action
      isMain={decision === 'approve'}
      label={t[decision]}
      about={t.aboutReview(name, money(total, currency))}
      call={orderCalls.review}
      params={{ id }}
      fields={{ note: { label: t.optional(t.note), type: 'textarea' } }}
      consequences={[decision === 'approve' ? steps.firstIsDue : steps.isFinal]}
      body={{ decision }}
    />
  );
  return (
    <div className="actions">
      {status === 'review' && review('approve')}
      {status === 'review' && review('reject')}
      {flag && <Action label={t.resolve} about={t.aboutResolve} call={orderCalls.resolve} params={{ id }} />}
      <SettleStep order={order} />
      <CancelStep order={order} />
      {order.email && <ContactLink email={order.email} />}
    </div>
  );
}

function tagsOf({ campaign, ad, source, medium }: Touch): string {
  return [campaign, ad, source, medium].filter(Boolean).join(' · ');
}

export function OrderRecord({ id }: { id: string }): ReactNode {
  const record = useRead(orderCalls.get, { params: { id } });
  return (
    <Loaded read={record}>
      {({ data: order }) => (
        <>
          {order.flag && <Caution>{advice[order.flag]}</Caution>}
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
              [t.firstCampaign, tagsOf(order.credit.first)],
              [t.lastCampaign, tagsOf(order.credit.last)],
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
