/** The controls that choose other entries by name, drafts included. */
import { Combobox, ComboboxButton, ComboboxInput, ComboboxOption, ComboboxOptions } from '@headlessui/react';
import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import openIcon from 'lucide-static/icons/chevron-down.svg?raw';
import removeIcon from 'lucide-static/icons/x.svg?raw';
import { useState, type ReactNode } from 'react';
import { contentCalls, type ListedEntry } from '#src/contracts/content.ts';
import type { EditedCountry } from '#src/domain/outline.ts';
import { containsEveryWord, foldText } from '#src/domain/text.ts';
import { ask, explain } from '../../../api.ts';
import { Icon, IconButton, Problem } from '../../../parts/display.tsx';
import { $preferences } from '../../../state.ts';
import { moved, Sortable, SortableRow } from '../Sortable.tsx';
import { entries, form as t } from '../words.ts';
import type { ControlProps } from './props.ts';

const SHOWN_OPTIONS = 50;
/** So many keys fit in an address. */
const KEYS_AT_ONCE = 60;
/** A name is all that these need, so one can be made without leaving the form. */
const MADE_BY_NAME = ['directions', 'topics', 'teachers'];

export interface Among {
  collection: string;
  isById?: boolean;
  countries: Pick<EditedCountry, 'code'>[];
}

/** The chosen country if it is one of them, since another may take the collection from elsewhere. */
function countryOf({ countries }: Among): string | undefined {
  return (countries.find(({ code }) => code === $preferences.get().country) ?? countries[0])?.code;
}

const valueOf = ({ id, key }: ListedEntry, { isById }: Among): string =>
  isById ? (id ?? '') : key.toLowerCase();

/** Gives the name of each of these entries. */
export function useNames(among: Among, values: string[]): (value: string) => string {
  const { collection, isById } = among;
  const { data, isPlaceholderData } = useQuery({
    queryKey: ['followed', collection, isById, values.toSorted(), $preferences.get()],
    placeholderData: keepPreviousData,
    async queryFn() {
      const names = new Map<string, string>();
      for (let start = 0; start < values.length; start += KEYS_AT_ONCE) {
        const some = values.slice(start, start + KEYS_AT_ONCE).join('/');
        const query = { [isById ? 'ids' : 'keys']: some, country: countryOf(among) };
        const { data: found } = await ask(contentCalls.list, { params: { collection }, query });
        for (const entry of found) names.set(valueOf(entry, among), entry.title);
      }
      return names;
    },
  });
  return (value) => data?.get(value) ?? (data && !isPlaceholderData ? t.missing : '…');
}

interface PickerProps {
  among: Among;
  input: Partial<ControlProps['input']>;
  /** What the input says while nobody searches. */
  shown?: string;
  except?: string[];
  onPick: (value: string) => void;
}

function Options({
  among,
  search,
  except = [],
}: Pick<PickerProps, 'among' | 'except'> & { search: string }): ReactNode {
  const { collection } = among;
  const query = { search, limit: SHOWN_OPTIONS, country: countryOf(among) };
  const { data, error, isPlaceholderData } = useQuery({
    queryKey: ['followed', collection, query, $preferences.get()],
    queryFn: ({ signal }) => ask(contentCalls.list, { params: { collection }, query }, { signal }),
    placeholderData: keepPreviousData,
  });
  // The last search's options stay until the next ones come, and Enter must not take one that no longer fits.
  const found = (data?.data ?? [])
    .filter(({ title }) => !isPlaceholderData || containsEveryWord(foldText(title), search))
    .filter((entry) => entry.state !== 'removal' && !except.includes(valueOf(entry, among)));
  const nothing = MADE_BY_NAME.includes(collection) && !search ? t.typeToCreate : t.noMatch;
  const isTaken = data?.data.some(({ title }) => foldText(title) === foldText(search));
  const mayCreate = search && data && !isPlaceholderData && !isTaken && MADE_BY_NAME.includes(collection);
  return (
    <>
      {found.map((entry) => (
        <ComboboxOption key={entry.key} value={{ value: valueOf(entry, among) }} className="option">
          {entry.title}
          <small>{entry.countries.length ? entry.state === 'new' && entries.new : entries.offSite}</small>
        </ComboboxOption>
      ))}
      {mayCreate && (
        <ComboboxOption value={{ name: search }} className="option font-semibold text-primary-strong">
          {t.createNamed(search)}
        </ComboboxOption>
      )}
      {!found.length && !mayCreate && (
        <ComboboxOption disabled value={null} className="option text-muted">
          {error ? explain(error) : data && !isPlaceholderData ? nothing : '…'}
        </ComboboxOption>
      )}
    </>
  );
}

export function Picker({ among, input, shown = '', except, onPick }: PickerProps): ReactNode {
  const [search, setSearch] = useState<string>();
  const create = useMutation({
    mutationFn: (name: string) =>
      ask(contentCalls.create, { params: { collection: among.collection }, body: { name } }),
    onSuccess: ({ data }) => onPick(data.key),
  });
  function choose(option: { value?: string; name?: string } | null): void {
    if (option?.value) onPick(option.value);
    else if (option?.name) create.mutate(option.name);
  }
  return (
    <Combobox value={null} onChange={choose} onClose={() => setSearch(undefined)}>
      <div className="relative max-w-sm flex-1">
        <ComboboxInput
          {...input}
          className="field pr-11"
          autoComplete="off"
          placeholder={t.find}
          value={search ?? shown}
          onFocus={({ target }) => target.select()}
          onChange={({ target }) => setSearch(target.value)}
        />
        <ComboboxButton
          aria-label={t.openList}
          className="absolute top-0 right-0 grid size-11 place-items-center"
        >
          <Icon svg={openIcon} />
        </ComboboxButton>
        <ComboboxOptions modal={false} className="options absolute inset-x-0 top-12">
          <Options among={among} except={except} search={search?.trim() ?? ''} />
        </ComboboxOptions>
        <Problem>{create.error && explain(create.error)}</Problem>
      </div>
    </Combobox>
  );
}

export function Reference({
  input,
  field,
  value,
  onChange,
  countries,
}: ControlProps<'reference'>): ReactNode {
  const among = { ...field, countries };
  const name = useNames(among, value ? [value] : [])(value);
  return (
    <div className="flex gap-2">
      <Picker among={among} input={input} shown={value && name} onPick={onChange} />
      {value && (
        <IconButton
          svg={removeIcon}
          className="tool"
          label={t.removeItem(name)}
          onClick={() => onChange('')}
        />
      )}
    </div>
  );
}

export function References({
  input,
  field,
  value,
  onChange,
  countries,
}: ControlProps<'references'>): ReactNode {
  const among = { ...field, countries };
  const nameOf = useNames(among, value);
  function remove(gone: string): void {
    onChange(value.filter((each) => each !== gone));
    document.getElementById(input.id)?.focus();
  }
  return (
    <>
      <Sortable ids={value} className="chosen" onMove={(from, to) => onChange(moved(value, from, to))}>
        {value.map((each) => (
          <SortableRow key={each} id={each} title={nameOf(each)} isFixed={value.length < 2}>
            <span className="min-w-0 flex-1">{nameOf(each)}</span>
            <IconButton
              svg={removeIcon}
              className="tool"
              label={t.removeItem(nameOf(each))}
              onClick={() => remove(each)}
            />
          </SortableRow>
        ))}
      </Sortable>
      <Picker
        among={among}
        input={input}
        except={value}
        onPick={(picked) => onChange([...new Set([...value, picked])])}
      />
    </>
  );
}
