import { useState, type ReactNode } from 'react';
import type { Changes, ItemChange } from '#src/contracts/publishing.ts';
import type { Currency } from '#src/domain/money.ts';
import { fieldName } from '#src/i18n/field-names.ts';
import { officePublishingMessages } from '#src/i18n/messages/office-publishing.ts';
import { Badge } from '../../parts/display.tsx';
import { $preferences, texts } from '../../state.ts';
import { Compared } from './Difference.tsx';

const TONES = { added: 'good', changed: 'waiting', removed: 'bad' } as const;
const SHOWN_AT_FIRST = 10;

interface Props {
  changes: Changes;
  currency?: Currency | undefined;
  whenNone: string;
}

function Line({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <dl className="grid gap-x-4 gap-y-0.5 text-sm wrap-anywhere @lg:grid-cols-[minmax(0,1fr)_minmax(0,2fr)]">
      <dt className="text-muted">{label}</dt>
      <dd className="whitespace-pre-line">{children}</dd>
    </dl>
  );
}

function linesOf({ differences }: ItemChange, currency: Currency | undefined): ReactNode[] {
  return differences.map((difference, index) => (
    <Line key={index} label={difference.label[$preferences.get().locale]}>
      <Compared {...difference} currency={currency} />
    </Line>
  ));
}

function Group({ title, rows }: { title: string; rows: ReactNode[] }): ReactNode {
  const [isWhole, setWhole] = useState(false);
  if (!rows.length) return null;
  return (
    <div className="@container grid gap-3">
      <h3 className="border-t border-line pt-3 font-bold">{`${title} (${rows.length})`}</h3>
      {isWhole ? rows : rows.slice(0, SHOWN_AT_FIRST)}
      {rows.length > SHOWN_AT_FIRST && (
        <button
          type="button"
          className="link justify-self-start py-1 text-sm"
          aria-expanded={isWhole}
          onClick={() => setWhole(!isWhole)}
        >
          {isWhole
            ? texts(officePublishingMessages).showFewer
            : texts(officePublishingMessages).showAll(rows.length)}
        </button>
      )}
    </div>
  );
}

/** Every change, with its difference. */
export function ChangeList({ changes, currency, whenNone }: Props): ReactNode {
  const t = texts(officePublishingMessages);
  const { courses, prices, posts, others, hasUnknownSettings } = changes;
  const rowsOf = (item: ItemChange, index: number): ReactNode[] =>
    item.name || item.change !== 'changed'
      ? [
          <div key={index} className="grid gap-2">
            <h4 className="flex items-center gap-2 text-sm font-medium wrap-anywhere">
              {item.name} <Badge tone={TONES[item.change]}>{t[item.change]}</Badge>
            </h4>
            {item.differences.length > 0 && (
              <div className="grid gap-2 border-l-2 border-line pl-3">{linesOf(item, currency)}</div>
            )}
          </div>,
        ]
      : linesOf(item, currency);
  const priceRows = prices.map(({ name, from, to }, index) => (
    <Line key={index} label={name}>
      <Compared from={[{ amount: from }]} to={[{ amount: to }]} currency={currency} />
    </Line>
  ));
  const groups = [
    { title: t.prices, rows: priceRows },
    ...Object.entries({ courses, posts, ...others }).map(([part, items]) => ({
      title: fieldName(part, $preferences.get().locale),
      rows: items.flatMap(rowsOf),
    })),
  ];
  const isSame = groups.every(({ rows }) => !rows.length);
  return (
    <>
      {groups.map((group) => (
        <Group key={group.title} {...group} />
      ))}
      {isSame && <p className="text-muted">{whenNone}</p>}
      {hasUnknownSettings && <p className="text-sm text-muted">{t.unknownSettings}</p>}
    </>
  );
}
