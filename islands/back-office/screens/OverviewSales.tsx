import type { ReactNode } from 'react';
import type { CountedSale, Report } from '#src/contracts/back-office.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { overviewMessages } from '#src/i18n/messages/office-overview.ts';
import { campaignName, moment, money } from '../format.ts';
import { Heading, twoLines } from '../parts/display.tsx';
import { PagedTable } from '../parts/PagedTable.tsx';
import type { Column } from '../parts/Table.tsx';
import { texts } from '../state.ts';
import { placeOf, placeQuery } from '../use-place.ts';
import { useResource } from '../use-resource.ts';
import { OrderRecord } from './billing/OrderRecord.tsx';

/** The orders or the payments that one of the overview's figures adds up. */
export function OverviewSales({ figure }: { figure: 'orders' | 'revenue' }): ReactNode {
  const [common, t] = [texts(officeMessages), texts(overviewMessages)];
  const { days = '30', campaign } = placeQuery();
  const total = useResource<{ data: Report }>('/report', { days, campaign }).reply?.data.total;
  const amounts: Column<CountedSale>[] = [
    [t.paid, ({ amount }) => money(amount)],
    [t.returned, ({ refunded }) => refunded > 0 && money(refunded)],
    [t.revenue, ({ revenue }) => money(revenue)],
  ];
  return (
    <>
      <Heading screen="overview" about={figure === 'orders' ? t.ordersRule : t.revenueRule}>
        <a className="button-quiet" href={placeOf('overview', { days, campaign })}>
          {t.back}
        </a>
      </Heading>
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="wrap-anywhere">
          {[t[figure], t.lastDays(Number(days)), campaign && campaignName(campaign)]
            .filter(Boolean)
            .join(' · ')}
        </h2>
        {total && figure === 'revenue' && <b>{t.total(money(total.revenue))}</b>}
      </div>
      <PagedTable<CountedSale>
        path={`/report/${figure}`}
        query={{ days, campaign }}
        columns={[
          [t.order, ({ number, name }) => twoLines(number, name)],
          [texts(officeLeadMessages).campaign, (sale) => sale.campaign],
          [common.date, ({ paidAt }) => moment(paidAt)],
          ...(figure === 'revenue' ? amounts : amounts.slice(0, 1)),
        ]}
        detail={{
          title: ({ number }) => `${t.order} ${number}`,
          content: ({ orderId }) => <OrderRecord id={orderId} />,
        }}
      />
    </>
  );
}
