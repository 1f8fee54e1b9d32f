import { useState, type ReactNode } from 'react';
import type { SheetChoices, SheetPreview } from '#src/contracts/sheets.ts';
import { inWords } from '../../format.ts';
import { Caution } from '../../parts/display.tsx';
import { Control } from '../../parts/fields.tsx';
import { sheets as t } from '../../words.ts';

interface Props {
  preview: SheetPreview;
  choices: SheetChoices;
  onChange: (choices: SheetChoices) => void;
}

export function leftOutOf({ columns }: SheetPreview): string[] {
  return columns.filter(({ field }) => !field).map(({ letter, heading }) => heading || letter);
}

/** What each column holds. It starts folded when all were recognised. */
export function Columns({ preview, choices, onChange }: Props): ReactNode {
  const { columns, fields, tabs } = preview;
  const leftOut = leftOutOf(preview);
  const [startsOpen] = useState(leftOut.length > 0);
  const options = [['', t.leaveOut] as const, ...fields.map(({ name, label }) => [name, label] as const)];

  function choose(letter: string, field: string): void {
    // The column that had the field gives it up.
    const others = columns
      .filter((each) => field && each.field === field)
      .map((each) => [each.letter, ''] as const);
    onChange({ ...choices, columns: { ...choices.columns, ...Object.fromEntries(others), [letter]: field } });
  }

  return (
    <>
      {tabs.length > 1 && (
        <div className="sm:max-w-xs">
          <Control
            name="tab"
            spec={{ label: t.tab, options: tabs.map((tab) => [tab, tab]) }}
            value={choices.tab ?? preview.tab}
            onChange={(tab) => onChange({ tab })}
          />
        </div>
      )}
      <details className="box block" open={startsOpen}>
        <summary className="cursor-pointer">
          <h2 className="mr-2 inline">{t.columns}</h2>{' '}
          <span className="text-sm text-muted">
            {t.columnsRead(columns.length - leftOut.length, columns.length)}
          </span>
        </summary>
        <div className="mt-4 grid grid-cols-1 gap-4">
          <Caution>{leftOut.length > 0 && t.leftOut(inWords(leftOut))}</Caution>
          <div className="grid grid-cols-1 items-end gap-3 sm:grid-cols-2 md:grid-cols-3 xl:grid-cols-4">
            {columns.map(({ letter, heading, example, field }) => (
              <div key={letter} className="min-w-0 wrap-anywhere">
                <Control
                  name={letter}
                  spec={{ label: t.column(letter, heading), options }}
                  value={choices.columns?.[letter] ?? field}
                  onChange={(chosen) => choose(letter, chosen)}
                />
                <p className="mt-1 h-4 truncate text-xs text-muted">{example}</p>
              </div>
            ))}
          </div>
        </div>
      </details>
    </>
  );
}
