/** What stands around any field: its label, its mistakes and its clashes. */
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { isExample, outlineOfBlock, type FieldOutline } from '#src/domain/outline.ts';
import { isFileKind } from '#src/domain/uploads.ts';
import {
  asList,
  asText,
  isGroup,
  tidy,
  typedAt,
  withValue,
  type Clash,
  type Typed,
  type VersionPath,
} from '#src/domain/versions.ts';
import { common } from '../../../words.ts';
import { useNames } from '../controls/references.tsx';
import { isAt, valuesAt, type Spot } from '../draft/edits.ts';
import { useDraft } from '../draft/use-draft.ts';
import { blocks, form as t } from '../words.ts';
import { titleOf } from './title-of.ts';

export interface FieldProps<Field extends FieldOutline = FieldOutline> extends Spot {
  field: Field;
  /** For a list's item: its place, which names it to a screen reader. It has no label of its own. */
  place?: number;
  /** Draws a field inside this one. */
  Field: (props: Omit<FieldProps, 'Field'>) => ReactNode;
}

/** By which the summary finds the field of a mistake. */
export function marksOf({ path, countries }: Spot): { 'data-paths': string } {
  return { 'data-paths': countries.map(({ code }) => `|${String([code, ...path])}|`).join('') };
}

/** Unfolds the way to the field at the path, or to the nearest one around it, and focuses it. */
export function goToField(path: VersionPath, depth = path.length): void {
  const field = document.querySelector(`[data-paths*="${CSS.escape(`|${String(path.slice(0, depth))}|`)}"]`);
  if (!field) return depth ? goToField(path, depth - 1) : undefined;
  for (let fold = field.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null)
    fold.open = true;
  // A block draws its fields only while it is open.
  const opener = field.querySelector<HTMLElement>(':scope > * > .block-opener[aria-expanded=false]');
  if (opener) {
    flushSync(() => opener.click());
    return goToField(path);
  }
  const controls = ['.clash button', 'input, textarea, select, [contenteditable]', 'button, summary'];
  const shown = controls
    .flatMap((each) => [...field.querySelectorAll<HTMLElement>(each)])
    .find((each) => each.checkVisibility());
  shown?.focus({ preventScroll: true });
  (shown ?? field).scrollIntoView({ block: 'center' });
}

export function Caption({ field }: { field: FieldOutline }): ReactNode {
  const isRequired = !field.isOptional && field.type !== 'group' && field.type !== 'flag';
  return (
    <>
      {field.label} {isRequired && <small>{t.required}</small>}
    </>
  );
}

/** What is wrong at a spot. An empty field or an example, in an entry that is still being written, is left in peace. */
export function useMistakes(spot: Spot): [messages: string[], noteLeft: () => void] {
  const { mistakes, versions, entry, isRevealed } = useDraft();
  const [wasLeft, setWasLeft] = useState(false);
  const isQuiet =
    !isRevealed &&
    !wasLeft &&
    (valuesAt(versions, spot).every(isExample) ||
      ![versions, entry.published].some((each) => valuesAt(each, spot).some(tidy)));
  const messages = isQuiet
    ? []
    : mistakes.filter(({ path }) => isAt(spot, path)).map(({ message }) => message);
  return [[...new Set(messages)], () => setWasLeft(true)];
}

export function Mistakes({ id, of }: { id?: string; of: string[] }): ReactNode {
  return (
    <p id={id} className="mistake">
      {of.join(' ')}
    </p>
  );
}

/** A value in words, however much it holds. */
function Said({
  field,
  value,
  countries,
}: Pick<FieldProps, 'field' | 'countries'> & { value: Typed | undefined }): ReactNode {
  const texts = asList(typeof value === 'string' ? [value] : value).map(asText);
  const isNamed = field.type === 'reference' || field.type === 'references';
  const nameOf = useNames(
    isNamed ? { ...field, countries } : { collection: '', countries },
    isNamed ? texts : [],
  );
  const inner = (member: FieldOutline, each: Typed | undefined, key: number | string): ReactNode =>
    tidy(each) &&
    member.type !== 'hidden' && <Said key={key} field={member} value={each} countries={countries} />;

  if (field.type === 'flag') return <span>{value === field.on ? common.yes : common.no}</span>;
  if (!tidy(value)) return <span>{t.nothing}</span>;
  if (field.type === 'list') return asList(value).map((item, index) => inner(field.item, item, index));
  if (field.type === 'blocks')
    return asList(value).map((block, index) => {
      // All of a page's words would bury the difference, which is in the blocks and their order.
      const { label = blocks.unknown, fields = [] } = outlineOfBlock(field, block) ?? {};
      const isHidden = typedAt(block, ['hidden']) === 'true';
      return (
        <span key={index} className="w-full">
          {`${index + 1}. ${label}${isHidden ? ` (${blocks.hidden})` : ''} `}
          <small className="block truncate text-muted">
            {titleOf({ ...field, type: 'group', fields }, [block])}
          </small>
        </span>
      );
    });
  if (field.type === 'group')
    return field.fields.map((member) => inner(member, typedAt(value, [member.name]), member.name));
  if (field.type === 'byReference')
    return Object.entries(isGroup(value) ? value : {}).map(([key, item]) => inner(field.item, item, key));
  const said = texts.map((text) => {
    if (isNamed) return nameOf(text);
    if ('choices' in field) return field.choices.find((choice) => choice.value === text)?.label;
    return isFileKind(field.type) ? text.replace(/^\/.*\//, '') : text;
  });
  return <span>{said.join(', ')}</span>;
}

/** Shows both values of each clash at the spot, and settles it in one click. */
export function Clashes({ field, ...spot }: Spot & { field: FieldOutline }): ReactNode {
  const { clashes, versions, edit } = useDraft();
  const own = clashes.filter(({ path }) => isAt(spot, path));
  const [first] = own;
  if (!first) return null;

  // One choice settles it for all the countries, each with its own words: a list is theirs together.
  const turnOf = (clash: Clash): number => own.filter(({ path }) => path[0] === clash.path[0]).indexOf(clash);
  const others = [...Map.groupBy(own, turnOf).values()];
  function settle(taken: Clash[] = []): void {
    edit(
      (now) => taken.reduce((each, { path, other }) => withValue(each, path, other), now),
      own.map(({ path }) => path),
    );
    requestAnimationFrame(() => first && goToField(first.path));
  }
  const isHidden = field.type === 'hidden';
  const version = (
    value: Typed | undefined,
    action: string,
    onClick: () => void,
    key?: number,
  ): ReactNode => (
    <button key={key} type="button" onClick={onClick}>
      {!isHidden && <Said field={field} value={value} countries={spot.countries} />}
      <b>{action}</b>
    </button>
  );
  return (
    <div className="clash">
      <p role="alert">{isHidden ? t.clashIn(field.label) : t.clash}</p>
      {version(typedAt(versions, first.path), t.keepThis, () => settle())}
      {others.map((taken, index) => version(taken[0]?.other, t.useOther, () => settle(taken), index))}
    </div>
  );
}

/** The same for a field that holds others. */
export function OwnNotes({ field, ...spot }: Spot & { field: FieldOutline }): ReactNode {
  const [messages] = useMistakes(spot);
  const isEmpty = !valuesAt(useDraft().versions, spot).every(tidy);
  return (
    <>
      <Mistakes of={messages.length && isEmpty ? [t.fillPart] : messages} />
      <Clashes field={field} {...spot} />
    </>
  );
}
