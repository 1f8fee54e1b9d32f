import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { draftCalls, type EditedEntry } from '#src/contracts/drafts.ts';
import { localeOf, type CountryCode, type Locale } from '#src/domain/countries.ts';
import { CENTRE } from '#src/domain/crop.ts';
import { isSame, typedAt, type TypedGroup, type VersionPath } from '#src/domain/versions.ts';
import { ask, explain, refresh } from '../../api.ts';
import { Caution, Loaded, Problem } from '../../parts/display.tsx';
import { Control } from '../../parts/fields.tsx';
import { library as t } from '../../words.ts';
import { FocusPicker } from './FocusPicker.tsx';
import { Thumbnail, useThumbnail } from './Thumbnail.tsx';

interface Props {
  file: string;
  notes: EditedEntry;
  onSaved: () => void;
}

/** A picture's focal point and descriptions, which are saved as the draft of its entry. */
export function PictureNotes({ file, notes, onSaved }: Props): ReactNode {
  const picture = useThumbnail(file, 'large');
  const [base, setBase] = useState(notes);
  const [versions, setVersions] = useState(notes.versions);
  const codes = Object.keys(versions) as CountryCode[];

  const textAt = (...path: VersionPath): string | undefined => {
    const typed = typedAt(versions, path);
    return typeof typed === 'string' ? typed : undefined;
  };
  const focusOn = (axis: 'x' | 'y'): number => Number(textAt(codes[0] ?? '', 'focus', axis) ?? CENTRE[axis]);
  const change = (countries: CountryCode[], fields: TypedGroup): void =>
    setVersions({
      ...versions,
      ...Object.fromEntries(countries.map((code) => [code, { ...versions[code], ...fields }])),
    });

  const { mutate, isPending, error } = useMutation({
    mutationFn: () =>
      ask(draftCalls.save, {
        params: { collection: 'pictures', key: file.slice(1) },
        body: { base: base.versions, versions, settled: base.clashes.map(({ path }) => path) },
      }),
    onSuccess({ data }) {
      refresh();
      if (!data.clashes.length) return onSaved();
      setBase(data);
      setVersions(data.versions);
    },
  });
  function save(): void {
    if (isSame(versions, base.versions) && !base.clashes.length) onSaved();
    else if (!isPending) mutate();
  }
  const clashes = base.clashes.map(({ path, other }) =>
    path[1] === 'description' ? t.clash(typeof other === 'string' ? other : '') : t.focusClash,
  );

  return (
    <>
      <Loaded read={picture}>
        {(drawn) =>
          drawn.fillsFrame ? (
            <FocusPicker
              picture={drawn}
              value={{ x: focusOn('x'), y: focusOn('y') }}
              onChange={({ x, y }) => change(codes, { focus: { x: String(x), y: String(y) } })}
            />
          ) : (
            <div className="grid grid-cols-1 gap-3 text-sm text-muted">
              <Thumbnail file={file} kind="picture" size="large" />
              <p>{t.standsWhole}</p>
            </div>
          )
        }
      </Loaded>
      <div
        className="grid grid-cols-1 gap-3"
        // It may stand inside an entry's form, which Enter must not send.
        onKeyDown={(event) => {
          if (event.key !== 'Enter') return;
          event.preventDefault();
          save();
        }}
      >
        {[...Map.groupBy(codes, localeOf)].map(([locale, readers]: [Locale, CountryCode[]]) => (
          <Control
            key={locale}
            name={locale}
            spec={{ label: t[locale] }}
            value={textAt(readers[0] ?? '', 'description') ?? ''}
            onChange={(description) => change(readers, { description })}
          />
        ))}
        <p className="text-sm text-muted">
          {t.descriptionHelp} {t.waits}
        </p>
        <Caution>{[...new Set(clashes)].join('\n')}</Caution>
        <Problem>{error && explain(error)}</Problem>
        <button type="button" className="button" aria-busy={isPending} onClick={save}>
          {t.save}
        </button>
      </div>
    </>
  );
}
