import { Link, useParams, useSearch, type LinkProps } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { CAMPAIGNS_AT_FIRST, reportCalls, type Figures, type Report } from '#src/contracts/back-office.ts';
import { batchCalls } from '#src/contracts/batches.ts';
import { NOT_SET } from '#src/contracts/tracking.ts';
import { useRead } from '../../api.ts';
import { campaignName, count, money, shortDay } from '../../format.ts';
import { Heading, Loaded } from '../../parts/display.tsx';
import { useFilters } from '../../parts/List.tsx';
import { Table, type Column } from '../../parts/Table.tsx';
import { may } from '../../state.ts';
import { leads, overview as t } from '../../words.ts';
import { Recovered } from '../follow-ups/Recovered.tsx';
import { FailedBatches } from '../publishing/OpenBatches.tsx';
import { WaitingStudents } from '../Students.tsx';
import { Sales } from './Sales.tsx';
import { DeliveryWarnings, WaitingOrders } from './tasks.tsx';

const FIGURES = ['leads', 'orders', 'revenue'] as const;
const PERIODS = [7, 30, 90];

function shown(figures: Figures, figure: keyof Figures): string {
  return (figure === 'revenue' ? money : count)(figures[figure]);
}

/** Where the rows that make up a figure are listed. */
function listOf({ days }: Report, figure: keyof Figures, campaign: string | undefined): LinkProps {
  if (figure !== 'leads')
    return {
      to: '/overview/{-$figure}',
      params: { figure },
      search: { days: String(days.length), campaign },
    };
  const period = { from: days[0]?.day, to: days.at(-1)?.day };
  return { to: '/leads', search: { ...period, campaign: campaign && campaignName(campaign) } };
}

function Chart({ days, figure }: { days: Report['days']; figure: keyof Figures }): ReactNode {
  const best = days.reduce((one, other) => (other[figure] > one[figure] ? other : one));
  const ticks = [days[0], days[days.length >> 1], days.at(-1)].flatMap((tick) => tick?.day ?? []);
  return (
    <section className="box gap-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-4">
        <h2>{t.byDay(t[figure])}</h2>
        {best[figure] > 0 && (
          <p className="text-sm text-muted">{t.bestDay(shown(best, figure), shortDay(best.day))}</p>
        )}
      </div>
      <ol className="bars">
        {days.map((row) => {
          const label = `${shortDay(row.day)}: ${shown(row, figure)}`;
          return (
            <li key={row.day} title={label}>
              <span className="sr-only">{label}</span>
              <i style={{ height: `${(100 * row[figure]) / (best[figure] || 1)}%` }} />
            </li>
          );
        })}
      </ol>
      <p className="flex justify-between text-xs text-muted" aria-hidden>
        {ticks.map((day) => (
          <span key={day}>{shortDay(day)}</span>
        ))}
      </p>
    </section>
  );
}

/** Those that do not fit share the last row, so that each column adds up to its total. */
function Campaigns({ report, onMore }: { report: Report; onMore: () => void }): ReactNode {
  const { campaigns, otherCampaigns: others } = report;
  if (!campaigns.length) return null;

  type Row = Figures & { campaign?: string };
  const cell = (row: Row, figure: keyof Figures): ReactNode =>
    row.campaign === undefined || !row[figure] ? (
      shown(row, figure)
    ) : (
      <Link className="link inline-block min-w-6 py-0.5" {...listOf(report, figure, row.campaign || NOT_SET)}>
        {shown(row, figure)}
      </Link>
    );
  return (
    <>
      <Table<Row>
        rows={others.count ? [...campaigns, others] : campaigns}
        columns={[
          [
            leads.campaign,
            ({ campaign }) =>
              campaign === undefined ? t.otherCampaigns(count(others.count)) : campaignName(campaign),
          ],
          ...FIGURES.map((figure): Column<Row> => [t[figure], (row) => cell(row, figure)]),
        ]}
      />
      {others.count > 0 && (
        <button type="button" className="button-quiet justify-self-center" onClick={onMore}>
          {t.moreCampaigns}
        </button>
      )}
    </>
  );
}

function Summary(): ReactNode {
  const [figure, setFigure] = useState<keyof Figures>('leads');
  const [rowCount, setRowCount] = useState(CAMPAIGNS_AT_FIRST);
  const linked = useSearch({ strict: false }).campaign;
  const [campaigns, setCampaigns] = useState<string[]>([]);
  const filters = useFilters({
    days: {
      label: t.period,
      defaultValue: '30',
      options: PERIODS.map((days) => [String(days), t.days(days)]),
    },
    campaign: {
      label: leads.campaign,
      options: [['', t.everyCampaign], ...campaigns.map((name) => [name, campaignName(name)] as const)],
    },
  });
  const report = useRead(reportCalls.summary, { query: { ...filters.values, campaigns: rowCount } });
  // The choices only grow, so the chosen campaign is still there in a period that lacks it.
  const listed = report.data?.data.campaigns.map(({ campaign }) => campaign || NOT_SET) ?? [];
  const known = new Set([...campaigns, ...(linked ? [linked] : []), ...listed]);
  if (known.size > campaigns.length) setCampaigns([...known]);

  return (
    <>
      <Heading about={t.about} />
      <DeliveryWarnings />
      {may(batchCalls.open) && <FailedBatches />}
      <WaitingOrders />
      <WaitingStudents />
      {filters.form}
      <Loaded read={report}>
        {({ data }) => (
          <>
            <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
              {FIGURES.map((name) => (
                <div key={name} className="figure max-sm:last:col-span-2">
                  <button type="button" aria-pressed={name === figure} onClick={() => setFigure(name)}>
                    {t[name]} <b>{shown(data.total, name)}</b>
                  </button>
                  <Link
                    className="link"
                    {...listOf(data, name, filters.values.campaign)}
                    aria-label={`${t.seeList}: ${t[name]}`}
                  >
                    {t.seeList}
                  </Link>
                </div>
              ))}
            </div>
            {figure === 'leads' && <p className="text-sm text-muted">{t.leadsRule}</p>}
            <Chart days={data.days} figure={figure} />
            {!filters.values.campaign && <Recovered days={filters.values.days} />}
            <Campaigns report={data} onMore={() => setRowCount(rowCount * 4)} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function Overview(): ReactNode {
  const { figure } = useParams({ strict: false });
  return figure === 'orders' || figure === 'revenue' ? <Sales figure={figure} /> : <Summary />;
}
