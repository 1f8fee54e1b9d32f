import { Link } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { SHEET_FORMATS, sheetCalls } from '#src/contracts/sheets.ts';
import { readFile } from '../../api.ts';
import { Download } from '../../parts/Action.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { $preferences } from '../../state.ts';
import { countries, sheets as t } from '../../words.ts';

export function ExampleSheet(): ReactNode {
  return <Download label={t.example} name="cursos.xlsx" file={() => readFile(sheetCalls.example, {})} />;
}

export function ImportLink(): ReactNode {
  return (
    <Link to="/content/import" className="button-quiet">
      {t.importSheet}
    </Link>
  );
}

function ExportCourses(): ReactNode {
  const { country } = $preferences.get();
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button type="button" className="button-quiet" onClick={() => setIsOpen(true)}>
        {t.export}
      </button>
      {isOpen && (
        <Dialog title={t.export} onClose={() => setIsOpen(false)}>
          <p className="text-muted">{t.exportAbout(countries[country])}</p>
          <div className="actions">
            {SHEET_FORMATS.map((format) => (
              <Download
                key={format}
                label={t[format]}
                name={`cursos-${country}.${format}`}
                file={() => readFile(sheetCalls.export, { query: { format } })}
              />
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}

/** Above the list of courses. */
export function SheetButtons(): ReactNode {
  return (
    <>
      <ImportLink />
      <ExportCourses />
    </>
  );
}

/** In the list of a school that has no courses yet. */
export function SheetInvitation(): ReactNode {
  return (
    <>
      <p>{t.invitation}</p>
      <div className="actions justify-center text-ink">
        <ImportLink />
        <ExampleSheet />
      </div>
    </>
  );
}
