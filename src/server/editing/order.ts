/** The order of a list, and moving an entry in it. */
import type { Collection } from '#src/content/collection.ts';
import { titleOf } from '#src/content/editing/outline.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { localeOf, type CountryCode } from '#src/domain/countries.ts';
import { firstText } from '#src/domain/outline.ts';
import { renumbered, SORT_STEP } from '#src/domain/renumber.ts';
import type { Versions } from '#src/domain/versions.ts';
import { found } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { changeDraft, type EntryName } from './drafts.ts';
import { idOf, summariesOf, turnTaker, type Summary } from './summaries.ts';

function sortIn({ fields }: Collection, versions: Versions, code: CountryCode): number {
  const typed = versions[code] ? versions[code].sort : firstText(versions, 'sort');
  return Number(typeof typed === 'string' && /^\d+$/.test(typed) ? typed : fields.sort?.fallback);
}

/** A direction's 777 says that it is coming soon, so it is neither given nor taken away by a move. */
export function isFixed(collection: Collection, { brief, isBroken }: Summary, code: CountryCode): boolean {
  return isBroken || sortIn(collection, brief, code) === collection.fields.sort?.asSwitch?.at;
}

/** As the country's site has them, where the school chooses the order. Otherwise the newest folder comes first. */
export function inOrder(collection: Collection, summaries: Summary[], code: CountryCode): Summary[] {
  const isSortable = 'sort' in collection.fields;
  if (!isSortable && collection.layout.type !== 'folders') return summaries;
  const keyed = summaries.map((summary) => ({
    summary,
    id: Number(idOf(summary)),
    sort: sortIn(collection, summary.brief, code),
    name: titleOf(collection, summary.brief, localeOf(code)),
  }));
  return keyed
    .sort((a, b) => (isSortable ? (collection.order?.(a, b) ?? 0) : b.id - a.id))
    .map(({ summary }) => summary);
}

/** For a new entry, which goes last. */
export function lastSort(collection: Collection, summaries: Summary[], code: CountryCode): string {
  const sorts = summaries
    .filter((each) => !isFixed(collection, each, code))
    .map(({ brief }) => sortIn(collection, brief, code));
  const next = Math.max(0, ...sorts) + SORT_STEP;
  return String(next === collection.fields.sort?.asSwitch?.at ? next + 1 : next);
}

interface Move {
  side: 'before' | 'after';
  of?: string | undefined;
  country: CountryCode;
  actor: string;
}

/** Gives how many entries it changed. */
export async function moveEntry(
  services: Services,
  copy: WorkingCopy,
  { collection, key }: EntryName,
  { side, of, country, actor }: Move,
): Promise<number> {
  const all = inOrder(collection, await summariesOf(services.db, copy, collection), country);
  const isMovable = (each: Summary): boolean => !isFixed(collection, each, country);
  const entry = found(all.find((each) => each.key === key && isMovable(each)));
  const others = all.filter((each) => each !== entry);
  const neighbour =
    of === undefined ? undefined : others.indexOf(found(others.find((each) => each.key === of)));
  const place = side === 'before' ? (neighbour ?? 0) : (neighbour ?? others.length) + 1;
  const order = others.toSpliced(place, 0, entry).filter(isMovable);
  if (order.indexOf(entry) === all.filter(isMovable).indexOf(entry)) return 0;

  const sorts = order.map(({ brief }) => sortIn(collection, brief, country));
  const wanted = renumbered(sorts, order.indexOf(entry), collection.fields.sort?.asSwitch?.at);
  const changes = order
    .map((each, index) => ({ key: each.key, from: sorts[index], to: wanted[index] }))
    .filter(({ from, to }) => from !== to);
  const takeTurn = turnTaker();
  for (const { key: own, from, to } of changes) {
    await takeTurn();
    await changeDraft(services, copy, { collection, key: own }, actor, (current) => {
      const draft = found(current);
      // A country that has an order of its own keeps it.
      const versions = Object.entries(draft.versions).map(([code, version]) => {
        const isAlike = sortIn(collection, draft.versions, code as CountryCode) === from;
        return [code, isAlike ? { ...version, sort: String(to) } : version];
      });
      return { ...draft, versions: Object.fromEntries(versions) as Versions };
    });
  }
  return changes.length;
}
