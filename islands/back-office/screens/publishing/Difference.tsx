import { diffArrays, diffWordsWithSpace } from 'diff';
import type { ReactNode } from 'react';
import type { Difference, Shown } from '#src/contracts/publishing.ts';
import type { Currency } from '#src/domain/money.ts';
import { fieldName } from '#src/i18n/field-names.ts';
import { officePublishingMessages } from '#src/i18n/messages/office-publishing.ts';
import { moment, money } from '../../format.ts';
import { $preferences, texts } from '../../state.ts';

/** How much of an unchanged stretch stays, in characters, on each side of a change. */
const CONTEXT = 60;
/** Past this many changed words a text is a new one, and comparing it would hold up the screen. */
const LIMIT = { maxEditLength: 1000 };

function textOf(value: Shown, currency: Currency | undefined): string {
  const t = texts(officePublishingMessages);
  if (typeof value === 'string') return value;
  if (typeof value === 'boolean') return value ? t.yes : t.no;
  if ('amount' in value) return money(value.amount, currency);
  if ('moment' in value) return moment(value.moment);
  return 'choice' in value ? fieldName(value.choice, $preferences.get().locale) : t.file;
}

function shortened(text: string, isFirst: boolean, isLast: boolean): string {
  if (text.length < CONTEXT * 3) return text;
  const start = isFirst ? '' : text.slice(0, CONTEXT).replace(/\S*$/, '');
  return `${start}…${isLast ? '' : text.slice(-CONTEXT).replace(/^\S*/, '')}`;
}

/** A screen reader says nothing of `del` and `ins` themselves. */
function marked(text: string, isAdded: boolean, key?: number): ReactNode {
  const t = texts(officePublishingMessages);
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
export function Compared({
  from,
  to,
  currency,
}: Pick<Difference, 'from' | 'to'> & { currency: Currency | undefined }): ReactNode {
  const t = texts(officePublishingMessages);
  const [before = [], after = []] = [from, to].map((values) =>
    values.map((value) => textOf(value, currency)),
  );
  if (before[0] === t.file && before.join() === after.join()) return t.fileReplaced;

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
