import { Link, useSearch } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { reportCalls, type CountedSale } from '#src/contracts/back-office.ts';
import { useRead } from '../../api.ts';
import { campaignName, moment, money } from '../../format.ts';
import { Heading, twoLines } from '../../parts/display.tsx';
import { List } from '../../parts/List.tsx';
import type { Column } from '../../parts/Table.tsx';
import { common, leads, overview as t } from '../../words.ts';
import { OrderRecord } from '../billing/OrderRecord.tsx';

/** The orders or the payments that one of the overview's figures adds up. */
export function Sales({ figure }: { figure: 'orders' | 'revenue' }): ReactNode {
  const { days = '30', campaign } = useSearch({ strict: false });
  const query = { days, campaign };
  const total = useRead(reportCalls.summary, { query }).data?.data.total;
  const amounts: Column<CountedSale>[] = [
    [t.paid, ({ amount }) => money(amount)],
    [t.returned, ({ refunded }) => refunded > 0 && money(refunded)],
    [t.revenue, ({ revenue }) => money(revenue)],
  ];
  return (
    <>
      <Heading about={figure === 'orders' ? t.ordersRule : t.revenueRule}>
        <Link
          className="button-quiet"
          to="/overview/{-$figure}"
          params={{ figure: undefined }}
          search={query}
          activeOptions={{ exact: true }}
        >
          {t.back}
        </Link>
      </Heading>
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2 className="wrap-anywhere">
          {[t[figure], t.lastDays(Number(days)), campaign && campaignName(campaign)]
            .filter(Boolean)
            .join(' · ')}
        </h2>
        {total && figure === 'revenue' && <b>{t.total(money(total.revenue))}</b>}
      </div>
      <List
        call={reportCalls[figure]}
        query={query}
        columns={[
          [t.order, ({ number, name }) => twoLines(number, name)],
          [leads.campaign, (sale) => sale.campaign],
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
