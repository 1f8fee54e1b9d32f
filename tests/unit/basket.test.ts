import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { priceBasket } from '#src/domain/basket.ts';
import { shareOut } from '#src/domain/money.ts';
import { advanced } from '#src/domain/payments.ts';
import { lessPercent } from '#src/domain/pricing.ts';
import { prizeAt } from '#src/domain/sales.ts';

const course = (id, listPrice, price = listPrice, type = 'course') => ({
  id,
  name: `C${id}`,
  type,
  listPrice,
  price,
  isOnSale: true,
  includes: [],
});
const coded = (rules, reward) => ({
  rules: { code: 'X', courseIds: [], used: 0, active: true, ...rules },
  reward,
  now: 0,
});
const totals = ({ lines }) => lines.map(({ total }) => total);

const item = fc
  .tuple(fc.nat(200), fc.nat(10_000_000), fc.nat(100), fc.constantFrom('course', 'profession'))
  .map(([id, list, percent, type]) => course(id, list, lessPercent(list, percent), type));
const items = fc.uniqueArray(item, { selector: ({ id }) => id, maxLength: 8 });
const pairing = fc.constantFrom(undefined, 'twoForOne', 'twoForOneWithoutProfessions');
const reward = fc.oneof(
  fc.record({ percent: fc.integer({ min: 1, max: 100 }) }),
  fc.record({ amount: fc.integer({ min: 1, max: 20_000_000 }) }),
);

test('any basket adds up in whole minor units, in whatever order it was filled', async () => {
  await fc.assert(
    fc.property(items, pairing, reward, (all, mode, rules) => {
      const terms = { pairing: mode, code: coded(rules) };
      const basket = priceBasket(all, terms);
      expect(basket.total).toBe(totals(basket).reduce((sum, each) => sum + each, 0));
      expect(basket.subtotal - basket.discount).toBe(basket.total);
      expect(
        basket.lines.every(({ total, price }) => Number.isInteger(total) && total >= 0 && total <= price),
      ).toBe(true);
      expect(totals(priceBasket(all.toReversed(), terms))).toEqual(totals(basket).reverse());
    }),
  );
});

test('a percentage never stacks: each course gets the better of the sale and the code', async () => {
  await fc.assert(
    fc.property(items, pairing, fc.integer({ min: 1, max: 100 }), (all, mode, percent) => {
      const onSale = priceBasket(all, { pairing: mode });
      const withCode = priceBasket(all, { pairing: mode, code: coded({ percent }) });
      expect(totals(withCode)).toEqual(
        onSale.lines.map((line) => Math.min(line.total, lessPercent(line.listPrice, percent))),
      );
      if (all.length)
        expect(withCode.promo.status).toBe(withCode.total < onSale.total ? 'percent' : 'smallerDiscount');
    }),
  );
});

test('an amount is never spent twice', async () => {
  await fc.assert(
    fc.property(items, fc.integer({ min: 1, max: 20_000_000 }), (all, amount) => {
      const reduced = priceBasket(all, { code: coded({ amount }) }).lines.filter(
        ({ reason }) => reason === 'code',
      );
      expect(reduced.reduce((sum, { listPrice, total }) => sum + listPrice - total, 0)).toBeLessThanOrEqual(
        amount,
      );
    }),
  );
});

test('two for one frees the cheaper of each pair, and can leave professions out', () => {
  const basket = [
    course(1, 100),
    course(2, 500, 500, 'profession'),
    course(3, 300),
    course(4, 200),
    course(5, 50),
  ];
  expect(totals(priceBasket(basket, { pairing: 'twoForOne' }))).toEqual([0, 500, 0, 200, 50]);
  expect(totals(priceBasket(basket, { pairing: 'twoForOneWithoutProfessions' }))).toEqual([
    100, 500, 300, 0, 0,
  ]);
  expect(
    totals(priceBasket([course(1, 100), { ...course(2, 90), isOnSale: false }], { pairing: 'twoForOne' })),
  ).toEqual([100, 90]);
});

test('an amount goes to the course where it gains most, and what is left to the next', () => {
  const basket = [course(1, 1000, 600), course(2, 300)];
  expect(totals(priceBasket(basket, { code: coded({ amount: 200 }) }))).toEqual([600, 100]);
  expect(totals(priceBasket(basket, { code: coded({ amount: 800 }) }))).toEqual([500, 0]);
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

test('a payment ends in the same state whatever order its news comes in', async () => {
  const life = [
    ['pending', 0],
    ['approved', 0],
    ['approved', 30],
    ['refunded', 100],
  ].map(([status, refunded]) => ({ status, refunded }));
  await fc.assert(
    fc.property(fc.shuffledSubarray([...life, ...life], { minLength: 8 }), (news) => {
      expect(news.reduce(advanced)).toEqual({ status: 'refunded', refunded: 100 });
    }),
  );
});

test('each prize takes as many draws as its weight', () => {
  const prizes = [{ weight: 3 }, { weight: 1 }, { weight: 2 }];
  expect([0, 1, 2, 3, 4, 5].map((draw) => prizes.indexOf(prizeAt(prizes, draw)))).toEqual([0, 0, 0, 1, 2, 2]);
});

test('a free course does not also free its partner in a pair', () => {
  const basket = [course(1, 100), course(2, 80), course(3, 50)];
  const price = (items) =>
    priceBasket(items, { pairing: 'twoForOne', code: coded({ freeCourseId: 1 }, basket[0]) });
  expect(totals(price(basket.slice(0, 2)))).toEqual([0, 80]);
  expect(totals(price(basket))).toEqual([0, 80, 0]);
});
