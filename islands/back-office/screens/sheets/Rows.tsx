import { useState, type ReactNode } from 'react';
import type { SheetRow } from '#src/contracts/sheets.ts';
import { Badge, twoLines, type Tone } from '../../parts/display.tsx';
import { PAGE_SIZE, Pager } from '../../parts/List.tsx';
import { Table, type Column } from '../../parts/Table.tsx';
import { common, sheets as t } from '../../words.ts';

/** In the order in which they need a look. */
const TONES: Record<SheetRow['state'], Tone> = {
  wrong: 'bad',
  changed: 'waiting',
  new: 'good',
  unchanged: 'plain',
};
const urgency = ({ state }: SheetRow): number => Object.keys(TONES).indexOf(state);

function changesOf({ changes, isJoined }: SheetRow): ReactNode {
  if (!changes.length) return isJoined && t.joined;
  return (
    <ul>
      {changes.map(({ label, from, to }) => (
        <li key={label}>
          <span className="text-muted">{label}:</span> {from || t.emptyValue} → <b>{to || t.emptyValue}</b>
        </li>
      ))}
    </ul>
  );
}

export function Rows({ rows, isStale }: { rows: SheetRow[]; isStale: boolean }): ReactNode {
  const [turned, setTurned] = useState(0);
  const offset = turned < rows.length ? turned : 0;
  const columns: Column<SheetRow>[] = [
    [
      t.course,
      ({ name, row, direction }) =>
        twoLines(name, [`${t.row} ${row}`, direction].filter(Boolean).join(' · ')),
    ],
    [t.price, ({ price, listPrice }) => price && twoLines(price, listPrice && t.listPrice(listPrice))],
    [common.status, ({ state }) => <Badge tone={TONES[state]}>{t[state]}</Badge>],
  ];
  if (rows.some(({ changes, isJoined }) => changes.length || isJoined)) columns.push([t.changes, changesOf]);
  return (
    <>
      <Table
        rows={rows.toSorted((a, b) => urgency(a) - urgency(b)).slice(offset, offset + PAGE_SIZE)}
        columns={columns}
        keyOf={({ row }) => String(row)}
        isStale={isStale}
      />
      <Pager total={rows.length} limit={PAGE_SIZE} offset={offset} onTurn={setTurned} />
    </>
  );
}
