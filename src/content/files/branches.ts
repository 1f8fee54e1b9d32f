/** A value by country or language, as it stands in a YAML document. localise.ts has the rule for reading one. */
import { isMap, isNode, isScalar, YAMLMap, type Node } from 'yaml';
import {
  COUNTRY_CODES,
  FALLBACK_LOCALE,
  localeOf,
  type CountryCode,
  type Locale,
} from '#src/domain/countries.ts';
import { isAudienceKey } from '../localise.ts';

type Audience = CountryCode | Locale;

export const STYLE = { lineWidth: 0, flowCollectionPadding: false };

export function readersOf(audience: Audience): CountryCode[] {
  return COUNTRY_CODES.filter((code) => code === audience || localeOf(code) === audience);
}

export function branchesOf(node: unknown): YAMLMap | undefined {
  return isMap(node) && node.items.length && node.items.every(({ key }) => isAudienceKey(String(key)))
    ? node
    : undefined;
}

/** The key as it is typed. An empty branch counts as none. */
export function branchReadBy(branches: YAMLMap, code: CountryCode): string | undefined {
  const keys = branches.items
    .filter(({ value }) => !isScalar(value) || value.value !== '')
    .map(({ key }) => String(key));
  return [code, localeOf(code), FALLBACK_LOCALE]
    .map((audience) => keys.find((key) => key.toLowerCase() === audience))
    .find(Boolean);
}

/** The comment above it may head a whole section, so it passes to what follows. */
export function remove(map: YAMLMap, key: unknown): void {
  const index = map.items.findIndex((pair) => String(pair.key) === String(key));
  if (index < 0) return;
  const [gone, next] = [map.items.splice(index, 1)[0]?.key, map.items[index]?.key];
  if (!isNode(gone) || !gone.commentBefore) return;
  if (isNode(next)) next.commentBefore = [gone.commentBefore, next.commentBefore].filter(Boolean).join('\n');
  else map.comment = [gone.commentBefore, map.comment].filter(Boolean).join('\n');
}

function nodeReadBy(branches: YAMLMap, code: CountryCode): Node | undefined {
  const node: unknown = branches.get(branchReadBy(branches, code), true);
  return isNode(node) ? node : undefined;
}

/**
 * Gives `value` to the country's own branch if it has one, or else to the audience. Everyone else keeps
 * what they read before; but Brazil reads a new Spanish text until it has one of its own.
 */
export function setForReaders(
  old: Node | undefined,
  value: Node | undefined,
  code: CountryCode,
  audience: Audience,
  readers: readonly CountryCode[],
): Node | undefined {
  const branches = branchesOf(old) ?? new YAMLMap();
  if (old && old !== branches) branches.set(FALLBACK_LOCALE, old);
  const before = new Map(readers.map((each) => [each, nodeReadBy(branches, each)]));

  const read = branchReadBy(branches, code);
  const key = read?.toLowerCase() === code || read?.toLowerCase() === audience ? read : audience;
  const held: unknown = branches.get(key, true);
  if (!value) for (let other; (other = branchReadBy(branches, code));) remove(branches, other);
  else if (isScalar(held) && isScalar(value))
    branches.set(key, Object.assign(held.clone(), { value: value.value }));
  else branches.set(key, value);

  const served = readersOf(key.toLowerCase() as Audience);
  for (const [other, node] of before) {
    if (!node || served.includes(other) || nodeReadBy(branches, other) === node) continue;
    branches.set(other === 'br' ? localeOf(other) : other, node.clone());
  }
  return branches.items.length ? branches : undefined;
}
