import { z } from 'zod';
import type { ValuesIn } from '../collection.ts';
import { sales } from '../collections/sale.ts';
import type { Entries } from '../fields/field.ts';
import { Problem } from '../problems.ts';
import type { ContentFolder } from './folder.ts';
import { readEntries } from './read-entries.ts';

const promoting = z.object({ promo: z.object({ sale: z.string().toLowerCase() }) });

/** Marks each sale that an event names, even a draft or one that this country does not show. */
export function readSales(folder: ContentFolder): Entries<ValuesIn<typeof sales>> {
  const entries = readEntries(folder, sales);
  for (const key of folder.list('events', 'folders')) {
    try {
      const named = promoting.safeParse(folder.read(`events/${key}/event.yaml`)).data?.promo.sale;
      const sale = entries.byKey.get(named ?? '');
      if (named && sale) entries.byKey.set(named, { ...sale, values: { ...sale.values, forEvent: true } });
    } catch (error) {
      // A faulty event is reported where events are shown.
      if (!(error instanceof Problem)) throw error;
    }
  }
  return entries;
}
