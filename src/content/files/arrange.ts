/** Moves, adds and removes the items of a YAML list, so that each item that stays keeps its comments and languages. */
import { visit, YAMLMap, type Document, type Node, type YAMLSeq } from 'yaml';
import { isRecord, textsIn } from '../localise.ts';

/** An item of the list, and what the writing country reads in it. */
export interface Item {
  node: Node;
  typed: unknown;
}

/** Only blocks have one. */
const typeOf = (typed: unknown): unknown =>
  isRecord(typed) && typeof typed.type === 'string' ? typed.type.toLowerCase() : undefined;

export function areAlike(items: Item[], wanted: unknown[]): boolean {
  return (
    items.length === wanted.length && items.every(({ typed }, at) => typeOf(typed) === typeOf(wanted[at]))
  );
}

/** Items have no names, so each is known by the values that it still has, and then by its place. */
function matches(items: Item[], wanted: unknown[]): Map<number, Node> {
  const valuesOf = (typed: unknown): Set<string> => new Set(textsIn(typed).map(({ value }) => value));
  const [had, has] = [items.map(({ typed }) => valuesOf(typed)), wanted.map(valuesOf)];
  const pairs = items.flatMap(({ node, typed }, from) =>
    wanted.flatMap((each, to) => {
      const [one = new Set(), other = new Set()] = [had[from], has[to]];
      const likeness = one.intersection(other).size / (one.union(other).size || 1);
      return typeOf(typed) === typeOf(each) ? { node, to, likeness, distance: Math.abs(from - to) } : [];
    }),
  );
  const [found, used] = [new Map<number, Node>(), new Set<Node>()];
  for (const { node, to } of pairs.sort((a, b) => b.likeness - a.likeness || a.distance - b.distance)) {
    if (found.has(to) || used.has(node)) continue;
    found.set(to, node);
    used.add(node);
  }
  return found;
}

/** Gives a node for each wanted item, empty for a new one. Items that only other countries read stay in place. */
export function arrange(document: Document, list: YAMLSeq<Node>, items: Item[], wanted: unknown[]): Node[] {
  const found = matches(items, wanted);
  const nodes = wanted.map((_, index) => found.get(index) ?? new YAMLMap());
  if (nodes.length === items.length && items.every(({ node }, index) => node === nodes[index])) return nodes;

  // An alias could come to stand before its anchor, or lose it.
  visit(document, {
    Alias: (_, alias) => (nodes.includes(alias) ? undefined : document.createNode(alias.toJS(document))),
  });
  // The parser gives the list what stands above its first item.
  const [first] = list.items;
  if (first && list.commentBefore) {
    first.commentBefore = [list.commentBefore, first.commentBefore].filter(Boolean).join('\n');
    list.commentBefore = null;
  }
  const isSpaced = list.items.some(({ spaceBefore }) => spaceBefore);
  const waiting = [...nodes];
  const placed = list.items.flatMap((node) =>
    items.some((item) => item.node === node) ? waiting.splice(0, 1) : node,
  );
  list.items = [...placed, ...waiting];
  list.items.forEach((node, index) => (node.spaceBefore = isSpaced && index > 0));
  return nodes;
}
