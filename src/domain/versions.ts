/** An entry as the editor holds it: what each country reads, as people type it, under the names in its files. */
import type { CountryCode } from './countries.ts';

export type Typed = string | Typed[] | TypedGroup;
export interface TypedGroup {
  [name: string]: Typed | undefined;
}
export type Versions = Partial<Record<CountryCode, TypedGroup>>;

/** The country comes first, then the names of the fields. */
export type VersionPath = (string | number)[];

/** Two people changed one value. The entry holds one of the two, and this keeps the other. */
export interface Clash {
  path: VersionPath;
  /** Left out if they emptied the field. */
  other?: Typed | undefined;
}

export function isGroup(typed: Typed | undefined): typed is TypedGroup {
  return typeof typed === 'object' && !Array.isArray(typed);
}

export function typedAt(typed: Typed | undefined, [step, ...rest]: VersionPath): Typed | undefined {
  if (step === undefined) return typed;
  const isThere = typeof typed === 'object' && Object.hasOwn(typed, step);
  return isThere ? typedAt(Reflect.get(typed, step) as Typed | undefined, rest) : undefined;
}

/** A value in a file may have the wrong shape for its field. */
export function asText(typed: Typed | undefined): string {
  return typeof typed === 'string' ? typed : '';
}

export function asGroup(typed: Typed | undefined): TypedGroup {
  return isGroup(typed) ? typed : {};
}

export function asList(typed: Typed | undefined): Typed[] {
  return Array.isArray(typed) ? typed : [];
}

/** A copy with another value at the path. A list has no gaps, so an item that is missing is an empty text. */
export function withValue<Whole extends Typed | undefined>(
  whole: Whole,
  [step, ...rest]: VersionPath,
  value: Typed | undefined,
): Whole {
  if (step === undefined) return value as Whole;
  const inner = withValue(typedAt(whole, [step]), rest, value);
  if (typeof step === 'string') return { ...asGroup(whole), [step]: inner } as Whole;
  const items = asList(whole);
  const length = Math.max(items.length, step + 1);
  return Array.from({ length }, (_, index) => (index === step ? inner : items[index]) ?? '') as Whole;
}

/** Without what a file would not keep: empty values, and spaces around a text. */
export function tidy(typed: Typed | undefined): Typed | undefined {
  if (typeof typed !== 'object') {
    const text = typed?.normalize('NFC').replace(/\r\n?/g, '\n');
    return text?.replace(/[^\P{Cc}\n\t]/gu, '').trim() || undefined;
  }
  const kept = Object.entries(typed).flatMap(([name, each]) => {
    const value = tidy(each);
    return value === undefined ? [] : [[name, value] as const];
  });
  if (!kept.length) return undefined;
  if (Array.isArray(typed)) return kept.map(([, value]) => value);
  return Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1)));
}

export function isSame(a: Typed | undefined, b: Typed | undefined): boolean {
  return a === b || JSON.stringify(tidy(a)) === JSON.stringify(tidy(b));
}

const typeOf = (block: Typed | undefined): string => asText(typedAt(block, ['type']));

function areBlocks(list: Typed | undefined): list is Typed[] {
  return Array.isArray(list) && list.every(typeOf);
}

/** Whether each block still stands where it did, changed or not. */
function staysInPlace(was: Typed[], now: Typed[]): boolean {
  const stays = (block: Typed, index: number): boolean =>
    typeOf(block) === typeOf(was[index]) &&
    (isSame(block, was[index]) || !was.some((other) => isSame(other, block)));
  return was.length === now.length && now.every(stays);
}

/** Takes each block's changes to its new place. Undefined unless it has just one, and is untouched there. */
function carriedOver(was: Typed[], edited: Typed[], arranged: Typed[]): Typed[] | undefined {
  const changed = was.filter((block, index) => !isSame(block, edited[index]));
  const isOnceIn = (list: Typed[]): boolean =>
    changed.every((block) => list.filter((other) => isSame(other, block)).length === 1);
  if (!staysInPlace(was, edited) || !isOnceIn(was) || !isOnceIn(arranged)) return undefined;
  return arranged.map((block) => edited[was.findIndex((other) => isSame(other, block))] ?? block);
}

/**
 * Joins two edits that began from `base`. Where both changed a value, `mine` stays and theirs is a clash.
 * A list is one value, since its items have no names by which to tell a move from an edit. Blocks have types.
 */
export function merge(
  base: Versions,
  mine: Versions,
  theirs: Versions,
): { versions: Versions; clashes: Clash[] } {
  const clashes: Clash[] = [];
  function joined(path: VersionPath): Typed | undefined {
    const [was, own, other] = [base, mine, theirs].map((each) => typedAt(each, path));
    if (isSame(was, other) || isSame(own, other)) return own;
    // Member by member, so that a space that was just typed outlives a change to another field.
    if (isGroup(own) && isGroup(other)) {
      return Object.fromEntries(
        Object.keys({ ...own, ...other }).map((name) => [name, joined([...path, name])]),
      );
    }
    if (isSame(was, own)) return other;
    if (areBlocks(was) && areBlocks(own) && areBlocks(other)) {
      if (staysInPlace(was, own) && staysInPlace(was, other))
        return own.map((_, index) => joined([...path, index]) ?? '');
      const both = carriedOver(was, own, other) ?? carriedOver(was, other, own);
      if (both) return both;
    }
    clashes.push({ path, other });
    return own;
  }
  return { versions: joined([]) as Versions, clashes };
}

/** A clash inside a block moves with that block, and goes with it. */
export function followClashes(clashes: Clash[], before: Versions, after: Versions): Clash[] {
  return clashes.flatMap((clash) => {
    const depth = clash.path.findIndex((step) => typeof step === 'number');
    if (depth < 0) return clash;
    const [was = [], now = []] = [before, after].map((each) =>
      asList(typedAt(each, clash.path.slice(0, depth))),
    );
    if (staysInPlace(was, now)) return clash;
    const block = was[Number(clash.path[depth])];
    const index = now.findIndex((each) => isSame(each, block));
    return index < 0 ? [] : { ...clash, path: clash.path.with(depth, index) };
  });
}
