/** A list: one with the languages inside each item, or one for each where their items differ. */
import copyIcon from 'lucide-static/icons/copy.svg?raw';
import addIcon from 'lucide-static/icons/plus.svg?raw';
import removeIcon from 'lucide-static/icons/trash-2.svg?raw';
import { useId, useRef, useState, type ReactNode } from 'react';
import { newId } from '#src/domain/ids.ts';
import { isExample, type FieldOf, type FieldOutline } from '#src/domain/outline.ts';
import { asList, asText, tidy, typedAt, withValue, type Typed, type Versions } from '#src/domain/versions.ts';
import { Icon, IconButton } from '../../../parts/display.tsx';
import { changed, valuesAt } from '../draft/edits.ts';
import { useDraft } from '../draft/use-draft.ts';
import { moved, Sortable, SortableRow, useRows } from '../Sortable.tsx';
import { form as t } from '../words.ts';
import { audienceName, keyOf, useAudiences } from './audiences.ts';
import { Fold } from './Fold.tsx';
import { Caption, goToField, marksOf, OwnNotes, type FieldProps } from './parts.tsx';
import { titleOf, useSubject } from './title-of.ts';

type Props = FieldProps<FieldOf<'list'>>;

/** A required list shows its least number of items, even while they are empty. */
function itemsOf({ isOptional, min }: FieldOf<'list'>, value: Typed | undefined): Typed[] {
  const items = asList(value);
  return Array.from(
    { length: Math.max(items.length, isOptional ? 0 : min) },
    (_, index) => items[index] ?? '',
  );
}

interface ItemProps extends FieldProps<FieldOutline> {
  row: number;
  index: number;
  isAlone: boolean;
  onCopy: (() => void) | undefined;
  onRemove: ((title: string) => void) | undefined;
}

function Item({ field, Field, row, index, isAlone, onCopy, onRemove, ...spot }: ItemProps): ReactNode {
  const values = valuesAt(useDraft().versions, spot);
  const members = field.type === 'group' ? field.fields : [];
  const subject = useSubject(members, values[0], spot.countries);
  // A choice with a default, such as a question's kind of answer, does not tell one item from another.
  const chosen = members
    .filter((each) => each.type === 'choice')
    .filter(({ fallback }) => !fallback)
    .flatMap(({ name, choices }) => choices.filter(({ value }) => value === typedAt(values[0], [name])));
  const words = titleOf(field, values) || subject || chosen[0]?.label;
  const title = words ?? t.item(index + 1);
  const inner = <Field field={field} {...spot} place={index + 1} />;
  return (
    <SortableRow id={String(row)} title={title}>
      {field.type === 'group' ? (
        <Fold title={title} startsOpen={!words || isExample(words) || isAlone}>
          {inner}
        </Fold>
      ) : (
        inner
      )}
      <span className="tools">
        {onCopy && (
          <IconButton svg={copyIcon} className="tool" label={t.duplicateItem(title)} onClick={onCopy} />
        )}
        {onRemove && (
          <IconButton
            svg={removeIcon}
            className="tool"
            label={t.removeItem(title)}
            onClick={() => onRemove(title)}
          />
        )}
      </span>
    </SortableRow>
  );
}

function Items({ field, Field, name, ...spot }: Props & { name: string }): ReactNode {
  const { versions, edit } = useDraft();
  const { item, min, max = Infinity } = field;
  const lists = valuesAt(versions, spot).map((value) => itemsOf(field, value));
  const count = lists[0]?.length ?? 0;
  const adder = useRef<HTMLButtonElement>(null);
  const [removed, setRemoved] = useState<{ title: string; index: number; from: Versions }>();

  const { rows, fresh, setRows } = useRows(count);

  function rearrange(nextRows: number[], change: Parameters<typeof changed>[2]): void {
    setRows(nextRows);
    setRemoved(undefined);
    edit((now) => changed(now, spot, change));
  }

  function insert(index: number, itemFor: (items: Typed[], code: keyof Versions) => Typed): void {
    rearrange(rows.toSpliced(index, 0, fresh), (value, code) => {
      const items = itemsOf(field, value);
      return items.toSpliced(index, 0, itemFor(items, code));
    });
    requestAnimationFrame(() => goToField([spot.countries[0]?.code ?? '', ...spot.path, index]));
  }

  /** A new item never takes an id from another, nor from one that was removed. */
  function add(index: number, copied?: number): void {
    const hasId = item.type === 'group' && item.fields.some((member) => member.name === 'id');
    const highest = Math.max(count, ...lists.flat().map((each) => Number(asText(typedAt(each, ['id'])))));
    const id = String(newId(highest, new Date()));
    insert(index, (items) => {
      const made = items[copied ?? -1] ?? '';
      return hasId ? withValue(made, ['id'], id) : made;
    });
  }

  function remove(index: number, title: string): void {
    rearrange(rows.toSpliced(index, 1), (value) => itemsOf(field, value).toSpliced(index, 1));
    if (lists.some((list) => tidy(list[index]))) setRemoved({ title, index, from: versions });
    requestAnimationFrame(() => adder.current?.focus());
  }

  const label = name ? `${field.label} (${name})` : field.label;
  return (
    <div className="input" {...marksOf(spot)}>
      <Sortable
        ids={rows.map(String)}
        className={item.type === 'group' ? 'items cards' : 'items'}
        onMove={(from, to) =>
          rearrange(moved(rows, from, to), (value) => moved(itemsOf(field, value), from, to))
        }
      >
        {rows.map((row, index) => (
          <Item
            key={row}
            {...{ Field, row, index }}
            field={item}
            path={[...spot.path, index]}
            countries={spot.countries}
            isAlone={count === 1}
            onCopy={item.type === 'group' && count < max ? () => add(index + 1, index) : undefined}
            onRemove={field.isOptional || count > min ? (title) => remove(index, title) : undefined}
          />
        ))}
      </Sortable>
      <OwnNotes field={field} {...spot} />
      <div className="actions">
        {count < max && (
          <button
            ref={adder}
            type="button"
            className="adder"
            aria-label={t.addTo(label)}
            onClick={() => add(count)}
          >
            <Icon svg={addIcon} />
            {t.addItem}
          </button>
        )}
        {removed && (
          <p role="status" className="flex min-w-0 gap-2 text-sm text-muted">
            <span className="truncate">{t.removedItem(removed.title)}</span>
            <button
              type="button"
              className="link"
              onClick={() =>
                insert(
                  removed.index,
                  (_, code) => typedAt(removed.from[code], [...spot.path, removed.index]) ?? '',
                )
              }
            >
              {t.undo}
            </button>
          </p>
        )}
      </div>
    </div>
  );
}

export function ListField(props: Props): ReactNode {
  const { field, path, countries, place } = props;
  const { versions, outline } = useDraft();
  const id = useId();
  const [audiences] = useAudiences(
    countries,
    field.isWords ? 'language' : undefined,
    ({ code }) => itemsOf(field, typedAt(versions[code], path)).length,
  );
  return (
    <div className="entry-field" data-type="list" role="group" aria-labelledby={place ? undefined : id}>
      {!place && (
        <div>
          <span id={id}>
            <Caption field={field} />
          </span>
          <p>{field.help}</p>
        </div>
      )}
      <div className="inputs">
        {audiences.map((audience) => {
          const name = audienceName(audience, outline.countries);
          return (
            <div key={keyOf(audience)} className="input @container">
              {audiences.length > 1 && <span className="audience">{name}</span>}
              <Items {...props} countries={audience} name={name} />
            </div>
          );
        })}
      </div>
    </div>
  );
}
