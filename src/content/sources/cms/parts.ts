/** What outside replies are made of. */
import { z } from 'zod';
import { link } from '../../fields/typed.ts';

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
