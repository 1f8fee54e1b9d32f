import { getCollection, type CollectionKey } from 'astro:content';
import type { Edition, Page } from '#src/routing/page.ts';
import type { Course } from '#src/snapshot/schema.ts';
import { createSite, type Site } from './site.ts';

async function itemsOf<Item>(collection: CollectionKey): Promise<Item[]> {
  const entries = await getCollection(collection);
  return entries.sort((a, b) => (a.id < b.id ? -1 : 1)).map(({ data }) => data as Item);
}

async function loadSite(): Promise<Site> {
  const [edition] = await itemsOf<Edition>('edition');
  if (!edition) throw new Error('No country is loaded; build with "vereda build"');
  const snapshot = { ...edition.snapshot, courses: await itemsOf<Course>('courses') };
  return createSite({ settings: edition.settings, snapshot }, await itemsOf<Page>('pages'));
}

let site: Promise<Site> | undefined;

/** The country being built. In development it is read for each page, so that edits show. */
export function currentSite(): Promise<Site> {
  return import.meta.env.DEV ? loadSite() : (site ??= loadSite());
}
