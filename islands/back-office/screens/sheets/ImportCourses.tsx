import { Link } from '@tanstack/react-router';
import sheetIcon from 'lucide-static/icons/file-spreadsheet.svg?raw';
import { useRef, useState, type DragEvent, type ReactNode } from 'react';
import { contentCalls } from '#src/contracts/content.ts';
import { MAX_SHEET_BYTES, SHEET_LIMITS } from '#src/contracts/sheets.ts';
import { sheetMessages } from '#src/i18n/messages/sheets.ts';
import { useRead } from '../../api.ts';
import { count, countryFacts } from '../../format.ts';
import { Icon, Outcome, Problem } from '../../parts/display.tsx';
import { $preferences } from '../../state.ts';
import { countries, sheets as t } from '../../words.ts';
import { ContentLink, Top } from '../content/Top.tsx';
import { ExampleSheet } from './buttons.tsx';
import { Review } from './Review.tsx';

interface Chosen {
  name: string;
  base64: string;
  /** The same file, chosen again, may have been corrected meanwhile. */
  at: number;
}

function base64Of(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).split(',')[1] ?? '');
    reader.onerror = () => reject(new Error('The file could not be read'));
    reader.readAsDataURL(file);
  });
}

function Tips(): ReactNode {
  return (
    <section className="box">
      <h2>{t.howTo}</h2>
      <ul className="grid list-disc gap-1.5 pl-5 text-sm">
        {[t.tipColumns, t.tipAgain, t.tipEmpty].map((tip) => (
          <li key={tip}>{tip}</li>
        ))}
      </ul>
      <div className="actions">
        <ExampleSheet />
      </div>
    </section>
  );
}

function Done({ imported }: { imported: number }): ReactNode {
  return (
    <section className="box">
      <Outcome>{t.done(imported)}</Outcome>
      <p>{t.next}</p>
      <div className="actions">
        <Link to="/publishing/{-$tab}" className="button">
          {t.toPublishing}
        </Link>
        <ContentLink collection="courses" className="button-quiet">
          {t.toCourses}
        </ContentLink>
      </div>
    </section>
  );
}

export function ImportCourses(): ReactNode {
  const { locale, country } = $preferences.get();
  const outline = useRead(contentCalls.outline, { params: { collection: 'courses' } }, { once: true });
  const [chosen, setChosen] = useState<Chosen>();
  const [problem, setProblem] = useState('');
  const [imported, setImported] = useState<number>();
  const input = useRef<HTMLInputElement>(null);

  function take(file: File | undefined, at: number): void {
    if (!file) return;
    const isTooLarge = file.size > MAX_SHEET_BYTES;
    setChosen(undefined);
    setImported(undefined);
    setProblem(isTooLarge ? sheetMessages(locale).tooLarge(SHEET_LIMITS.megabytes) : '');
    if (isTooLarge) return;
    base64Of(file).then(
      (base64) => setChosen({ name: file.name, base64, at }),
      () => setProblem(t.unreadable),
    );
  }
  function drop(event: DragEvent): void {
    event.preventDefault();
    take(event.dataTransfer.files[0], event.timeStamp);
  }
  function finish(courses: number): void {
    setChosen(undefined);
    setImported(courses);
  }

  const isStart = !chosen && imported === undefined;
  return (
    <>
      <Top
        title={t.title}
        under={outline.data?.data}
        about={t.about(countries[country], countryFacts().currency)}
      />
      {imported !== undefined && <Done imported={imported} />}
      <div
        className={isStart ? 'empty' : 'actions gap-x-3'}
        onDragOver={(event) => event.preventDefault()}
        onDrop={drop}
      >
        {isStart && <b className="text-lg text-ink">{t.drop}</b>}
        {chosen && (
          <b className="flex min-w-0 items-center gap-2 wrap-anywhere">
            <Icon svg={sheetIcon} />
            {chosen.name}
          </b>
        )}
        <button
          type="button"
          className={isStart ? 'button' : 'button-quiet'}
          onClick={() => input.current?.click()}
        >
          {isStart ? t.choose : chosen ? t.chooseAnother : t.importAnother}
        </button>
        {isStart && <p className="text-sm">{t.limits(SHEET_LIMITS.megabytes, count(SHEET_LIMITS.rows))}</p>}
        <input
          ref={input}
          type="file"
          hidden
          // The last three are let in so that their owners are told how to save them.
          accept=".xlsx,.csv,.tsv,.txt,.xls,.ods,.numbers"
          onChange={({ target, timeStamp }) => {
            take(target.files?.[0], timeStamp);
            target.value = '';
          }}
        />
      </div>
      <Problem>{problem}</Problem>
      {chosen && <Review key={chosen.at} file={chosen.base64} onDone={finish} />}
      {isStart && <Tips />}
    </>
  );
}
