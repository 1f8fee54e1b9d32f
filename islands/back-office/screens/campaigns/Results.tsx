import { Link, useSearch } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { CREDIT_MODELS, WINDOW_DAYS } from '#src/contracts/attribution.ts';
import { BREAKDOWNS, campaignCalls, type Breakdown, type ResultRow } from '#src/contracts/campaigns.ts';
import { NOT_SET } from '#src/contracts/tracking.ts';
import { readFile, useRead } from '../../api.ts';
import { campaignName, count, csvDelimiter, money } from '../../format.ts';
import { Download } from '../../parts/Action.tsx';
import { Empty, Loaded, twoLines } from '../../parts/display.tsx';
import { optionsOf, type Typed } from '../../parts/fields.tsx';
import { PAGE_SIZE, Pager, useFilters } from '../../parts/List.tsx';
import { Table, type Column } from '../../parts/Table.tsx';
import { $preferences } from '../../state.ts';
import { common, leads, overview } from '../../words.ts';
import { usePeriod } from './period.ts';
import { t, unnamed } from './words.ts';

function columnsOf(by: Breakdown, hasSpend: boolean, filters: Typed): Column<ResultRow>[] {
  function title(row: ResultRow): ReactNode {
    const name = row.name || unnamed[by];
    if (by !== 'campaign') return <span className="wrap-anywhere">{twoLines(name, row.detail)}</span>;
    const search = { ...filters, by: 'ad', campaign: row.name || NOT_SET };
    return (
      <Link
        className="link inline-block py-0.5 wrap-anywhere"
        to="."
        search={search}
        aria-label={t.adsOf(name)}
      >
        {name}
      </Link>
    );
  }
  const isCosted = by === 'campaign' && hasSpend;
  const columns: (Column<ResultRow> | false)[] = [
    [t[by], title],
    [by === 'consultant' ? t.newPeople : overview.leads, (row) => count(row.leads)],
    [overview.orders, ({ orders }) => count(orders)],
    [overview.revenue, ({ revenue }) => money(revenue)],
    isCosted && [t.spend, ({ spend }) => spend && money(spend)],
    isCosted && [
      t.costPerLead,
      ({ spend, costPerLead: cost }) => spend && (cost === null ? t.noLeads : money(cost)),
    ],
    isCosted && [t.returnOnSpend, ({ returnOnSpend: times }) => times !== null && `${count(times)}×`],
  ];
  return columns.filter((column) => column !== false);
}

function noteOn(by: Breakdown, hasSpend: boolean): string {
  if (by === 'campaign') return hasSpend ? t.aboutReturn : t.noSpend;
  if (by === 'course') return t.aboutCourses;
  return by === 'consultant' ? t.aboutConsultants : '';
}

export function Results(): ReactNode {
  const { campaign } = useSearch({ strict: false });
  const period = usePeriod();
  const filters = useFilters(
    {
      by: { label: t.by, options: optionsOf(BREAKDOWNS, t) },
      credit: { label: t.credit, options: optionsOf(CREDIT_MODELS, t) },
      from: { label: leads.from, type: 'date', defaultValue: period.from },
      to: { label: leads.to, type: 'date', defaultValue: period.to },
    },
    { campaign },
  );
  const query: Typed = { ...filters.values, campaign };
  const [turned, setTurned] = useState({ list: '', offset: 0 });
  const list = JSON.stringify(query);
  const offset = turned.list === list ? turned.offset : 0;
  const read = useRead(campaignCalls.results, { query: { ...query, limit: PAGE_SIZE, offset } });
  const { locale, country } = $preferences.get();

  return (
    <>
      {filters.form}
      {campaign && (
        <p className="task">
          <b className="wrap-anywhere">{t.only(campaignName(campaign))}</b>
          <Link className="button-quiet" to="." search={{ ...filters.values, by: undefined }}>
            {t.everyCampaign}
          </Link>
        </p>
      )}
      <Loaded read={read}>
        {({ data, meta, by, total }) => (
          <>
            <dl className="grid grid-cols-2 gap-3 lg:grid-cols-4">
              {[
                [overview.leads, count(total.leads)],
                [overview.orders, count(total.orders)],
                [overview.revenue, money(total.revenue)],
                [t.spend, money(total.spend)],
              ].map(([label, value]) => (
                <div key={label} className="figure gap-1 p-4 sm:p-5">
                  <dt>{label}</dt>
                  <dd>
                    <b className="max-sm:text-lg">{value}</b>
                  </dd>
                </div>
              ))}
            </dl>
            {data.length ? (
              <>
                <Table
                  rows={data}
                  columns={columnsOf(by, total.spend > 0, filters.values)}
                  isStale={read.isPlaceholderData}
                />
                <div className="actions justify-between">
                  <Download
                    label={common.exportCsv}
                    name={`${t[by]} ${country} ${query.from} ${query.to}.csv`
                      .toLowerCase()
                      .replaceAll(' ', '_')}
                    file={() =>
                      readFile(campaignCalls.csv, {
                        query: { ...query, language: locale, delimiter: csvDelimiter() },
                      })
                    }
                  />
                  <Pager {...meta} onTurn={(next) => setTurned({ list, offset: next })} />
                </div>
                <p className="max-w-prose text-sm text-muted">
                  {noteOn(by, total.spend > 0)} {t.rule(WINDOW_DAYS)}
                </p>
              </>
            ) : (
              <Empty>
                {t.empty}
                <code className="block text-sm break-all select-all">{t.example}</code>
              </Empty>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
