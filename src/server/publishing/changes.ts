/** One version of a country's site against another: the files against the live release, or two releases. */
import { isDeepStrictEqual } from 'node:util';
import type { Collection } from '#src/content/collection.ts';
import { COLLECTIONS, PAGES } from '#src/content/collections/index.ts';
import { settingFields } from '#src/content/collections/settings.ts';
import { field } from '#src/content/fields/field.ts';
import type { Changes, Difference, ItemChange } from '#src/contracts/publishing.ts';
import { priceOf } from '#src/domain/pricing.ts';
import type { Course, Snapshot } from '#src/content/snapshot.ts';
import { readSnapshotFile } from '#src/content/store.ts';
import { contentFile, readPointer, readRecord } from '../site/release.ts';
import {
  differencesBetween,
  located,
  namesIn,
  pairUp,
  reordering,
  titleOf,
  type Legend,
} from './differences.ts';
import type { Finding } from './findings.ts';
import type { ShownSettings } from './shown-settings.ts';

export interface Version {
  snapshot: Snapshot;
  /** The first release of Vereda did not record them. */
  settings: ShownSettings | undefined;
}

export const NO_CHANGES: Changes = {
  courses: [],
  prices: [],
  posts: [],
  others: {},
  hasOtherChanges: false,
  hasUnknownSettings: false,
};

/** Worked out from other fields, so worth a line only when nothing else explains them. */
const DERIVED: unknown[] = ['shareCard', 'bundledFace', 'readingMinutes'];

/** A kept release's content and settings; by default the live one's. */
export async function releasedVersion(
  folder: string,
  id = readPointer(folder).live,
): Promise<Version | undefined> {
  const { snapshot, settings } = id ? readRecord(folder, id) : {};
  return snapshot ? { snapshot: await readSnapshotFile(contentFile(folder, snapshot)), settings } : undefined;
}

function changed(name: string, all: Difference[]): ItemChange[] {
  const own = all.filter(({ field }) => !DERIVED.includes(field[0]));
  return all.length ? [{ change: 'changed', name, differences: own.length ? own : all }] : [];
}

type Items = Parameters<typeof pairUp>[0];

/** Each page as a field of `copy`, so that a difference is labelled with its page's name. */
const PAGE_FIELDS = Object.fromEntries(
  Object.entries<Collection>(PAGES).map(([name, { entry, label }]) => [
    name,
    field(entry, { en: label.en, pt: [label.pt, ''], es: [label.es, ''] }),
  ]),
);

function itemChanges(before: Items, after: Items, legend: Legend): ItemChange[] {
  return pairUp(before, after).flatMap(([earlier, later]): ItemChange[] => {
    const name = titleOf(later ?? earlier, legend.nameOf) ?? '';
    if (earlier && later) return changed(name, differencesBetween(earlier, later, legend));
    return [{ change: later ? 'added' : 'removed', name, differences: [] }];
  });
}

function amountOf(course: Course): number {
  return course.flags.includes('free') ? 0 : priceOf(course).amount;
}

/** A snapshot's lists, without what is told elsewhere: new prices, and a course's cover in each of its sales. */
function listsOf(snapshot: Snapshot, repriced: Set<number>): Partial<Record<string, Items>> {
  const covers = new Map(snapshot.courses.map(({ id, cover }) => [id, cover]));
  const parts = Object.entries({
    ...snapshot,
    courses: snapshot.courses.map((course) =>
      repriced.has(course.id) ? { ...course, price: 0, discount: 0, salePrice: 0 } : course,
    ),
    sales: snapshot.sales.map((sale) => ({
      ...sale,
      offers: sale.offers.map((offer) =>
        isDeepStrictEqual(offer.cover, covers.get(offer.courseId)) ? { ...offer, cover: undefined } : offer,
      ),
    })),
  });
  return Object.fromEntries(parts.filter((part): part is [string, never] => Array.isArray(part[1])));
}

export function changesBetween(live: Version | undefined, next: Version): Changes {
  const nameOf = namesIn(live ? [live.snapshot, next.snapshot] : [next.snapshot]);
  const amounts = new Map(live?.snapshot.courses.map((course) => [course.id, amountOf(course)]));
  const repriced = next.snapshot.courses.flatMap((course) => {
    const [from, to] = [amounts.get(course.id), amountOf(course)];
    return from === undefined || from === to ? [] : { id: course.id, name: course.name, from, to };
  });
  const repricedIds = new Set(repriced.map(({ id }) => id));
  const [before, after] = [live && listsOf(live.snapshot, repricedIds), listsOf(next.snapshot, repricedIds)];

  const parts: Changes['others'] = {};
  const orders: Difference[] = [];
  for (const [part, later = []] of Object.entries(after)) {
    const earlier = before?.[part] ?? [];
    const fields = COLLECTIONS.find(({ name }) => name === part)?.fields ?? {};
    parts[part] = itemChanges(earlier, later, { nameOf, fields });
    const moved = reordering(earlier, pairUp(earlier, later), nameOf);
    if (moved) orders.push({ ...located([part], {}), ...moved });
  }
  parts.order = changed('', orders);
  const compared = (one: object, other: object, fields: Legend['fields']): ItemChange[] =>
    changed('', differencesBetween(one, other, { nameOf, fields }));
  if (live) parts.copy = compared(live.snapshot.copy, next.snapshot.copy, PAGE_FIELDS);
  if (live?.settings && next.settings) parts.settings = compared(live.settings, next.settings, settingFields);

  const { courses = [], posts = [], ...rest } = parts;
  const others = Object.entries(rest).filter(([, items]) => items?.length);
  return {
    courses,
    prices: repriced.map(({ name, from, to }) => ({ name, from, to })),
    posts,
    others: Object.fromEntries(others),
    hasOtherChanges: others.length > 0,
    hasUnknownSettings: Boolean(live && !(live.settings && next.settings)),
  };
}

/** More often a CMS that answered with half a list than a school that closed half its courses. */
export function shrinkage(live: Snapshot | undefined, next: Snapshot): Finding[] {
  const [from, to] = [live?.courses.length ?? 0, next.courses.length];
  return to < from / 2 ? [{ code: 'shrunk', from, to }] : [];
}
