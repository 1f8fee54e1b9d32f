/** A collection's list. */
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import type { BodyOf } from '#src/contracts/call.ts';
import { contentCalls, ENTRY_FILTERS, type ListedEntry } from '#src/contracts/content.ts';
import { isOutside, type Outline } from '#src/domain/outline.ts';
import { ask, explain, refresh } from '../../api.ts';
import { inWords } from '../../format.ts';
import { Facts, Problem } from '../../parts/display.tsx';
import { allOr } from '../../parts/fields.tsx';
import { List, searchBox, useFilters } from '../../parts/List.tsx';
import { $preferences } from '../../state.ts';
import { common, countries as countryNames } from '../../words.ts';
import { Thumbnail } from '../pictures/Thumbnail.tsx';
import { SheetButtons, SheetInvitation } from '../sheets/buttons.tsx';
import { PublishList } from '../publishing/EntryPublishing.tsx';
import { countriesIn } from './form/audiences.ts';
import { savedNote } from './form/Bar.tsx';
import { moved, Sortable, SortableRow } from './Sortable.tsx';
import { Absences, States } from './States.tsx';
import { Add, addLabel } from './steps/Add.tsx';
import { Steps } from './steps/Steps.tsx';
import { ContentLink, Top } from './Top.tsx';
import { entries as t } from './words.ts';

function detailOf({ countries, isSwitchedOff, isBroken, saved }: ListedEntry, outline: Outline): string {
  const isEverywhere = isSwitchedOff || isBroken || countries.length === outline.countries.length;
  const where = countries.length ? t.onlyIn(inWords(countries.map((code) => countryNames[code]))) : t.offSite;
  return [!isEverywhere && where, saved && savedNote(saved.by, saved.at)].filter(Boolean).join(' · ');
}

function Rows({ rows, outline }: { rows: ListedEntry[]; outline: Outline }): ReactNode {
  // A row stays where it was dropped until the list has been read again.
  const [dropped, setDropped] = useState<{ among: ListedEntry[]; order: ListedEntry[] }>();
  const shown = dropped?.among === rows ? dropped.order : rows;
  const move = useMutation({
    scope: { id: 'moves' },
    mutationFn: ({ key, ...body }: BodyOf<typeof contentCalls.move> & { key: string }) =>
      ask(contentCalls.move, { params: { collection: outline.name, key }, body }),
    onError: () => setDropped(undefined),
    onSettled: refresh,
  });

  function drop(from: number, to: number): void {
    setDropped({ among: rows, order: moved(shown, from, to) });
    move.mutate({ key: shown[from]?.key ?? '', side: to < from ? 'before' : 'after', of: shown[to]?.key });
  }

  return (
    <>
      <Sortable ids={shown.map(({ key }) => key)} className="entries" onMove={drop}>
        {shown.map((entry) => {
          const { key, title, picture } = entry;
          const isFixed = !outline.isSortable || entry.isFixed;
          const ends: [string, () => void][] = [
            [t.toStart, () => move.mutate({ key, side: 'before' })],
            [t.toEnd, () => move.mutate({ key, side: 'after' })],
          ];
          return (
            <SortableRow key={key} id={key} title={title} isFixed={isFixed}>
              {picture !== undefined && <Thumbnail file={picture} kind="picture" />}
              <div className="entry-name">
                <ContentLink collection={outline.name} entry={key}>
                  {title}
                </ContentLink>
                <small>{detailOf(entry, outline)}</small>
                <span className="actions">
                  <States {...entry} />
                </span>
              </div>
              {!entry.isBroken && <Steps outline={outline} entry={entry} quick={isFixed ? [] : ends} />}
            </SortableRow>
          );
        })}
      </Sortable>
      <div role="status" className="trouble">
        <Problem>{move.error && explain(move.error)}</Problem>
        {Boolean(move.data?.data.changed) && (
          <p className="notice">{t.moved(move.data?.data.changed ?? 0)}</p>
        )}
      </div>
    </>
  );
}

function OwnEntries({ outline }: { outline: Outline }): ReactNode {
  const filters = useFilters({
    search: searchBox(common.name),
    show: { label: t.show, options: allOr(ENTRY_FILTERS, t) },
  });
  return (
    <List
      call={contentCalls.list}
      params={{ collection: outline.name }}
      filters={filters}
      empty={
        <>
          <p>{t.begin(addLabel(outline))}</p>
          {outline.name === 'courses' && <SheetInvitation />}
        </>
      }
      draw={(rows) => <Rows rows={rows} outline={outline} />}
    />
  );
}

/** As the site has them. */
function OutsideEntries({ outline }: { outline: Outline }): ReactNode {
  const filters = useFilters({ search: searchBox(common.name) });
  return (
    <>
      {outline.countries.length > 0 && (
        <p className="text-sm text-muted">{t.editedIn(countriesIn(outline.countries))}</p>
      )}
      <List
        call={contentCalls.list}
        params={{ collection: outline.name }}
        filters={filters}
        columns={[[common.name, ({ title }) => title]]}
        detail={{ title: ({ title }) => title, content: ({ facts = [] }) => <Facts of={facts} /> }}
      />
    </>
  );
}

export function Entries({ outline }: { outline: Outline }): ReactNode {
  const isReadOnly = isOutside(outline.absences[$preferences.get().country]);
  const isEdited = !isReadOnly && outline.countries.length > 0;
  return (
    <>
      <Top title={outline.plural} about={outline.help}>
        {isEdited && <PublishList collection={outline.name} />}
        {isEdited && <Add to={outline} />}
        {isEdited && outline.name === 'courses' && <SheetButtons />}
      </Top>
      <Absences outline={outline} />
      {isReadOnly && <OutsideEntries outline={outline} />}
      {isEdited && <OwnEntries outline={outline} />}
    </>
  );
}
