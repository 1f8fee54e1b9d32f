import type { ReactNode } from 'react';
import { experimentCalls, type ExperimentResult, type VersionResult } from '#src/contracts/experiments.ts';
import { POLL_MS } from '../../api.ts';
import { count, countryFacts, moment, money } from '../../format.ts';
import { Badge, Caution, Heading, twoLines } from '../../parts/display.tsx';
import { List } from '../../parts/List.tsx';
import { Table, type Column } from '../../parts/Table.tsx';
import { may } from '../../state.ts';
import { ContentLink } from '../content/Top.tsx';
import { entryOf, Keep } from './Keep.tsx';
import { bestOf, Verdict } from './Verdict.tsx';
import { nameOf, percent, t } from './words.ts';

const rateOf = (reached: number, { visitors }: VersionResult): string =>
  percent(Math.min(1, reached / (visitors || 1)), 1);

function Versions({ of: experiment }: { of: ExperimentResult }): ReactNode {
  const { versions, url, name, chosen, endedAt } = experiment;
  const label = (row: VersionResult): ReactNode => {
    const { collection, key } = entryOf(row);
    const title =
      may(experimentCalls.keep) && !endedAt ? (
        <ContentLink className="link" collection={collection} entry={key}>
          {row.title}
        </ContentLink>
      ) : (
        row.title
      );
    const marks = (
      <>
        {nameOf(row.letter)} {row.letter === bestOf(experiment) && <Badge tone="good">{t.best}</Badge>}{' '}
        {row.letter === chosen && <Badge tone="plain">{t.chosen}</Badge>}
      </>
    );
    return twoLines(marks, title);
  };
  const columns: Column<VersionResult>[] = [
    [t.version, label],
    [t.visitors, ({ visitors }) => count(visitors)],
    [t.leads, (row) => twoLines(count(row.leads), t.ofVisitors(rateOf(row.leads, row)))],
    [t.orders, (row) => twoLines(count(row.orders), t.bought(rateOf(row.buyers, row)))],
  ];
  if (may(experimentCalls.withRevenue)) columns.push([t.revenue, ({ revenue = 0 }) => money(revenue)]);
  const see = ({ letter }: VersionResult): ReactNode => (
    <a
      className="button-quiet"
      href={`${url}?ab=${name}_${letter}`}
      target="_blank"
      aria-label={`${t.see}: ${nameOf(letter)}`}
    >
      {t.see}
    </a>
  );
  return <Table rows={versions} columns={columns} {...(!endedAt && { actions: see })} />;
}

function Experiment({ of: experiment }: { of: ExperimentResult }): ReactNode {
  const { versions, goal, startedAt, endedAt } = experiment;
  const period = endedAt ? t.between(moment(startedAt), moment(endedAt)) : t.since(moment(startedAt));
  return (
    <section className="box">
      <div>
        <div className="actions">
          <h2 className="wrap-anywhere">{versions[0]?.title}</h2>
          <Badge tone={endedAt ? 'plain' : 'waiting'}>{endedAt ? t.ended : t.running}</Badge>
        </div>
        <p className="mt-1 text-sm text-muted">{`${t.goal}: ${t[`${goal}Goal`].toLowerCase()} · ${period}`}</p>
      </div>
      <Verdict of={experiment} />
      <Versions of={experiment} />
      {may(experimentCalls.keep) && <Keep of={experiment} />}
    </section>
  );
}

function HowToBegin(): ReactNode {
  if (!may(experimentCalls.addVariant)) return t.askAnEditor;
  return (
    <>
      {t.howToBegin}
      <ContentLink className="button" collection="pages">
        {t.openPages}
      </ContentLink>
    </>
  );
}

export function Experiments(): ReactNode {
  const { isOnStaticHost, hasOutsideBilling } = countryFacts();
  const call = may(experimentCalls.withRevenue) ? experimentCalls.withRevenue : experimentCalls.list;
  return (
    <>
      <Heading about={t.about} />
      <Caution>{isOnStaticHost ? t.staticHost : hasOutsideBilling && t.outsideOrders}</Caution>
      <List
        call={call}
        everyMs={POLL_MS}
        empty={<HowToBegin />}
        draw={(rows) => rows.map((row) => <Experiment key={row.id} of={row} />)}
      />
    </>
  );
}
