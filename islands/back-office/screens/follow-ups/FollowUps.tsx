import { Link, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { followUpCalls, type FollowUp, type Recovery } from '#src/contracts/follow-ups.ts';
import { DAYTIME, isMarketing, MARKETING_A_WEEK, RECOVERY_DAYS } from '#src/domain/follow-ups.ts';
import { useRead } from '../../api.ts';
import { count, countryFacts, money } from '../../format.ts';
import { Caution, Heading, Loaded } from '../../parts/display.tsx';
import { Editor } from './Editor.tsx';
import { Switch } from './Switch.tsx';
import { nameOf, t, whenItGoes } from './words.ts';

const DAYS = 30;

function Card({ kind, isOn, recovery }: FollowUp & { recovery: Recovery | undefined }): ReactNode {
  const figures = [
    [t.sent, recovery && count(recovery.sent)],
    [t.orders, recovery && count(recovery.orders)],
    [t.revenue, recovery && money(recovery.revenue)],
  ];
  return (
    <li className="box row-span-4 grid-rows-subgrid gap-3 sm:p-5">
      <h3 className="font-bold">{nameOf(kind)}</h3>
      <p className="text-sm text-muted">{whenItGoes(kind)}</p>
      <dl className="flex flex-wrap justify-between gap-x-3 gap-y-1 border-y border-line py-3">
        {figures.map(([label, figure]) => (
          <div key={label}>
            <dt className="text-xs text-muted">{label}</dt>
            <dd className="font-bold tabular-nums">{figure ?? '…'}</dd>
          </div>
        ))}
      </dl>
      <div className="actions justify-between">
        <Switch kind={kind} isOn={isOn} />
        <Link
          className="button-quiet"
          to="/follow-ups/{-$kind}"
          params={{ kind }}
          aria-label={`${t.edit}: ${nameOf(kind)}`}
        >
          {t.edit}
        </Link>
      </div>
    </li>
  );
}

function Cards({ all }: { all: FollowUp[] }): ReactNode {
  const recovered = useRead(followUpCalls.recovered, { query: { days: DAYS } }).data?.data;
  const groups = [
    [t.selling, t.sellingRules(MARKETING_A_WEEK), all.filter(({ kind }) => isMarketing(kind))],
    [t.collecting, t.collectingRules, all.filter(({ kind }) => !isMarketing(kind))],
  ] as const;
  return (
    <>
      <Caution>{countryFacts().hasOutsideBilling && t.outsideBilling}</Caution>
      <p className="notice">{t.rules(DAYTIME.from, DAYTIME.until)}</p>
      {groups.map(([title, rules, followUps]) => (
        <section key={title} className="grid grid-cols-1 gap-3">
          <div>
            <h2 className="text-lg font-bold">{title}</h2>
            <p className="text-sm text-muted">{rules}</p>
          </div>
          <ul className="grid grid-cols-[repeat(auto-fit,minmax(min(100%,18rem),1fr))] gap-3">
            {followUps.map((each) => (
              <Card key={each.kind} {...each} recovery={recovered?.kinds[each.kind]} />
            ))}
          </ul>
        </section>
      ))}
      <p className="text-sm text-muted">{t.period(DAYS, RECOVERY_DAYS)}</p>
    </>
  );
}

export default function FollowUps(): ReactNode {
  const { kind } = useParams({ strict: false });
  const list = useRead(followUpCalls.list, {});
  const chosen = list.data?.data.find((each) => each.kind === kind);
  if (chosen) return <Editor key={chosen.kind} {...chosen} />;
  return (
    <>
      <Heading about={t.about} />
      <Loaded read={list}>{({ data }) => <Cards all={data} />}</Loaded>
    </>
  );
}
