import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { renumbered } from '#src/domain/renumber.ts';

test('a move changes one number where there is room, and only the nearest where there is none', () => {
  expect(renumbered([10, 40, 20, 30], 1)).toEqual([10, 15, 20, 30]);
  expect(renumbered([20, 30, 10], 2)).toEqual([20, 30, 40]);
  expect(renumbered([500, 500, 500, 500, 500, 500], 1).slice(2)).toEqual([500, 500, 500, 500]);
  expect(renumbered([776, 1, 778], 1, 777)).not.toContain(777);
});

test('whatever the numbers, the moved entry ends up between its neighbours, and the rest keep their order', () => {
  const numbers = fc.array(
    fc.integer({ min: 0, max: 12 }).filter((each) => each !== 7),
    { minLength: 2, maxLength: 20 },
  );
  fc.assert(
    fc.property(numbers, fc.nat(), ([own, ...others], at) => {
      const place = at % (others.length + 1);
      const sorts = renumbered(others.toSorted((a, b) => a - b).toSpliced(place, 0, own), place, 7);
      expect(sorts).toEqual(sorts.toSorted((a, b) => a - b));
      expect(sorts.filter((each) => each === sorts[place] || each === 7 || each < 0)).toHaveLength(1);
    }),
  );
});
