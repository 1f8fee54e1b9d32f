import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { priceBasket } from '#src/domain/basket.ts';
import { shareOut } from '#src/domain/money.ts';
import { lessPercent } from '#src/domain/pricing.ts';
import { prizeAt } from '#src/domain/sales.ts';

const course = (id, listPrice, price = listPrice, more = {}) => ({
  ...{ id, name: `C${id}`, type: 'course', listPrice, price, includes: [] },
  ...more,
});
const inPairs = (id, price, more) => course(id, price, price, { sale: 'pairs', isPairable: true, ...more });
const coded = (rules, reward) => ({
  rules: { code: 'X', courseIds: [], used: 0, active: true, ...rules },
  reward,
  now: 0,
});
const totals = ({ lines }) => lines.map(({ total }) => total);

// Few ids and round prices, so that gifts, restrictions and ties are common.
const id = fc.nat(9);
const item = fc
  .record({
    id,
    list: fc.oneof(
      fc.nat(10_000),
      fc.nat(10).map((hundreds) => hundreds * 1000),
    ),
    percent: fc.constantFrom(0, 0, 20, 40, 50, 95),
    place: fc.constantFrom(
      {},
      { sale: 'plain' },
      ...['a', 'a', 'b'].map((sale) => ({ sale, isPairable: true })),
    ),
    gift: fc.option(id, { freq: 2 }),
  })
  .map(({ id, list, percent, place, gift }) =>
    course(id, list, lessPercent(list, percent), { ...place, includes: gift === null ? [] : [`C${gift}`] }),
  );
const items = fc.uniqueArray(item, { selector: (each) => each.id, minLength: 1, maxLength: 7 });
const courseIds = fc.oneof(fc.constant([]), fc.uniqueArray(id));
const code = fc.oneof(
  fc.record({ courseIds, percent: fc.integer({ min: 1, max: 100 }) }).map((rules) => coded(rules)),
  fc.record({ courseIds, amount: fc.integer({ min: 1, max: 20_000 }) }).map((rules) => coded(rules)),
  fc
    .tuple(courseIds, id)
    .map(([ids, free]) => coded({ courseIds: ids, freeCourseId: free }, course(free, 500))),
);
const anyCode = fc.option(code, { nil: undefined });
const holds = (...property) => fc.assert(fc.property(...property), { seed: 16, numRuns: 3000 });

describe('any basket', () => {
  test('adds up in whole minor units, and charges no course more than its card', () =>
    holds(items, anyCode, (all, typed) => {
      const basket = priceBasket(all, typed);
      expect(basket.total).toBe(totals(basket).reduce((sum, each) => sum + each, 0));
      expect(basket.subtotal - basket.discount).toBe(basket.total);
      const isExplained = ({ total, price, reason }) => (reason ? total <= price : total === price);
      expect(
        basket.lines.every((line) => Number.isInteger(line.total) && line.total >= 0 && isExplained(line)),
      ).toBe(true);
    }));

  test('costs the same, line by line, in whatever order it was filled', () =>
    holds(
      items.chain((all) => fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length }))),
      anyCode,
      ([all, shuffled], typed) => {
        const byId = (some) => priceBasket(some, typed).lines.toSorted((a, b) => a.id - b.id);
        expect(byId(shuffled)).toEqual(byId(all));
      },
    ));

  test('grows by no more than the price of a course that is added', () =>
    holds(items, anyCode, ([added, ...rest], typed) => {
      const before = priceBasket(rest, typed);
      // A course that the code had added is the same course when the buyer adds it.
      const same = typed?.reward?.id === added.id ? { ...typed, reward: added } : typed;
      expect(priceBasket([...rest, added], same).total).toBeLessThanOrEqual(before.total + added.price);
    }));

  test('is never dearer with a code, and spends one only when it gains', () =>
    holds(items, code, (all, typed) => {
      const [without, withCode] = [priceBasket(all), priceBasket(all, typed)];
      expect(withCode.total).toBeLessThanOrEqual(without.total);
      const gains = withCode.total < without.total || withCode.lines.length > all.length;
      expect(['percent', 'amount', 'freeCourse'].includes(withCode.promo.status)).toBe(gains);
    }));

  test('never stacks a code on a sale, spends an amount twice, or frees more than the cheaper of each pair', () =>
    holds(items, code, (all, typed) => {
      const { lines } = priceBasket(all, typed);
      const { percent, amount } = typed.rules;
      const reduced = lines.filter(({ reason }) => reason === 'code');
      if (percent)
        expect(totals({ lines: reduced })).toEqual(
          reduced.map(({ listPrice }) => lessPercent(listPrice, percent)),
        );
      if (amount)
        expect(reduced.reduce((sum, line) => sum + line.listPrice - line.total, 0)).toBeLessThanOrEqual(
          amount,
        );

      for (const free of lines.filter(({ reason }) => reason === 'pair')) {
        const noCheaper = lines.filter(
          ({ sale, price, reason }) => sale === free.sale && price >= free.price && reason !== 'included',
        );
        expect(noCheaper.filter(({ reason }) => reason === 'pair').length * 2).toBeLessThanOrEqual(
          noCheaper.length,
        );
      }
    }));
});

test('two for one frees the cheaper of each pair, within each sale', () => {
  expect(totals(priceBasket([100, 500, 300, 200, 50].map((price) => inPairs(price, price))))).toEqual([
    0, 500, 0, 200, 50,
  ]);
  const mixed = [inPairs(1, 100), inPairs(2, 90, { sale: 'other' }), course(3, 80), inPairs(4, 70)];
  expect(totals(priceBasket(mixed))).toEqual([100, 90, 80, 0]);
});

test('a course that comes as a gift is free, and leaves the pair’s free place to another', () => {
  const basket = [inPairs(1, 100, { includes: ['C2'] }), inPairs(2, 80), inPairs(3, 50)];
  expect(priceBasket(basket).lines.map(({ reason }) => reason)).toEqual([undefined, 'included', 'pair']);
  const eachOther = [course(1, 100, 100, { includes: ['C2'] }), course(2, 80, 80, { includes: ['C1'] })];
  expect(totals(priceBasket(eachOther))).toEqual([100, 0]);
});

test('an amount goes where it gains most, and what is left to the next course', () => {
  const basket = [course(1, 1000, 600), course(2, 300)];
  expect(totals(priceBasket(basket, coded({ amount: 200 })))).toEqual([600, 100]);
  expect(priceBasket(basket, coded({ amount: 800 })).total).toBe(500);
  expect(totals(priceBasket([basket[0], course(3, 500, 200)], coded({ amount: 900 })))).toEqual([100, 200]);
});

test('a free course does not also free its partner in a pair', () => {
  const basket = [inPairs(1, 100), inPairs(2, 80), inPairs(3, 50)];
  const price = (some) => totals(priceBasket(some, coded({ freeCourseId: 1 }, basket[0])));
  expect([price(basket.slice(0, 2)), price(basket)]).toEqual([
    [0, 80],
    [0, 80, 0],
  ]);
});

test('a full basket under a huge amount is still priced, at no more than without it', () => {
  const basket = Array.from({ length: 30 }, (_, n) => ({
    ...inPairs(n, 50_000 + n ** 3),
    listPrice: 90_001 + 2 * n ** 3,
  }));
  expect(priceBasket(basket, coded({ amount: 900_000 })).total).toBeLessThan(priceBasket(basket).total);
});

test('an agreed total is shared exactly, and no course costs more than its list price', async () => {
  const weights = fc.array(fc.integer({ min: 1, max: 2_000_000_000 }), { minLength: 1, maxLength: 30 });
  await fc.assert(
    fc.property(weights, fc.nat(100), (lists, percent) => {
      const total = lessPercent(
        lists.reduce((sum, each) => sum + each),
        percent,
      );
      const shares = shareOut(total, lists);
      expect(shares.reduce((sum, each) => sum + each)).toBe(total);
      expect(shares.every((share, index) => share >= 0 && share <= lists[index])).toBe(true);
    }),
  );
});

test('each prize takes as many draws as its weight', () => {
  const prizes = [{ weight: 3 }, { weight: 1 }, { weight: 2 }];
  expect([0, 1, 2, 3, 4, 5].map((draw) => prizes.indexOf(prizeAt(prizes, draw)))).toEqual([0, 0, 0, 1, 2, 2]);
});
