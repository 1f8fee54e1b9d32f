import { useState, type ReactNode } from 'react';
import { CAMPAIGNS_AT_FIRST, type Figures, type Report } from '#src/contracts/back-office.ts';
import { NOT_SET } from '#src/contracts/tracking.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { overviewMessages } from '#src/i18n/messages/office-overview.ts';
import { campaignName, count, money, shortDay } from '../format.ts';
import { Heading, Loaded } from '../parts/display.tsx';
import { Table, type Column } from '../parts/Table.tsx';
import { useFilters } from '../parts/use-filters.tsx';
import { texts } from '../state.ts';
import { placeOf, placeQuery, usePlace } from '../use-place.ts';
import { useResource } from '../use-resource.ts';
import { DeliveryWarnings } from './delivery-warnings.tsx';
import { OverviewSales } from './OverviewSales.tsx';
import { OverviewTasks } from './OverviewTasks.tsx';

const FIGURES = ['leads', 'orders', 'revenue'] as const;
const PERIODS = [7, 30, 90];

function shown(figures: Figures, figure: keyof Figures): string {
  return (figure === 'revenue' ? money : count)(figures[figure]);
}

/** Where the rows that make up a figure are listed. */
function listOf({ days }: Report, figure: keyof Figures, campaign: string | undefined): string {
  if (figure !== 'leads') return placeOf(`overview/${figure}`, { days: String(days.length), campaign });
  return placeOf('leads', {
    from: days[0]?.day,
    to: days.at(-1)?.day,
    campaign: campaign && campaignName(campaign),
  });
}

function Chart({ days, figure }: { days: Report['days']; figure: keyof Figures }): ReactNode {
  const t = texts(overviewMessages);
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
  const t = texts(overviewMessages);
  const { campaigns, otherCampaigns: others } = report;
  if (!campaigns.length) return null;

  type Row = Figures & { campaign?: string };
  const cell = (row: Row, figure: keyof Figures): ReactNode =>
    row.campaign === undefined || !row[figure] ? (
      shown(row, figure)
    ) : (
      <a className="link inline-block min-w-6 py-0.5" href={listOf(report, figure, row.campaign || NOT_SET)}>
        {shown(row, figure)}
      </a>
    );
  return (
    <>
      <Table<Row>
        rows={others.count ? [...campaigns, others] : campaigns}
        columns={[
          [
            texts(officeLeadMessages).campaign,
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
  const t = texts(overviewMessages);
  const [figure, setFigure] = useState<keyof Figures>('leads');
  const [rowCount, setRowCount] = useState(CAMPAIGNS_AT_FIRST);
  const [campaigns, setCampaigns] = useState(() => [placeQuery().campaign ?? []].flat());
  const [query, filters] = useFilters([
    {
      name: 'days',
      label: t.period,
      defaultValue: '30',
      options: PERIODS.map((days) => [String(days), t.days(days)]),
    },
    {
      name: 'campaign',
      label: texts(officeLeadMessages).campaign,
      options: [['', t.everyCampaign], ...campaigns.map((name) => [name, campaignName(name)] as const)],
    },
  ]);
  const report = useResource<{ data: Report }>('/report', { ...query, campaigns: rowCount });
  // The choices only grow, so the chosen campaign is still there in a period that lacks it.
  const unlisted = report.reply?.data.campaigns
    .map(({ campaign }) => campaign || NOT_SET)
    .filter((name) => !campaigns.includes(name));
  if (unlisted?.length) setCampaigns([...campaigns, ...unlisted]);

  return (
    <>
      <Heading screen="overview" about={t.about} />
      <DeliveryWarnings />
      <OverviewTasks />
      {filters}
      <Loaded resource={report}>
        {({ data }) => (
          <>
            <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
              {FIGURES.map((name) => (
                <div key={name} className="figure max-sm:last:col-span-2">
                  <button type="button" aria-pressed={name === figure} onClick={() => setFigure(name)}>
                    {t[name]} <b>{shown(data.total, name)}</b>
                  </button>
                  <a
                    className="link"
                    href={listOf(data, name, query.campaign)}
                    aria-label={`${t.seeList}: ${t[name]}`}
                  >
                    {t.seeList}
                  </a>
                </div>
              ))}
            </div>
            <Chart days={data.days} figure={figure} />
            <Campaigns report={data} onMore={() => setRowCount(rowCount * 4)} />
          </>
        )}
      </Loaded>
    </>
  );
}

export function Overview(): ReactNode {
  const [, figure] = usePlace();
  return figure === 'orders' || figure === 'revenue' ? <OverviewSales figure={figure} /> : <Summary />;
}
