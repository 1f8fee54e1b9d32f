/** What every outside source uses: the parts of its replies, and the entries that they become. */
import { z } from 'zod';
import type { Entries, Entry, Origin } from '../fields/field.ts';
import { link } from '../fields/typed.ts';
import { fieldName } from '../problems.ts';

/** An outside source may send null, an empty string or nothing for a field that is not filled in. */
export function optional<Schema extends z.ZodType>(schema: Schema): z.ZodPreprocess<z.ZodOptional<Schema>> {
  return z.preprocess((value) => (value === null || value === '' ? undefined : value), schema.optional());
}

export function list<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return optional(z.array(item)).transform((items) => items ?? []);
}

export const id = z.int().nonnegative();
/** A list of other entries, of which only the ids are read. */
export const ids = list(z.object({ id }).transform((entry) => entry.id));
export const name = z.string().trim().min(1, 'is empty');
export const words = optional(z.string()).transform((value) => value ?? '');
export const flag = optional(z.boolean()).transform((value) => value ?? false);
export const image = z.object({ url: link });
export const instant = z.iso.datetime({ offset: true }).transform((text) => new Date(text).toISOString());
/** Entries may lack their `url`. */
export const shareImages = list(z.object({ url: optional(z.string()) }));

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
