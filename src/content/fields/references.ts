/** The kinds that name other entries. One that the country does not offer is left out. */
import { z } from 'zod';
import { allOrProblems, eachOrProblems, type Problem } from '../problems.ts';
import {
  checked,
  inside,
  refusal,
  resolveValue,
  withDefault,
  type Fields,
  type Kind,
  type Place,
  type Referred,
  type Resolving,
} from './field.ts';
import { parseWith, wholeNumber } from './plain.ts';
import { keyList, text } from './typed.ts';

const key = text.toLowerCase();
const anyGroup = z.looseObject({});

export async function referredTo(
  collection: string,
  named: string,
  place: Resolving,
): Promise<Referred | undefined> {
  const { byKey, source } = await place.entriesOf(collection);
  if (!byKey.has(named)) throw refusal(place, ['noSuchEntry', named, source]);
  return byKey.get(named)?.values;
}

function reference<Stored>(
  collection: string,
  stored: z.ZodType<Stored>,
  pick: (entry: Referred, named: string, place: Resolving) => Stored | Promise<Stored | undefined>,
): Kind<string, Stored | undefined> {
  return {
    shape: { type: 'reference', collection },
    parse: (value, place) => parseWith(key, value, place),
    write: (named) => named,
    async resolve(named, place) {
      const entry = await referredTo(collection, named, place);
      return entry && pick(entry, named, place);
    },
    stored: stored.optional(),
  };
}

export const idOf = (collection: string): Kind<string, number | undefined> =>
  reference(collection, z.int(), ({ id }) => id);

export const slugOf = (collection: string): Kind<string, string | undefined> =>
  reference(collection, z.string(), ({ slug }) => slug);

export const keyOf = (collection: string): Kind<string, string | undefined> =>
  reference(collection, z.string(), (_, named) => named);

/** A page that is not there is only a warning, since whatever leads to it then goes too. */
export const pageKey: Kind<string> = {
  shape: { type: 'reference', collection: 'pages' },
  parse: (value, place) => parseWith(key, value, place),
  write: (named) => named,
  async resolve(named, { entriesOf, origin, path, warn }) {
    if (!(await entriesOf('pages')).byKey.has(named))
      warn(`${origin.where(path)}: there is no page "${named}"`);
    return named;
  },
  stored: z.string(),
};

/**
 * Typed as the entry's id. It has `fields` where the snapshot holds a copy of the entry. The editor refuses an
 * id that nothing has. A snapshot only warns, so that deleting a sale's folder holds up no other change.
 */
export function byId(collection: string, fields?: Fields): Kind<number> {
  const faultOf = (id: number, place: Place): Problem | undefined =>
    place.isUnknownId?.(collection, id) ? refusal(place, ['noSuchId', collection, id]) : undefined;
  return {
    ...checked(wholeNumber(), (id, place) => {
      const fault = !place.mayBeUnfinished && !place.isOffSite && faultOf(id, place);
      if (fault) throw fault;
    }),
    shape: { type: 'number', min: 0, max: Infinity, idIn: collection, fields },
    resolve(id, place) {
      const fault = faultOf(id, place);
      if (fault) place.warn(fault.message);
      return id;
    },
  };
}

/** The snapshot holds a copy of the entry. */
export function copyOf<Stored>(collection: {
  name: string;
  stored: z.ZodType<Stored>;
  fields: Fields;
}): Kind<string, Stored | undefined> {
  const { name, stored, fields } = collection;
  const kind = reference(name, stored, async (_, named, place) =>
    (await place.resolved(collection)).get(named),
  );
  return { ...kind, shape: { type: 'reference', collection: name, fields } };
}

/** A YAML list, or keys on one line. */
export function several<Value, Stored>(
  item: Kind<Value, Stored | undefined>,
): Kind<Value[] | undefined, Stored[]> {
  const list: Kind<Value[], Stored[]> = {
    shape: { type: 'list', item, min: 0, max: Infinity },
    parse: (value, place) =>
      eachOrProblems(parseWith(keyList, value, place), (each) => item.parse(each, place)),
    write: (values, place) => values.map((value) => item.write(value, place)),
    async resolve(values, place) {
      const found = await allOrProblems(values.map((value) => resolveValue(item, value, place)));
      return found.filter((each) => each !== undefined);
    },
    stored: z.array(item.stored.nonoptional()),
  };
  return withDefault(list, []);
}

/** Values under the keys of a collection's entries. The snapshot has them under their ids. */
export function byReference<Value, Stored>(
  collection: string,
  item: Kind<Value, Stored>,
): Kind<Record<string, Value>, Record<number, Stored>> {
  return {
    shape: { type: 'byReference', collection, item },
    parse: (value, place) =>
      Object.fromEntries(
        eachOrProblems(Object.entries(parseWith(anyGroup, value, place)), ([named, each]) => [
          named.toLowerCase(),
          item.parse(each, inside(place, named)),
        ]),
      ),
    write: (values, place) =>
      Object.fromEntries(
        Object.entries(values).map(([named, value]) => [named, item.write(value, inside(place, named))]),
      ),
    async resolve(values, place) {
      const found = Object.entries(values).map(async ([named, value]) => {
        const entry = await referredTo(collection, named, place);
        return entry ? [[entry.id, await resolveValue(item, value, inside(place, named))] as const] : [];
      });
      return Object.fromEntries((await allOrProblems(found)).flat());
    },
    stored: z.record(z.string(), item.stored),
  };
}
