import { diffArrays, diffWordsWithSpace } from 'diff';
import { useState, type ReactNode } from 'react';
import type { Changes, Difference, ItemChange, Shown } from '#src/contracts/publishing.ts';
import type { Currency } from '#src/domain/money.ts';
import { fieldName } from '#src/i18n/field-names.ts';
import { moment, money } from '../../format.ts';
import { Badge } from '../../parts/display.tsx';
import { $preferences } from '../../state.ts';
import { publishing as t } from '../../words.ts';

/** How much of an unchanged stretch stays, in characters, on each side of a change. */
const CONTEXT = 60;
/** Past this many changed words a text is a new one, and comparing it would hold up the screen. */
const LIMIT = { maxEditLength: 1000 };

function textOf(value: Shown, currency: Currency | undefined): string {
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? t.yes : t.no;
  if ('amount' in value) return money(value.amount, currency);
  if ('moment' in value) return moment(value.moment);
  if ('isMarkup' in value) return t.markupChanged;
  const { locale } = $preferences.get();
  return 'choice' in value ? (value.names?.[locale] ?? fieldName(value.choice, locale)) : t.file;
}

function shortened(text: string, isFirst: boolean, isLast: boolean): string {
  if (text.length < CONTEXT * 3) return text;
  const start = isFirst ? '' : text.slice(0, CONTEXT).replace(/\S*$/, '');
  return `${start}…${isLast ? '' : text.slice(-CONTEXT).replace(/^\S*/, '')}`;
}

/** A screen reader says nothing of `del` and `ins` themselves. */
function marked(text: string, isAdded: boolean, key?: number): ReactNode {
  const Mark = isAdded ? 'ins' : 'del';
  return (
    <Mark
      key={key}
      data-says={isAdded ? t.after : t.before}
      className={`rounded-sm px-0.5 before:sr-only before:content-[attr(data-says)] ${isAdded ? 'bg-leaf-soft text-leaf-strong no-underline' : 'bg-error-soft text-error-strong'}`}
    >
      {text}
    </Mark>
  );
}

/** Lists by their lines, and sentences by their words. Anything shorter is compared whole. */
function stretchesOf(
  from: string[],
  to: string[],
): { value: string; added: boolean; removed: boolean }[] | undefined {
  if (from.length > 1 || to.length > 1)
    return diffArrays(from, to, LIMIT)?.map((lines) => ({ ...lines, value: `${lines.value.join('\n')}\n` }));
  const [one = '', other = ''] = [from[0], to[0]];
  return [one, other].every((text) => /\p{L}{2} \p{L}/u.test(text))
    ? diffWordsWithSpace(one, other, LIMIT)
    : undefined;
}

/** What goes is struck out, and what comes is marked. */
function Compared({
  from,
  to,
  currency,
}: Pick<Difference, 'from' | 'to'> & { currency: Currency | undefined }): ReactNode {
  const [before = [], after = []] = [from, to].map((values) =>
    values.map((value) => textOf(value, currency)),
  );
  if (before[0] === t.file && before.join() === after.join()) return t.fileReplaced;
  if (before[0] === t.markupChanged) return t.markupChanged;

  const isText = [...from, ...to].every((value) => typeof value === 'string' || from.length + to.length > 2);
  const stretches = isText ? stretchesOf(before, after) : undefined;
  return (
    <span translate="no" className="font-normal">
      {stretches?.map(({ value, added, removed }, index) =>
        added || removed
          ? marked(value, added, index)
          : shortened(value, index === 0, index === stretches.length - 1),
      ) ?? (
        <>
          {before.length ? marked(before.join('\n'), false) : t.empty} →{' '}
          {after.length ? marked(after.join('\n'), true) : t.empty}
        </>
      )}
    </span>
  );
}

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

function linesOf(differences: Difference[], currency: Currency | undefined): ReactNode[] {
  return differences.map((difference, index) => (
    <Line key={index} label={difference.label[$preferences.get().locale]}>
      {difference.said ? (
        <b className="font-semibold">{difference.said[$preferences.get().locale]}</b>
      ) : (
        <Compared {...difference} currency={currency} />
      )}
    </Line>
  ));
}

export function Differences({ of, currency }: { of: Difference[] } & Pick<Props, 'currency'>): ReactNode {
  return <div className="grid gap-2 border-l-2 border-line pl-3">{linesOf(of, currency)}</div>;
}

export function ChangeBadge({ change }: Pick<ItemChange, 'change'>): ReactNode {
  return <Badge tone={TONES[change]}>{t[change]}</Badge>;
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
          {isWhole ? t.showFewer : t.showAll(rows.length)}
        </button>
      )}
    </div>
  );
}

/** Every change, with its difference. */
export function ChangeList({ changes, currency, whenNone }: Props): ReactNode {
  const { courses, prices, posts, others, hasUnknownSettings } = changes;
  const rowsOf = (item: ItemChange, index: number): ReactNode[] =>
    item.name || item.change !== 'changed'
      ? [
          <div key={index} className="grid gap-2">
            <h4 className="flex items-center gap-2 text-sm font-medium wrap-anywhere">
              {item.name} <ChangeBadge change={item.change} />
            </h4>
            {item.differences.length > 0 && <Differences of={item.differences} currency={currency} />}
          </div>,
        ]
      : linesOf(item.differences, currency);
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
