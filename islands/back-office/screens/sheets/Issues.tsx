import { useId, useState, type ReactNode } from 'react';
import type { SheetChoices, SheetIssue } from '#src/contracts/sheets.ts';
import { count } from '../../format.ts';
import { Control } from '../../parts/fields.tsx';
import { sheets as t } from '../../words.ts';

interface Deciding {
  choices: SheetChoices;
  onChange: (choices: SheetChoices) => void;
}

const MAX_SHOWN = 50;

/** A bad cell or a question, with the ways to settle it without opening the file again. */
function Issue({ issue, choices, onChange }: Deciding & { issue: SheetIssue }): ReactNode {
  const { cell, row, course, heading, message, readings, thousands, isHeading } = issue;
  const [typed, setTyped] = useState(readings.length ? '' : issue.typed);
  const titleId = useId();
  const answer = (value: string): void =>
    onChange({ ...choices, answers: { ...choices.answers, [cell ?? '']: value } });
  const skip = (): void => onChange({ ...choices, skippedRows: [...(choices.skippedRows ?? []), row] });

  return (
    <div role="group" aria-labelledby={titleId} className="grid grid-cols-1 gap-3 border-t border-line pt-4">
      <div id={titleId} className="wrap-anywhere">
        <p className="text-sm text-muted">
          <b className="text-ink">{cell ? t.cell(cell) : `${t.row} ${row}`}</b>
          {['', course, heading].filter((part, index) => part || !index).join(' · ')}
        </p>
        <p className={readings.length ? 'font-semibold' : 'font-semibold text-error-strong'}>{message}</p>
      </div>
      <div className="actions items-end gap-x-3">
        {readings.map((reading) => (
          <button key={reading} type="button" className="button-quiet" onClick={() => answer(reading)}>
            {reading}
          </button>
        ))}
        {cell && (
          <form
            className="flex items-end gap-2"
            onSubmit={(event) => {
              event.preventDefault();
              answer(typed);
            }}
          >
            <Control
              name={cell}
              spec={{ label: readings.length ? t.otherValue : t.rightValue }}
              value={typed}
              onChange={setTyped}
            />
            <button className="button-quiet">{t.correct}</button>
          </form>
        )}
        {thousands && (
          <button
            type="button"
            className="link min-h-11 text-left text-sm"
            onClick={() => onChange({ ...choices, thousands })}
          >
            {t.allThousands(thousands)}
          </button>
        )}
        {!isHeading && (
          <button type="button" className="link min-h-11 text-sm" onClick={skip}>
            {t.skipRow}
          </button>
        )}
      </div>
    </div>
  );
}

export function Issues({ issues, ...deciding }: Deciding & { issues: SheetIssue[] }): ReactNode {
  return (
    <>
      {issues.slice(0, MAX_SHOWN).map((issue) => (
        <Issue
          key={[issue.row, issue.heading, issue.typed, issue.message].join()}
          issue={issue}
          {...deciding}
        />
      ))}
      {issues.length > MAX_SHOWN && (
        <p className="text-sm text-muted">{t.moreIssues(count(issues.length - MAX_SHOWN))}</p>
      )}
    </>
  );
}
