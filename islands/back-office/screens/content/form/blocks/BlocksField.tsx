/** A page's blocks: one list for all the countries that have the same ones, with the languages inside each block. */
import addIcon from 'lucide-static/icons/plus.svg?raw';
import { Fragment, useEffect, useId, useState, type ReactNode, type SyntheticEvent } from 'react';
import { localeOf, type CountryCode } from '#src/domain/countries.ts';
import { outlineOfBlock, type BlockOutline, type FieldOf } from '#src/domain/outline.ts';
import { asGroup, asList, asText, tidy, typedAt, type Typed, type Versions } from '#src/domain/versions.ts';
import { Icon } from '../../../../parts/display.tsx';
import { changed, valuesAt } from '../../draft/edits.ts';
import { useDraft } from '../../draft/use-draft.ts';
import { moved, Sortable, SortableRow, useRows } from '../../Sortable.tsx';
import { blocks as t, entries, form } from '../../words.ts';
import { audienceName, keyOf } from '../audiences.ts';
import { goToField, marksOf, OwnNotes, type FieldProps } from '../parts.tsx';
import { BlockPicker } from './BlockPicker.tsx';
import { BlockRow, isHidden, type Step } from './BlockRow.tsx';
import { $openBlocks } from './open-blocks.ts';

type Props = FieldProps<FieldOf<'blocks'>>;
type Change = (blocks: Typed[], code: CountryCode) => Typed[];

function List({ field, Field, ...spot }: Props): ReactNode {
  const { versions, outline, edit } = useDraft();
  const blocks = asList(valuesAt(versions, spot)[0]);
  const types = blocks.map((block) => outlineOfBlock(field, block));
  const names = types.map((type, index) => `${index + 1}. ${type?.label ?? t.unknown}`);
  const { rows, fresh, setRows } = useRows(blocks.length);
  const [openRow, setOpenRow] = useState<number>();
  const [addingAt, setAddingAt] = useState<number>();
  const [removed, setRemoved] = useState<{ label: string; index: number; from: Versions }>();
  const [news, setNews] = useState('');
  const id = useId();

  const open = rows.findIndex((row) => row === openRow);
  // The preview shows the entry's page, and not its thank-you.
  const previewed = spot.path.length === 1 ? keyOf(spot.countries) : '';
  useEffect(() => {
    const codes = previewed.split(',').filter(Boolean) as CountryCode[];
    for (const code of codes) $openBlocks.setKey(code, open);
    return () => codes.forEach((code) => $openBlocks.setKey(code, undefined));
  }, [previewed, open]);

  function rearrange(nextRows: number[], change: Change, said = ''): void {
    setRows(nextRows);
    setRemoved(undefined);
    setNews(said);
    edit((now) => changed(now, spot, (value, code) => change(asList(value), code)));
  }

  /** Once the list is drawn again, and a menu or a dialog has given the focus back. */
  function focus(selector: string, index = 0): void {
    requestAnimationFrame(() =>
      document.getElementById(id)?.querySelectorAll<HTMLElement>(selector)[index]?.focus(),
    );
  }

  function insert(
    index: number,
    blockFor: (blocks: Typed[], code: CountryCode) => Typed,
    said: string,
  ): void {
    rearrange(
      rows.toSpliced(index, 0, fresh),
      (all, code) => all.toSpliced(index, 0, blockFor(all, code)),
      said,
    );
    requestAnimationFrame(() => goToField([spot.countries[0]?.code ?? '', ...spot.path, index]));
  }

  function add({ label, starters }: BlockOutline, index: number): void {
    // Words in a language would put the entry on that language's sites.
    const hasWords = (code: CountryCode): unknown =>
      !outline.titleField || tidy(versions[code]?.[outline.titleField]);
    setAddingAt(undefined);
    insert(
      index,
      (_, code) => starters[hasWords(code) ? localeOf(code) : 'wordless'],
      t.added(label, index + 1),
    );
  }

  function move(from: number, to: number, said?: string): void {
    rearrange(moved(rows, from, to), (all) => moved(all, from, to), said);
  }

  const isTaken = (type: BlockOutline | undefined): boolean =>
    Boolean(type?.isOnce) && blocks.some((block, index) => types[index] === type && !isHidden(block));

  function stepsOf(index: number): Step[] {
    const [label, wasHidden] = [types[index]?.label ?? t.unknown, isHidden(blocks[index])];
    const step = (to: number) => () => {
      move(index, to, entries.atPlace(to + 1, blocks.length));
      focus('.block-menu', to);
    };
    function duplicate(): void {
      // Two blocks cannot have one anchor.
      insert(index + 1, (all) => ({ ...asGroup(all[index]), anchor: undefined }), t.added(label, index + 2));
    }
    function toggle(): void {
      const hidden = wasHidden ? undefined : 'true';
      rearrange(
        rows,
        (all) => all.with(index, { ...asGroup(all[index]), hidden }),
        (wasHidden ? t.shown : t.wasHidden)(label),
      );
    }
    function remove(): void {
      rearrange(rows.toSpliced(index, 1), (all) => all.toSpliced(index, 1));
      setRemoved({ label, index, from: versions });
      focus('.block-removed button');
    }
    const steps: (Step | false)[] = [
      index > 0 && [t.up, step(index - 1)],
      index < blocks.length - 1 && [t.down, step(index + 1)],
      [t.addBelow, () => requestAnimationFrame(() => setAddingAt(index + 1))],
      !isTaken(types[index]) && [entries.duplicate, duplicate],
      [wasHidden ? t.show : t.hide, toggle],
      [t.remove, remove],
    ];
    return steps.filter((each) => each !== false);
  }

  /** An open block is too tall to be carried past the others. */
  function foldCarried({ target }: SyntheticEvent): void {
    if ((target as Element).closest('.handle')?.matches(':has(+ .block-row[data-open])'))
      setOpenRow(undefined);
  }

  const undo = removed && (
    <p className="block-removed">
      <span>{form.removedItem(removed.label)}</span>
      <button
        type="button"
        className="link"
        aria-label={`${form.removedItem(removed.label)} ${form.undo}`}
        onClick={() =>
          insert(
            removed.index,
            (_, code) => typedAt(removed.from[code], [...spot.path, removed.index]) ?? '',
            t.added(removed.label, removed.index + 1),
          )
        }
      >
        {form.undo}
      </button>
    </p>
  );

  return (
    <div
      id={id}
      className="grid grid-cols-1 gap-2"
      {...marksOf(spot)}
      onPointerDownCapture={foldCarried}
      onKeyDownCapture={(event) => [' ', 'Enter'].includes(event.key) && foldCarried(event)}
    >
      <OwnNotes field={field} {...spot} />
      <Sortable ids={rows.map(String)} className="blocks" onMove={move}>
        {rows.map((row, index) => (
          // A colleague's edit may put another type of block in the row.
          <Fragment key={`${row} ${types[index]?.name}`}>
            {removed?.index === index && <li>{undo}</li>}
            <SortableRow id={String(row)} title={names[index] ?? ''}>
              <BlockRow
                {...{ field, Field }}
                path={[...spot.path, index]}
                countries={spot.countries}
                name={names[index] ?? ''}
                isOpen={index === open}
                onToggle={() => setOpenRow(index === open ? undefined : row)}
                steps={stepsOf(index)}
              />
            </SortableRow>
          </Fragment>
        ))}
      </Sortable>
      {removed?.index === blocks.length && undo}
      <button
        type="button"
        className="adder justify-center"
        onClick={() => setAddingAt(open < 0 ? blocks.length : open + 1)}
      >
        <Icon svg={addIcon} />
        {t.add}
      </button>
      <p role="status" className="sr-only">
        {news}
      </p>
      {addingAt !== undefined && (
        <BlockPicker
          {...{ names, isTaken }}
          types={field.types}
          place={addingAt}
          onPlace={setAddingAt}
          onPick={(type) => add(type, addingAt)}
          onClose={() => setAddingAt(undefined)}
        />
      )}
    </div>
  );
}

export function BlocksField(props: Props): ReactNode {
  const { field, path, countries } = props;
  const { versions, outline } = useDraft();
  const id = useId();
  const lists = Map.groupBy(countries, ({ code }) =>
    String(asList(typedAt(versions[code], path)).map((block) => asText(typedAt(block, ['type'])))),
  );
  return (
    <div className="entry-field" data-type="list" role="group" aria-labelledby={id}>
      <div>
        <span id={id}>{field.label}</span>
        <p>{field.help}</p>
      </div>
      {[...lists.values()].map((audience) => (
        <div key={keyOf(audience)} className="input mt-1">
          {lists.size > 1 && <span className="audience">{audienceName(audience, outline.countries)}</span>}
          <List {...props} countries={audience} />
        </div>
      ))}
    </div>
  );
}
