import previousIcon from 'lucide-static/icons/chevron-left.svg?raw';
import nextIcon from 'lucide-static/icons/chevron-right.svg?raw';
import { useState, type ReactNode } from 'react';
import type { Paged } from '#src/contracts/back-office.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import type { Query } from '../api.ts';
import { count } from '../format.ts';
import { texts } from '../state.ts';
import { useResource } from '../use-resource.ts';
import { Dialog } from './Dialog.tsx';
import { Icon, Loaded } from './display.tsx';
import { idOf, Table, type TableProps } from './Table.tsx';

interface Props<Row> extends TableProps<Row> {
  path: string;
  query?: Query;
  /** What to say when there is nothing. */
  empty?: string;
  /** The dialog that a row opens. */
  detail?: { title: (row: Row) => string; content: (row: Row) => ReactNode };
  everyMs?: number;
}

const PAGE_SIZE = 25;

function Pager({
  meta: { total, offset },
  onTurn,
}: {
  meta: Paged<unknown>['meta'];
  onTurn: (offset: number) => void;
}): ReactNode {
  const t = texts(officeMessages);
  const end = Math.min(offset + PAGE_SIZE, total);
  return (
    <div className="actions justify-end text-sm text-muted">
      <span role="status">{t.range(count(offset + 1), count(end), count(total))}</span>
      {total > PAGE_SIZE && (
        <>
          <button
            type="button"
            className="icon-button"
            aria-label={t.previous}
            disabled={!offset}
            onClick={() => onTurn(offset - PAGE_SIZE)}
          >
            <Icon svg={previousIcon} />
          </button>
          <button
            type="button"
            className="icon-button"
            aria-label={t.next}
            disabled={end === total}
            onClick={() => onTurn(end)}
          >
            <Icon svg={nextIcon} />
          </button>
        </>
      )}
    </div>
  );
}

/** A list that the server pages. A new query starts again from the first page. */
export function PagedTable<Row extends object>({
  path,
  query,
  empty,
  detail,
  everyMs,
  ...table
}: Props<Row>): ReactNode {
  const list = JSON.stringify([path, query]);
  const [turned, setTurned] = useState({ list, offset: 0 });
  const [opened, setOpened] = useState<Row>();
  const offset = turned.list === list ? turned.offset : 0;
  const resource = useResource<Paged<Row>>(path, { ...query, limit: PAGE_SIZE, offset }, { everyMs });

  // The last row of the last page has just been dealt with.
  if (offset && !resource.isStale && resource.reply?.data.length === 0)
    setTurned({ list, offset: offset - PAGE_SIZE });
  // An action may change the open row, or take it out of the list, which closes its dialog.
  const shown = opened && resource.reply?.data.find((row) => idOf(row) === idOf(opened));
  if (opened && !shown) setOpened(undefined);

  return (
    <Loaded resource={resource}>
      {({ data, meta }) =>
        data.length ? (
          <>
            <Table rows={data} isStale={resource.isStale} onOpen={detail && setOpened} {...table} />
            <Pager meta={meta} onTurn={(next) => setTurned({ list, offset: next })} />
            {detail && shown && (
              <Dialog title={detail.title(shown)} onClose={() => setOpened(undefined)}>
                {detail.content(shown)}
              </Dialog>
            )}
          </>
        ) : (
          <p role="status" className="empty">
            {empty ?? texts(officeMessages).nothing}
          </p>
        )
      }
    </Loaded>
  );
}
