import type { ReactNode } from 'react';
import { common } from '../words.ts';

export type Column<Row> = [heading: string, cell: (row: Row) => ReactNode];

export interface TableProps<Row> {
  columns: Column<Row>[];
  /** Buttons at the end of a row. */
  actions?: (row: Row) => ReactNode;
  /** Makes the whole row a button. */
  onOpen?: ((row: Row) => void) | undefined;
  /** Keeps a row's open dialog with it when the list moves. By default its `id`, or else its place. */
  keyOf?: (row: Row) => string;
}

export function idOf(row: object): string | undefined {
  return 'id' in row ? String(row.id) : undefined;
}

export function Table<Row extends object>({
  rows,
  columns,
  actions,
  onOpen,
  keyOf,
  isStale,
}: TableProps<Row> & { rows: Row[]; isStale?: boolean }): ReactNode {
  return (
    <div className="relative overflow-x-auto">
      <table className="records" aria-busy={isStale}>
        <thead>
          <tr>
            {columns.map(([heading]) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
            {actions && (
              <th scope="col">
                <span className="sr-only">{common.actions}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, place) => (
            <tr key={(keyOf ?? idOf)(row) ?? place}>
              {columns.map(([heading, cell], index) => (
                <td key={heading} data-label={heading} className={index ? undefined : 'font-bold'}>
                  {onOpen && !index ? (
                    <button type="button" className="row-opener" onClick={() => onOpen(row)}>
                      {cell(row)}
                    </button>
                  ) : (
                    cell(row)
                  )}
                </td>
              ))}
              {actions && (
                <td>
                  <div className="actions relative">{actions(row)}</div>
                </td>
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
