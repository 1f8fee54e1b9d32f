import type { Entries, Entry, Origin } from '../fields/field.ts';
import { fieldName } from '../problems.ts';

/** An outside entry. Its addresses are relative to `base`, and can never name a file on this machine. */
export function outsideEntry<Values>(
  label: string,
  base: string,
  values: Values,
  relink?: Origin['relink'],
): Entry<Values> {
  const origin: Origin = {
    where: (path) => (path.length ? `${label}: ${fieldName(path)}` : label),
    locate: (named) => URL.parse(named, base) ?? new URL('about:invalid'),
    relink,
  };
  return { values, origin };
}

/** Outside entries refer to each other by id, so the id is the key. */
export function byId<Values extends { id: number }>(
  source: string,
  entries: Entry<Values>[],
): Entries<Values> {
  return { source, byKey: new Map(entries.map((entry) => [String(entry.values.id), entry])) };
}

/** The keys of those that exist: an outside source may name an entry that it does not send. */
export function knownKeys(ids: number[], entries: Entries<unknown> | undefined): string[] {
  return ids.map(String).filter((key) => entries?.byKey.has(key));
}
