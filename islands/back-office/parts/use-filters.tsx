import { useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { placeOf, placeQuery, usePlace } from '../use-place.ts';
import { Control, type FieldSpec } from './fields.tsx';

const TYPING_PAUSE_MS = 300;

/** A row of filters, and the query that they stand for. They are kept in the address, for links and for Back. */
export function useFilters(fields: FieldSpec[]): [query: Record<string, string>, form: ReactNode] {
  const steps = usePlace().join('/');
  const [linked] = useState(placeQuery);
  const [query, setQuery] = useState(() =>
    Object.fromEntries(fields.map(({ name, defaultValue = '' }) => [name, linked[name] ?? defaultValue])),
  );
  const pause = useRef<number>(undefined);

  function apply(event: SyntheticEvent<HTMLFormElement>): void {
    if (event.type === 'submit') event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
    // A search is often a person's name, which has no place in the browser's history.
    const kept = fields
      .filter(({ type }) => type !== 'search')
      .map(({ name }) => [name, values[name]] as const);
    const place = placeOf(steps, Object.fromEntries(kept));
    if (place !== location.hash) history.replaceState(null, '', place);
    clearTimeout(pause.current);
    pause.current = window.setTimeout(
      () => setQuery(values),
      event.target instanceof HTMLInputElement ? TYPING_PAUSE_MS : 0,
    );
  }

  return [
    query,
    <form role="search" className="filters" onChange={apply} onSubmit={apply}>
      {fields.map((spec) => (
        <Control key={spec.name} spec={{ ...spec, defaultValue: linked[spec.name] ?? spec.defaultValue }} />
      ))}
    </form>,
  ];
}
