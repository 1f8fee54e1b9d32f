/**
 * A browser that translates a page swaps its text nodes for others, mostly `<font>` elements. React
 * still holds the first ones, so it would update text that nobody sees, and throw when it removes
 * one. Here a text node is put back just before React touches it, and is then translated anew.
 */

interface Swap {
  parent: Node;
  /** What followed the swapped nodes, for a translator that leaves nothing in their place. */
  next: Node | null;
  originals: Node[];
  standIns: Node[];
}

const swaps = new WeakMap<Node, Swap>();

function isText({ nodeName }: Node): boolean {
  return nodeName === '#text' || nodeName === 'FONT';
}

function putBack(node: Node | null): void {
  const swap = node && !node.parentNode && swaps.get(node);
  if (!swap) return;
  const { parent, originals, standIns, next } = swap;
  for (const original of originals) swaps.delete(original);
  // A page can be translated again, into another language.
  standIns.forEach(putBack);
  originals.forEach((original, index) => parent.insertBefore(original, standIns[index] ?? next));
  for (const standIn of standIns) (standIn as ChildNode).remove();
}

function noteSwaps(records: MutationRecord[]): void {
  // Some translators swap in one step. Others add and remove, so those steps are paired by parent.
  const found = new Map<object, Swap>();
  for (const record of records) {
    const { target, addedNodes, removedNodes, nextSibling } = record;
    const key = addedNodes.length && removedNodes.length ? record : target;
    const swap = found.get(key) ?? { parent: target, next: null, originals: [], standIns: [] };
    found.set(key, swap);
    swap.next = nextSibling;
    swap.standIns.push(...[...addedNodes].filter(isText));
    for (const node of removedNodes) {
      if (!isText(node) || node.parentNode) continue;
      swap.originals.push(node);
      swaps.set(node, swap);
      Object.defineProperty(node, 'nodeValue', {
        configurable: true,
        get: () => node.textContent,
        set: (text: string) => {
          putBack(node);
          node.textContent = text;
        },
      });
    }
  }
}

/** Call it once, before React draws anything. */
export function surviveTranslation(): void {
  new MutationObserver(noteSwaps).observe(document.body, { childList: true, subtree: true });

  // eslint-disable-next-line @typescript-eslint/unbound-method -- each is called on its node below
  const { insertBefore, removeChild } = Node.prototype;
  Node.prototype.insertBefore = function <Child extends Node>(child: Child, next: Node | null): Child {
    putBack(next);
    insertBefore.call(this, child, next?.parentNode === this ? next : null);
    return child;
  };
  Node.prototype.removeChild = function <Child extends Node>(child: Child): Child {
    putBack(child);
    // A translator may also have moved it into an element of its own.
    removeChild.call(child.parentNode ?? this, child);
    return child;
  };
}
