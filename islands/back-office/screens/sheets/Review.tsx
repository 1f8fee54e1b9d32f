/** What a sheet would do. Each choice asks the server again, and nothing is saved until the last button. */
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { sheetCalls, type SheetChoices, type SheetPreview, type SheetRow } from '#src/contracts/sheets.ts';
import { explain, refusalOf, statusOf, useRead } from '../../api.ts';
import { inWords } from '../../format.ts';
import { Caution, Facts, Loaded, Problem } from '../../parts/display.tsx';
import { Form } from '../../parts/Form.tsx';
import { countries, sheets as t } from '../../words.ts';
import { Columns, leftOutOf } from './Columns.tsx';
import { Issues } from './Issues.tsx';
import { Rows } from './Rows.tsx';

const MAX_NAMES = 30;

function Summary(preview: SheetPreview): ReactNode {
  const { rows, created, alsoChanged } = preview;
  const counts = (['new', 'changed', 'unchanged'] as const).map((state) =>
    t[`${state}Count`](rows.filter((row) => row.state === state).length),
  );
  const names = (all: string[]): string =>
    all.slice(0, MAX_NAMES).join(', ') + (all.length > MAX_NAMES ? `… (${all.length})` : '');
  const kinds = ['directions', 'teachers', 'topics'] as const;
  return (
    <>
      <div className="max-w-xl">
        <Facts
          of={[
            [t.courses, counts.join(' · ')],
            ...kinds.map((kind): [string, string] => [t[kind], names(created[kind])]),
            [t.columnsLeftOut, names(leftOutOf(preview))],
          ]}
        />
      </div>
      <Caution>
        {alsoChanged.length > 0 && t.alsoChanged(inWords(alsoChanged.map((code) => countries[code])))}
      </Caution>
    </>
  );
}

const isWritten = ({ state }: SheetRow): boolean => state === 'new' || state === 'changed';

export function Review({ file, onDone }: { file: string; onDone: (courses: number) => void }): ReactNode {
  const [choices, setChoices] = useState<SheetChoices>({});
  const body = { file, choices };
  const read = useRead(sheetCalls.preview, { body }, { once: true });
  const isStale = read.isPlaceholderData;

  // The file's verdict is read out, and takes the focus from a button that goes away with its question.
  const verdict = useRef<HTMLHeadingElement>(null);
  const isShown = Boolean(read.data);
  useEffect(() => verdict.current?.focus(), [isShown]);
  function decide(next: SheetChoices): void {
    setChoices(next);
    verdict.current?.focus();
  }

  const [corrected, skipped] = [Object.keys(choices.answers ?? {}).length, choices.skippedRows?.length ?? 0];
  const undo = Object.keys(choices).length > 0 && (
    <p className="text-sm text-muted">
      {[corrected > 0 && t.corrected(corrected), skipped > 0 && t.skipped(skipped), ' ']
        .filter(Boolean)
        .join(' · ')}
      <button type="button" className="link py-1" onClick={() => decide({})}>
        {t.undo}
      </button>
    </p>
  );

  // Asking again would not help.
  if (refusalOf(read.error) && [409, 413, 422].includes(statusOf(read.error) ?? 0)) {
    return (
      <>
        <Problem>{explain(read.error)}</Problem>
        {undo}
      </>
    );
  }
  return (
    <Loaded read={read}>
      {({ data: preview }) => {
        const { issues, rows } = preview;
        const written = rows.filter(isWritten).length;
        return (
          <>
            <Columns preview={preview} choices={choices} onChange={setChoices} />
            <section className="box" aria-busy={isStale}>
              <h2
                ref={verdict}
                tabIndex={-1}
                aria-live="polite"
                className="flex items-center gap-3 outline-none"
              >
                {issues.length ? t.toCorrect(issues.length) : written ? t.allClear : t.nothingToDo}
                {isStale && <span className="spinner size-4.5" />}
              </h2>
              {issues.length ? (
                <Issues issues={issues} choices={choices} onChange={decide} />
              ) : (
                <Summary {...preview} />
              )}
              {!issues.length && written > 0 && (
                <fieldset disabled={isStale} className="min-w-0 sm:max-w-xs">
                  <Form
                    call={sheetCalls.import}
                    body={body}
                    label={t.importCourses(written)}
                    onDone={() => onDone(written)}
                  />
                </fieldset>
              )}
              {undo}
            </section>
            {rows.length > 0 && <Rows rows={rows} isStale={isStale} />}
          </>
        );
      }}
    </Loaded>
  );
}
