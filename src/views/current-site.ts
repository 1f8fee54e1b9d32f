import { getLiveCollection } from 'astro:content';
import { buildTime } from './dependencies.ts';
import { createSite, found, type Site } from './site.ts';

function itemsOf<Item>({ entries = [], error }: { entries?: { data: Item }[]; error?: Error }): Item[] {
  if (error) throw error.cause instanceof Error ? error.cause : error;
  return entries.map(({ data }) => data);
}

async function loadSite(): Promise<Site> {
  const [editions, courses, pages] = await Promise.all([
    getLiveCollection('edition'),
    getLiveCollection('courses'),
    getLiveCollection('pages'),
  ]);
  const edition = found(itemsOf(editions)[0], 'country');
  const snapshot = { ...edition.snapshot, courses: itemsOf(courses) };
  return createSite({ ...edition, snapshot }, itemsOf(pages), buildTime());
}

let site: Promise<Site> | undefined;

/** The country being built. In development it is read for each page, so that edits show. */
export function currentSite(): Promise<Site> {
  return import.meta.env.DEV ? loadSite() : (site ??= loadSite());
}
