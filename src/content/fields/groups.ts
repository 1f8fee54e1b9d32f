/** The kinds that hold other values. Each reports all of its wrong ones at once. */
import { z } from 'zod';
import type { Mistake } from '#src/i18n/messages/content-mistakes.ts';
import { isRecord } from '../localise.ts';
import { allOrProblems, eachOrProblems } from '../problems.ts';
import {
  inside,
  refusal,
  resolveValue,
  withDefault,
  type Fields,
  type Kind,
  type StoredOf,
  type ValuesOf,
} from './field.ts';
import { parseWith } from './plain.ts';

const anyGroup = z.looseObject({});
const anyList = z.array(z.unknown());

/** The snapshot's form of these fields, less those that only serve to work out the `derived` ones. */
export function storedAs<
  Own extends Fields,
  Dropped extends keyof Own = never,
  Derived extends z.ZodRawShape = Record<never, never>,
>(
  fields: Own,
  dropped: Dropped[] = [],
  derived?: Derived,
): z.ZodType<
  Omit<StoredOf<Own>, Dropped | keyof Derived> &
    (keyof Derived extends never ? unknown : z.output<z.ZodObject<Derived>>)
> {
  const kept = Object.entries(fields).filter(([key]) => !dropped.some((other) => other === key));
  return z.object({
    ...Object.fromEntries(kept.map(([key, { stored }]) => [key, stored])),
    ...derived,
  }) as never;
}

export function group<Own extends Fields>(fields: Own): Kind<ValuesOf<Own>, StoredOf<Own>> {
  const members = Object.entries(fields).map(([key, kind]) => ({ key, kind, name: kind.inFile ?? key }));
  const names = new Set(members.map(({ name }) => name));
  const valueOf = (values: object, key: string): unknown => Reflect.get(values, key);

  return {
    shape: { type: 'group', fields },
    variesBy: members.find(({ kind }) => kind.variesBy)?.kind.variesBy,
    parse(value, place) {
      const given = isRecord(value) ? value : parseWith(anyGroup, value, place);
      const steps = members.map(({ key, kind, name }) => () => [
        key,
        given[name] === undefined && place.mayBeUnfinished
          ? undefined
          : kind.parse(given[name], inside(place, name)),
      ]);
      for (const name of Object.keys(given).filter((other) => !names.has(other))) {
        steps.push(() => {
          throw refusal(place, 'unknownField', name);
        });
      }
      return Object.fromEntries(eachOrProblems(steps, (step) => step())) as ValuesOf<Own>;
    },
    write: (values, place) =>
      Object.fromEntries(
        members
          .filter(({ key, kind }) => kind.isOptional || valueOf(values, key) !== undefined)
          .map(({ key, kind, name }) => [name, kind.write(valueOf(values, key), inside(place, name))])
          .filter(([, written]) => written !== undefined),
      ) as unknown,
    async resolve(values, place) {
      const stored = await allOrProblems(
        members.map(({ key, kind, name }) => resolveValue(kind, valueOf(values, key), inside(place, name))),
      );
      return Object.fromEntries(members.map(({ key }, index) => [key, stored[index]])) as StoredOf<Own>;
    },
    stored: storedAs(fields) as z.ZodType<StoredOf<Own>>,
  };
}

/** A group that may be left out, and then has its fields' defaults. */
export function optionalGroup<Own extends Fields>(fields: Own): Kind<ValuesOf<Own>, StoredOf<Own>> {
  const kind = group(fields);
  return { ...kind, isOptional: true, parse: (value = {}, place) => kind.parse(value, place) };
}

function lengthRule(min: number, max: number): Mistake {
  if (min === max) return ['exactItems', min];
  if (max === Infinity) return ['tooFewItems', min];
  return min ? ['itemsBetween', min, max] : ['tooManyItems', max];
}

export function listOf<Value, Stored>(
  item: Kind<Value, Stored>,
  min = 1,
  max = Infinity,
): Kind<Value[], Stored[]> {
  return {
    shape: { type: 'list', item, min, max },
    variesBy: item.variesBy,
    parse(value, place) {
      const items = parseWith(anyList, value, place);
      if ((items.length < min && !place.mayBeUnfinished) || items.length > max)
        throw refusal(place, lengthRule(min, max));
      return eachOrProblems(items, (each, index) => item.parse(each, inside(place, index)));
    },
    write: (values, place) => values.map((value, index) => item.write(value, inside(place, index))),
    resolve: (values, place) =>
      item.resolve
        ? allOrProblems(values.map((value, index) => resolveValue(item, value, inside(place, index))))
        : (values as unknown as Stored[]),
    stored: z.array(item.stored),
  };
}

/** A list that may be empty or left out. */
export function anyNumberOf<Value, Stored>(
  item: Kind<Value, Stored>,
  max?: number,
): Kind<Value[] | undefined, Stored[]> {
  return withDefault(listOf(item, 0, max), []);
}
