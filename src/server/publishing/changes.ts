/** Content as it is now, against the content of the live release. */
import { isDeepStrictEqual } from 'node:util';
import type { ItemChange, PendingChanges } from '#src/contracts/publishing.ts';
import { priceOf } from '#src/domain/pricing.ts';
import type { Course, Snapshot } from '#src/snapshot/schema.ts';
import type { Finding } from './findings.ts';

export type Changes = Omit<PendingChanges, 'currency' | 'problems'>;

export const NO_CHANGES: Changes = { courses: [], prices: [], posts: [], hasOtherChanges: false };

function itemChanges<Item extends { id: unknown; name: string }>(
  before: Item[],
  after: Item[],
): ItemChange[] {
  const earlier = new Map(before.map((item) => [item.id, item]));
  const kept = new Set(after.map(({ id }) => id));
  return [
    ...after
      .filter((item) => !isDeepStrictEqual(item, earlier.get(item.id)))
      .map(({ id, name }): ItemChange => ({ change: earlier.has(id) ? 'changed' : 'added', name })),
    ...before.filter(({ id }) => !kept.has(id)).map(({ name }): ItemChange => ({ change: 'removed', name })),
  ];
}

function amountOf({ pricing, flags }: Course): number {
  return flags.includes('free') ? 0 : priceOf(pricing).amount;
}

export function changesBetween(live: Snapshot | undefined, next: Snapshot): Changes {
  const { courses: oldCourses = [], posts: oldPosts = [], ...oldRest } = live ?? {};
  const { courses, posts, ...rest } = next;

  const amounts = new Map(oldCourses.map((course) => [course.id, amountOf(course)]));
  const repriced = courses.flatMap((course) => {
    const [from, to] = [amounts.get(course.id), amountOf(course)];
    return from === undefined || from === to ? [] : { id: course.id, name: course.name, from, to };
  });
  const repricedIds = new Set(repriced.map(({ id }) => id));
  const apartFromPrices = (list: Course[]): (Omit<Course, 'pricing'> & { pricing: unknown })[] =>
    list.map((course) => ({ ...course, pricing: repricedIds.has(course.id) || course.pricing }));
  const named = (list: Snapshot['posts']): { id: string; name: string }[] =>
    list.map((post) => ({ ...post, name: post.title }));
  const orderOf = (list: Course[], others: Course[]): number[] => {
    const shared = new Set(others.map(({ id }) => id));
    return list.map(({ id }) => id).filter((id) => shared.has(id));
  };

  return {
    courses: itemChanges(apartFromPrices(oldCourses), apartFromPrices(courses)),
    prices: repriced.map(({ name, from, to }) => ({ name, from, to })),
    posts: itemChanges(named(oldPosts), named(posts)),
    hasOtherChanges: !isDeepStrictEqual(
      [oldRest, orderOf(oldCourses, courses)],
      [rest, orderOf(courses, oldCourses)],
    ),
  };
}

/** More often a CMS that answered with half a list than a school that closed half its courses. */
export function shrinkage(live: Snapshot | undefined, next: Snapshot): Finding[] {
  const [from, to] = [live?.courses.length ?? 0, next.courses.length];
  return to < from / 2 ? [{ code: 'shrunk', from, to }] : [];
}
