/** A paged list, and the filters above it. */
import { useNavigate, useSearch } from '@tanstack/react-router';
import previousIcon from 'lucide-static/icons/chevron-left.svg?raw';
import nextIcon from 'lucide-static/icons/chevron-right.svg?raw';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import type { Paged } from '#src/contracts/back-office.ts';
import type { InputOf, ReplyOf } from '#src/contracts/call.ts';
import { useRead, type PagedCall } from '../api.ts';
import { count } from '../format.ts';
import { common } from '../words.ts';
import { Dialog } from './Dialog.tsx';
import { Empty, IconButton, Loaded } from './display.tsx';
import { Control, defaultOf, type FieldSpec, type Typed } from './fields.tsx';
import { idOf, Table, type TableProps } from './Table.tsx';

export const PAGE_SIZE = 25;
export const TYPING_PAUSE_MS = 300;
const MAX_UNFOLDED = 6;

export interface Filters {
  values: Typed;
  form: ReactNode;
}

export function searchBox(placeholder: string): FieldSpec {
  return { label: common.search, type: 'search', placeholder };
}

/**
 * A row of filters, whose values are in the address, for links and for Back. A search is not: it is
 * often a person's name, which has no place in the browser's history. What is `kept` stays in the address beside them.
 */
export function useFilters(fields: Record<string, FieldSpec>, kept: Typed = {}): Filters {
  const [address, navigate] = [useSearch({ strict: false }), useNavigate()];
  const [searched, setSearched] = useState<Typed>({});
  // What was changed, until it has reached the address.
  const [draft, setDraft] = useState<{ values: Typed; pauseMs: number }>();

  const specs = Object.entries(fields);
  const isSearch = (name: string): boolean => fields[name]?.type === 'search';
  const values = Object.fromEntries(
    specs.map(([name, spec]) => [name, (isSearch(name) ? searched : address)[name] ?? defaultOf(spec)]),
  );
  const shown = { ...values, ...draft?.values };

  const apply = useEffectEvent(async () => {
    const search = Object.fromEntries(Object.entries(shown).filter(([name]) => !isSearch(name)));
    setSearched(shown);
    await navigate({ to: '.', search: { ...kept, ...search }, replace: true, resetScroll: false });
    setDraft((now) => (now === draft ? undefined : now));
  });
  useEffect(() => {
    const pause = draft && setTimeout(() => void apply(), draft.pauseMs);
    return () => clearTimeout(pause);
  }, [draft]);

  // On a phone, so many would push the list off the screen.
  const [isFolded, setIsFolded] = useState(
    specs.length > MAX_UNFOLDED && !Object.values(values).some(Boolean),
  );
  const form = (
    <form
      role="search"
      className="filters"
      data-folded={isFolded}
      onSubmit={(event) => event.preventDefault()}
    >
      {specs.map(([name, spec]) => (
        <Control
          key={name}
          name={name}
          spec={spec}
          value={shown[name] ?? ''}
          onChange={(value) =>
            setDraft({ values: { ...shown, [name]: value }, pauseMs: spec.options ? 0 : TYPING_PAUSE_MS })
          }
        />
      ))}
      {specs.length > MAX_UNFOLDED && (
        <button
          type="button"
          className="aside-link col-span-2 md:hidden"
          aria-expanded={!isFolded}
          onClick={() => setIsFolded(!isFolded)}
        >
          {isFolded ? common.moreFilters : common.fewerFilters}
        </button>
      )}
    </form>
  );
  return { values, form };
}

type RowOf<C extends PagedCall> = ReplyOf<C>['data'][number];

type Props<C extends PagedCall> = InputOf<C> &
  Partial<TableProps<RowOf<C>>> & {
    /** Draws the rows, in place of a table of `columns`. */
    draw?: (rows: RowOf<C>[]) => ReactNode;
    call: C;
    filters?: Filters;
    /** What to say when there is nothing, and no filter is the reason. */
    empty?: ReactNode;
    /** For a list that people wait on: how often it is read again. */
    everyMs?: number;
    /** The dialog that a row opens. */
    detail?: { title: (row: RowOf<C>) => string; content: (row: RowOf<C>, close: () => void) => ReactNode };
  };

type PagerProps = Paged<unknown>['meta'] & { onTurn: (offset: number) => void };

export function Pager({ total, offset, onTurn }: PagerProps): ReactNode {
  const end = Math.min(offset + PAGE_SIZE, total);
  const back = (): void => onTurn(offset - PAGE_SIZE);
  return (
    <div className="actions justify-end text-sm text-muted">
      <span role="status">{common.range(count(offset + 1), count(end), count(total))}</span>
      {total > PAGE_SIZE && (
        <>
          <IconButton svg={previousIcon} label={common.previous} disabled={!offset} onClick={back} />
          <IconButton
            svg={nextIcon}
            label={common.next}
            disabled={end === total}
            onClick={() => onTurn(end)}
          />
        </>
      )}
    </div>
  );
}

/** The rows of a paged call, under their filters. A new query starts again from the first page. */
export function List<C extends PagedCall>(props: Props<C>): ReactNode {
  const { call, params, filters, empty, detail, everyMs = false } = props;
  const query = { ...filters?.values, ...props.query };
  const list = JSON.stringify([params, query]);
  const [turned, setTurned] = useState({ list, offset: 0 });
  const [opened, setOpened] = useState<RowOf<C>>();
  const offset = turned.list === list ? turned.offset : 0;
  const page = useRead(call, { ...props, query: { ...query, limit: PAGE_SIZE, offset } }, { everyMs });

  // The last row of the last page has just been dealt with.
  if (offset && !page.isPlaceholderData && page.data?.data.length === 0)
    setTurned({ list, offset: offset - PAGE_SIZE });
  // An action may change the open row, or take it out of the list, which closes its dialog.
  const shown = opened && page.data?.data.find((row) => idOf(row) === idOf(opened));
  if (opened && !shown) setOpened(undefined);
  const isFiltered = Object.values(filters?.values ?? {}).some(Boolean);

  return (
    <>
      {filters?.form}
      <Loaded read={page}>
        {({ data, meta }) =>
          data.length ? (
            <>
              {props.draw?.(data) ?? (
                <Table
                  columns={[]}
                  onOpen={detail && setOpened}
                  {...props}
                  rows={data}
                  isStale={page.isPlaceholderData}
                />
              )}
              <Pager {...meta} onTurn={(next) => setTurned({ list, offset: next })} />
            </>
          ) : (
            <Empty>{(!isFiltered && empty) || common.nothing}</Empty>
          )
        }
      </Loaded>
      {detail && shown && (
        <Dialog title={detail.title(shown)} onClose={() => setOpened(undefined)}>
          {detail.content(shown, () => setOpened(undefined))}
        </Dialog>
      )}
    </>
  );
}
