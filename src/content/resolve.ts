/** Turns entries, whatever their source, into what the snapshot stores. */
import type { Mistake } from '#src/i18n/messages/content-mistakes.ts';
import type { Collection } from './collection.ts';
import { COLLECTIONS } from './collections/index.ts';
import { resolveValue, type Entries, type Entry, type Resolving } from './fields/field.ts';
import {
  allOrProblems,
  blamedOn,
  mapOrProblems,
  mistakeAt,
  throwTogether,
  type Problem,
} from './problems.ts';

export type Source = (collection: Collection) => Entries<unknown> | Promise<Entries<unknown>>;
type Keyed = [key: string, entry: Entry<unknown>];
type Context = Pick<Resolving, 'country' | 'firstStart' | 'media' | 'warn' | 'isUnknownId'>;

/** How many entries may be fetching their pictures at once. */
const CONCURRENCY = 8;

function refuseRepeats(collection: string, entries: Keyed[]): void {
  const problems: Problem[] = [];
  for (const name of ['id', 'slug']) {
    const firstWith = new Map<unknown, Keyed>();
    for (const [key, entry] of entries) {
      const value: unknown = Reflect.get(Object(entry.values), name);
      const first = firstWith.get(value);
      if (first) {
        const mistake: Mistake = ['taken', String(value), first[1].origin.where([name])];
        const problem = blamedOn(mistakeAt(entry.origin.where([name]), [name], mistake), collection, key);
        // Either may be the one that was just edited.
        problem.mistakes.push({ path: [name], mistake, entry: { collection, key: first[0] } });
        problems.push(problem);
      } else if (value !== undefined) firstWith.set(value, [key, entry]);
    }
  }
  throwTogether(problems);
}

/** Each collection is read and resolved once, when it is first asked for. */
export function resolverOf(source: Source, context: Context): Resolving['resolved'] {
  const read = new Map<string, Promise<Entries<unknown>>>();
  const done = new Map<string, Promise<Map<string, unknown>>>();
  const named = (name: string): Collection => {
    const found = COLLECTIONS.find((collection) => collection.name === name);
    if (!found) throw new Error(`There is no collection ${name}`);
    return found;
  };

  function entriesOf<Values>(name: string): Promise<Entries<Values>> {
    if (!read.has(name)) read.set(name, Promise.try(source, named(name)));
    return read.get(name) as Promise<Entries<Values>>;
  }

  async function resolveAll(collection: Collection): Promise<Map<string, unknown>> {
    if (collection.isOn?.(context.country) === false) return new Map();
    const { byKey, mayRepeat } = await entriesOf(collection.name);
    const offered = [...byKey].filter((pair): pair is Keyed => pair[1] !== undefined);

    const resolveOne = async ([key, { values, origin }]: Keyed): Promise<[string, unknown]> => {
      const place = { ...context, entriesOf, resolved, key, origin, path: [] };
      try {
        const entry = await resolveValue(collection.entry, values, place);
        return [key, collection.finish ? await collection.finish(entry, place, values) : entry];
      } catch (error) {
        throw blamedOn(error, collection.name, key);
      }
    };
    const [, entries] = await allOrProblems([
      Promise.try(refuseRepeats, collection.name, mayRepeat ? [] : offered),
      mapOrProblems(offered, resolveOne, CONCURRENCY),
    ]);
    const kept = entries.filter(([, entry]) => entry !== undefined);
    return new Map(kept.sort(([, a], [, b]) => collection.order?.(a, b) ?? 0));
  }

  function resolved<Stored>({ name }: { name: string }): Promise<Map<string, Stored>> {
    if (!done.has(name)) done.set(name, resolveAll(named(name)));
    return done.get(name) as Promise<Map<string, Stored>>;
  }
  return resolved;
}
