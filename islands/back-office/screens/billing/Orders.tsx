import type { ReactNode } from 'react';
import type { OrderSummary } from '#src/contracts/billing-admin.ts';
import { ORDER_KINDS, ORDER_STATUSES } from '#src/domain/payments.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeBillingMessages } from '#src/i18n/messages/office-billing.ts';
import { orderWords } from '#src/i18n/messages/office-order-words.ts';
import type { Query } from '../../api.ts';
import { countryFacts, moment, money } from '../../format.ts';
import { Heading, twoLines } from '../../parts/display.tsx';
import { optionsOf } from '../../parts/fields.tsx';
import { PagedTable } from '../../parts/PagedTable.tsx';
import { Tabs } from '../../parts/Tabs.tsx';
import { useFilters } from '../../parts/use-filters.tsx';
import { texts } from '../../state.ts';
import { usePlace } from '../../use-place.ts';
import { NewOrder } from './NewOrder.tsx';
import { OrderRecord, OrderState } from './OrderRecord.tsx';

function OrderTable({ query, empty }: { query: Query; empty?: string }): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeBillingMessages)];
  return (
    <PagedTable<OrderSummary>
      path="/orders"
      query={query}
      empty={empty}
      columns={[
        [t.buyer, ({ name, email }) => twoLines(name || t.erased, email)],
        [t.order, ({ number, kind }) => twoLines(number, texts(orderWords)[kind])],
        [t.courses, ({ courses }) => <span className="line-clamp-2">{courses.join(', ')}</span>],
        [t.total, ({ total, currency }) => money(total, currency)],
        [common.date, ({ createdAt }) => moment(createdAt)],
        [common.status, (order) => <OrderState {...order} />],
      ]}
      detail={{ title: ({ number }) => `${t.order} ${number}`, content: ({ id }) => <OrderRecord id={id} /> }}
    />
  );
}

/** The buttons that create orders, or why the country has none. */
function Creating({ children }: { children: ReactNode }): ReactNode {
  if (!countryFacts().hasOutsideBilling) return children;
  return <p className="problem bg-sun-soft text-ink">{texts(officeBillingMessages).outsideBilling}</p>;
}

export function Orders(): ReactNode {
  const [common, t, words] = [texts(officeMessages), texts(officeBillingMessages), texts(orderWords)];
  const [query, filters] = useFilters([
    { name: 'q', label: common.search, type: 'search', placeholder: t.orderHint },
    { name: 'kind', label: t.kind, options: [['', common.all], ...optionsOf(ORDER_KINDS, words)] },
    {
      name: 'status',
      label: common.status,
      options: [['', common.all], ...optionsOf(ORDER_STATUSES, words)],
    },
    { name: 'paidFrom', label: t.paidFrom, type: 'date' },
    { name: 'paidTo', label: t.paidTo, type: 'date' },
    {
      name: 'flagged',
      label: t.show,
      options: [
        ['', common.all],
        ['true', t.flagged],
      ],
    },
  ]);
  return (
    <>
      <Heading screen="orders" about={t.aboutOrders}>
        <Creating>
          <NewOrder kind="link" />
          <NewOrder kind="offer" />
        </Creating>
      </Heading>
      {filters}
      <OrderTable query={query} />
    </>
  );
}

export function Loans(): ReactNode {
  const t = texts(officeBillingMessages);
  const [, tab] = usePlace();
  return (
    <>
      <Heading screen="loans" about={t.aboutLoans}>
        <Creating>
          <NewOrder kind="loan" />
        </Creating>
      </Heading>
      <Tabs
        base="loans"
        current={tab}
        tabs={{
          review: [
            t.toReview,
            <OrderTable query={{ kind: 'loan', status: 'review' }} empty={t.nothingToReview} />,
          ],
          all: [texts(officeMessages).all, <OrderTable query={{ kind: 'loan' }} />],
        }}
      />
    </>
  );
}
