import { useState, type ReactNode } from 'react';
import type { Figures, Report } from '#src/contracts/back-office.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { count, money, shortDay } from '../format.ts';
import { Heading, Loaded } from '../parts/display.tsx';
import { Table } from '../parts/Table.tsx';
import { useFilters } from '../parts/use-filters.tsx';
import { texts } from '../state.ts';
import { useResource } from '../use-resource.ts';

const FIGURES = ['leads', 'orders', 'revenue'] as const;
const PERIODS = [7, 30, 90];

function shown(figures: Figures, figure: keyof Figures): string {
  return (figure === 'revenue' ? money : count)(figures[figure]);
}

function Chart({ days, figure }: { days: Report['days']; figure: keyof Figures }): ReactNode {
  const t = texts(officeLeadMessages);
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

export function Overview(): ReactNode {
  const t = texts(officeLeadMessages);
  const [figure, setFigure] = useState<keyof Figures>('leads');
  const [campaigns, setCampaigns] = useState<string[]>([]);
  const [query, filters] = useFilters([
    {
      name: 'days',
      label: t.period,
      defaultValue: '30',
      options: PERIODS.map((days) => [String(days), t.lastDays(days)]),
    },
    {
      name: 'campaign',
      label: t.campaign,
      options: [['', t.everyCampaign], ...campaigns.map((name) => [name, name] as const)],
    },
  ]);
  const report = useResource<{ data: Report }>('/report', query);
  // The choices only grow, so the chosen campaign is still there in a period that lacks it.
  const unlisted = report.reply?.data.campaigns
    .map(({ campaign }) => campaign)
    .filter((name) => name && !campaigns.includes(name));
  if (unlisted?.length) setCampaigns([...campaigns, ...unlisted]);

  return (
    <>
      <Heading screen="overview" about={t.aboutOverview} />
      {filters}
      <Loaded resource={report}>
        {({ data }) => (
          <>
            <div className="grid grid-cols-2 gap-3 sm:grid-cols-3">
              {FIGURES.map((name) => (
                <button
                  key={name}
                  type="button"
                  className="figure max-sm:last:col-span-2"
                  aria-pressed={name === figure}
                  onClick={() => setFigure(name)}
                >
                  {t[name]} <b>{shown(data.total, name)}</b>
                </button>
              ))}
            </div>
            <Chart days={data.days} figure={figure} />
            {data.campaigns.length > 0 && (
              <Table
                rows={data.campaigns}
                columns={[
                  [t.campaign, ({ campaign }) => campaign || t.noCampaign],
                  [t.leads, (row) => shown(row, 'leads')],
                  [t.orders, (row) => shown(row, 'orders')],
                  [t.revenue, (row) => shown(row, 'revenue')],
                ]}
              />
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
