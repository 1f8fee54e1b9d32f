import { getLiveCollection } from 'astro:content';
import { createSite, found, type Site } from './site.ts';

function itemsOf<Item>({ entries = [], error }: { entries?: { data: Item }[]; error?: Error }): Item[] {
  if (error) throw error.cause instanceof Error ? error.cause : error;
  return entries.map(({ data }) => data);
}

async function loadSite(): Promise<Site> {
  const edition = found(itemsOf(await getLiveCollection('edition'))[0], 'country');
  const snapshot = { ...edition.snapshot, courses: itemsOf(await getLiveCollection('courses')) };
  return createSite({ ...edition, snapshot }, itemsOf(await getLiveCollection('pages')));
}

let site: Promise<Site> | undefined;

/** The country being built. In development it is read for each page, so that edits show. */
export function currentSite(): Promise<Site> {
  return import.meta.env.DEV ? loadSite() : (site ??= loadSite());
}
