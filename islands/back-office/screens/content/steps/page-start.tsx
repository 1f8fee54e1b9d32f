/** What a new page asks beside its name: the ready-made page to start from, and what that is about. */
import { useState, type ReactNode } from 'react';
import { READY_PAGES, type ReadyPage } from '#src/contracts/content.ts';
import { localeOf, LOCALES } from '#src/domain/countries.ts';
import { tick, type Editable, type FieldSpec } from '../../../parts/fields.tsx';
import { $preferences, schoolCountries } from '../../../state.ts';
import { Picker, useNames } from '../controls/references.tsx';
import { Sketch } from '../form/blocks/Sketch.tsx';
import { blocks as t } from '../words.ts';

/** Each is drawn as the block that it is built around. */
const SKETCHES: Record<ReadyPage, string> = {
  launch: 'offer',
  webinar: 'event',
  guide: 'form',
  about: 'teachers',
  blank: 'hero',
};

function Subject({
  collection,
  id,
  value,
  onChange,
}: Editable & { collection: string; id: string }): ReactNode {
  const among = { collection, isById: true, countries: [{ code: $preferences.get().country }] };
  const name = useNames(among, value ? [value] : [])(value);
  return <Picker among={among} input={{ id }} shown={value && name} onPick={onChange} />;
}

function subject(collection: string, label: string): FieldSpec {
  return { label, render: (control) => <Subject {...control} collection={collection} /> };
}

export function usePageStart(): Record<'start' | 'course' | 'event' | 'isInAllLanguages', FieldSpec | false> {
  const [start, setStart] = useState<ReadyPage>('launch');
  const hasAllLanguages = new Set(schoolCountries().map(localeOf)).size === LOCALES.length;
  const render: FieldSpec['render'] = ({ id, name, onChange }) => (
    <div id={id} role="radiogroup" aria-label={t.start} className="sketches">
      {READY_PAGES.map((page) => (
        <label key={page}>
          <input
            type="radio"
            name={name}
            checked={page === start}
            onChange={() => {
              setStart(page);
              onChange(page);
            }}
          />
          <Sketch of={SKETCHES[page]} />
          <span>
            <b>{t[page]}</b> <small>{t[`${page}Help`]}</small>
          </span>
        </label>
      ))}
    </div>
  );
  return {
    start: { label: t.start, defaultValue: start, render },
    course: start === 'launch' && subject('courses', t.whichCourse),
    event: start === 'webinar' && subject('events', t.whichEvent),
    isInAllLanguages: hasAllLanguages && { label: t.inAllLanguages, ...tick },
  };
}
