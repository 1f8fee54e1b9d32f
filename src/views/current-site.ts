import { getCollection, type CollectionKey } from 'astro:content';
import type { Edition, Page } from '#src/routing/page.ts';
import { planPages } from '#src/routing/plan.ts';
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
  const whole = { ...edition, snapshot };
  // Planned for each request in development, where a faulty route is a 500 and not a dead server.
  return createSite(whole, import.meta.env.DEV ? planPages(whole, [whole]) : await itemsOf<Page>('pages'));
}

let site: Promise<Site> | undefined;

/** The country being built. In development it is read for each page, so that edits show. */
export function currentSite(): Promise<Site> {
  return import.meta.env.DEV ? loadSite() : (site ??= loadSite());
}
