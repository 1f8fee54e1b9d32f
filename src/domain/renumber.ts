/** Gives a moved entry its place in a list that is ordered by numbers, changing as few of them as can be. */

/** The room that is left between entries, so that the next move changes only one. */
export const SORT_STEP = 10;

/**
 * `sorts` are the numbers in the new order, in which only the one at `moved` may be out of place.
 * Gives the numbers to have, none of which is the `reserved` one.
 */
export function renumbered(sorts: number[], moved: number, reserved = Infinity): number[] {
  // Counted as if the reserved number did not exist.
  const slots = sorts.map((sort) => (sort > reserved ? sort - 1 : sort));
  for (let size = 1; size <= sorts.length; size++) {
    for (let first = Math.max(0, moved - size + 1); first <= Math.min(moved, sorts.length - size); first++) {
      const [below, above] = [slots[first - 1] ?? -1, slots[first + size] ?? Infinity];
      const step = Math.floor((above - below) / (size + 1));
      if (step < 1) continue;
      return sorts.map((sort, index) => {
        if (index < first || index >= first + size) return sort;
        const slot = below + (index - first + 1) * (Number.isFinite(step) ? step : SORT_STEP);
        return slot >= reserved ? slot + 1 : slot;
      });
    }
  }
  return sorts;
}
