import { useState, type ReactNode } from 'react';
import { BOOK_SHEETS, reportCalls } from '#src/contracts/back-office.ts';
import { shiftDay } from '#src/domain/days.ts';
import { readFile } from '../../api.ts';
import { csvDelimiter, today } from '../../format.ts';
import { Download } from '../../parts/Action.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { Control } from '../../parts/fields.tsx';
import { $preferences } from '../../state.ts';
import { books as t, leads } from '../../words.ts';

function lastMonth(): Record<'from' | 'to', string> {
  const firstOf = (day: string): string => `${day.slice(0, 8)}01`;
  const to = shiftDay(firstOf(today()), -1);
  return { from: firstOf(to), to };
}

function Sheets(): ReactNode {
  const [period, setPeriod] = useState(lastMonth);
  const { locale, country } = $preferences.get();
  const query = { ...period, language: locale, delimiter: csvDelimiter() };
  const about = { payments: t.aboutPayments, refunds: t.aboutRefunds, orders: t.aboutOrders };
  return (
    <>
      <div className="grid grid-cols-2 gap-3">
        {(['from', 'to'] as const).map((name) => (
          <Control
            key={name}
            name={name}
            spec={{ label: leads[name], type: 'date' }}
            value={period[name]}
            onChange={(day) => setPeriod({ ...period, [name]: day })}
          />
        ))}
      </div>
      {BOOK_SHEETS.map((sheet) => (
        // A refusal is about the period that it was asked with.
        <div key={sheet + period.from + period.to} className="grid justify-items-start gap-1.5">
          <Download
            label={t[sheet]}
            name={`${t[sheet]} ${country} ${period.from} ${period.to}.csv`.toLowerCase().replaceAll(' ', '_')}
            file={() => readFile(reportCalls.books, { query: { ...query, sheet } })}
          />
          <p className="text-sm text-muted">{about[sheet]}</p>
        </div>
      ))}
    </>
  );
}

/** The spreadsheets for an accountant. */
export function Books(): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" className="button-quiet" onClick={() => setIsOpen(true)}>
        {t.title}
      </button>
      {isOpen && (
        <Dialog title={t.title} onClose={() => setIsOpen(false)}>
          <Sheets />
        </Dialog>
      )}
    </>
  );
}
