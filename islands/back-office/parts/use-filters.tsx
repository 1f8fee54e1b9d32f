import { useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { Control, type FieldSpec } from './fields.tsx';

const TYPING_PAUSE_MS = 300;

/** A row of filters, and the query that they stand for. */
export function useFilters(fields: FieldSpec[]): [query: Record<string, string>, form: ReactNode] {
  const [query, setQuery] = useState(() =>
    Object.fromEntries(fields.map(({ name, defaultValue = '' }) => [name, defaultValue])),
  );
  const pause = useRef<number>(undefined);

  function apply(event: SyntheticEvent<HTMLFormElement>): void {
    if (event.type === 'submit') event.preventDefault();
    const values = Object.fromEntries(new FormData(event.currentTarget)) as Record<string, string>;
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
        <Control key={spec.name} spec={spec} />
      ))}
    </form>,
  ];
}
