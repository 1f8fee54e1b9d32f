/**
 * Finds what a page depends on by watching it render, so that no route or field has to be listed:
 * a page that reads `site.copy` or `site.snapshot.posts` depends on all of that part.
 */
import { AsyncLocalStorage } from 'node:async_hooks';
import { digestOf } from '#src/build/digest.ts';
import type { Dependencies } from '#src/build/ledger.ts';
import { memo } from '#src/domain/memo.ts';
import type { Page } from '#src/routing/page.ts';
import type { Site } from './site.ts';

type View<Result> = (site: Site, page: Page) => Result;
/** The digest of each part that was read, by its name. */
export type Reads = Map<string, string>;

interface Watch {
  whole: Site;
  page: Page | undefined;
  digests: Reads;
}

const CLOCK = 'clock';

/** What the work under way has read so far. */
const currentReads = new AsyncLocalStorage<Reads>();

const views = new Map<string, View<unknown>>();
const watches = new WeakMap<Site, Watch>();
const partDigest = memo<string>();
const itemDigests = memo<Map<unknown, string>>();

/** The digest of each course, post and the like, which many pages show. */
function digestsOfItems(site: Site): Map<unknown, string> {
  return itemDigests(site, 'all', () => {
    const items = Object.values(site.snapshot)
      .flat()
      .filter((item) => typeof item === 'object');
    return new Map(items.map((item) => [item, digestOf(item)]));
  });
}

function digestOfPart(site: Site, name: string): string {
  const parts: Record<string, () => unknown> = {
    everything: () => [site.snapshot, site.pages, site.moved],
    'site.url': () => site.locale,
    'site.has': () => [...new Set(site.pages.map(({ route }) => route))],
  };
  const valueOf = (): unknown => name.split('.').slice(1).reduce<unknown>(fieldOf, site);
  return partDigest(site, name, () => digestOfData(site, (parts[name] ?? valueOf)()));
}

function fieldOf(owner: unknown, field: string): unknown {
  return Reflect.get(Object(owner), field);
}

export function digestOfData(site: Site, data: unknown): string {
  const known = digestsOfItems(site);
  return digestOf(data, (_, value) => {
    if (typeof value !== 'function' && (typeof value !== 'object' || !value)) return value;
    // JSON cannot see into a function, a Map or the like, so one of those depends on everything.
    if (typeof value === 'function' || Symbol.toStringTag in value) return digestOfPart(site, 'everything');
    return known.get(value) ?? value;
  });
}

/**
 * Marks a view that picks a little out of a large part of the site. A page that calls it depends on
 * its result and not on what it read, so one edited course does not render every course again.
 */
export function pageView<Result>(name: string, view: View<Result>): View<Result> {
  if (views.has(name) && !import.meta.env.DEV) throw new Error(`Two views are named ${name}`);
  views.set(name, view);
  return (site, page) => {
    const asker = watches.get(site);
    if (asker?.page !== page) return view(site, page);
    const result = view(asker.whole, page);
    asker.digests.set(name, digestOfData(asker.whole, result));
    return result;
  };
}

/** The clock, for a template. A page that has read it is never reused. */
export function buildTime(): number {
  currentReads.getStore()?.set(CLOCK, '');
  return Date.now();
}

function watch(whole: Site, page: Page | undefined, digests: Reads): Site {
  const watched = <Part extends object>(part: Part, prefix: string): Part =>
    new Proxy(part, {
      get: (target, field) => {
        const name = `${prefix}.${String(field)}`;
        if (name === 'site.snapshot') return watched(whole.snapshot, name);
        if (name === 'site.mainOffers') return watched(whole.mainOffers, name);
        if (!digests.has(name)) digests.set(name, digestOfPart(whole, name));
        return Reflect.get(target, field);
      },
    });

  const site = watched(whole, 'site');
  watches.set(site, { whole, page, digests });
  return site;
}

/** Starts rendering a page, or work that belongs to no one page. `reads` is whole once it has ended. */
export function watchWork<Result>(
  whole: Site,
  page: Page | undefined,
  work: (site: Site) => Result,
): { result: Result; reads: Reads } {
  const reads: Reads = new Map();
  return { reads, result: currentReads.run(reads, work, watch(whole, page, reads)) };
}

export function dependenciesOf(page: Page | undefined, reads: Reads): Dependencies {
  return { names: [...reads.keys()], key: digestOf([page, ...reads.values()]) };
}

/** Undefined in development, where nothing is watched. */
export function watchOf(site: Site): Watch | undefined {
  return watches.get(site);
}

export function areCurrent(site: Site, reads: Reads): boolean {
  return !reads.has(CLOCK) && [...reads].every(([name, digest]) => digestOfPart(site, name) === digest);
}

/** Whether rendering the page now would read the same values, and so give the same page. */
export function isUnchanged(site: Site, page: Page, { names, key }: Dependencies): boolean {
  if (names.includes(CLOCK)) return false;
  const digests = names.map((name) => {
    const view = views.get(name);
    return view ? digestOfData(site, view(site, page)) : digestOfPart(site, name);
  });
  return key === digestOf([page, ...digests]);
}
