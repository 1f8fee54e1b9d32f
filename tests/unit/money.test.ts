import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { plainPrices } from '#src/content/sources/cms/replies.ts';
import { CURRENCIES, formatMoney, parseMoney, splitAmount } from '#src/domain/money.ts';
import { priceOf } from '#src/domain/pricing.ts';

const amounts = fc.integer({ min: 0, max: 99_999_999_999 });

test.each([
  ['BRL', 55_930, 'R$ 559,30'],
  ['BRL', 598_800, 'R$ 5.988'],
  ['BRL', 5, 'R$ 0,05'],
  ['BRL', -150, '−R$ 1,50'],
  ['MXN', 2_158_850, '$21,588.50'],
  ['ARS', 131_880_000, '$ 1.318.800'],
  ['CLP', 1_078_800, '$1.078.800'],
  ['PEN', 418_805, 'S/ 4,188.05'],
  ['COP', 4_548_000, '$ 4.548.000'],
  ['COP', 0, '$ 0'],
])('%s %i is shown as %s', (currency, amount, shown) => {
  expect(formatMoney(amount, currency)).toBe(shown.replace(' ', '\u00a0'));
});

describe('an amount as typed', () => {
  test.each([
    ['BRL', 199_000, ['1990', '1.990', '1,990', '1 990', 'R$ 1.990,00', 'r$1990', '1990.0', 'BRL 1990']],
    ['BRL', 199_050, ['1990,5', '1990.50', '1.990,50', '1,990.50', '1\u00a0990,50']],
    ['MXN', 199_000, ['$1,990', '$1,990.00 MXN', 'MX$1,990']],
    ['PEN', 199_000, ['S/ 1,990', 'S/. 1,990.00', 's/1990']],
    ['CLP', 1990, ['$1.990', '1990,00']],
    ['COP', 4_548_000, ['$ 4.548.000', "4'548.000", '4’548.000', 'COL$ 4.548.000']],
  ])('%s %i', (currency, amount, spellings) => {
    for (const typed of spellings) expect(parseMoney(typed, currency), typed).toBe(amount);
  });

  test.each([
    ['BRL', ['', 'grátis', '-5', '1e3', '1.99.0', '1.990.50', '19,9999', '0.990', 'US$ 10', '9'.repeat(20)]],
    ['MXN', ['R$ 10', '10 BRL', '1$0']],
    ['CLP', ['1990,50']],
  ])('%s refuses what it would have to guess', (currency, spellings) => {
    for (const typed of spellings) expect(parseMoney(typed, currency), typed).toBeUndefined();
  });

  test('whatever is shown reads back the same', async () => {
    await fc.assert(
      fc.property(amounts, fc.constantFrom(...CURRENCIES), (amount, currency) => {
        expect(parseMoney(formatMoney(amount, currency), currency)).toBe(amount);
      }),
    );
  });
});

test('parts add up exactly, and the first ones take the remainder', async () => {
  expect(splitAmount(55_930, 3)).toEqual([18_644, 18_643, 18_643]);
  await fc.assert(
    fc.property(amounts, fc.integer({ min: 1, max: 12 }), (total, count) => {
      const parts = splitAmount(total, count);
      expect(parts).toHaveLength(count);
      expect(parts.reduce((sum, part) => sum + part)).toBe(total);
      expect(parts).toEqual(parts.toSorted((a, b) => b - a));
      expect(parts[0] - parts.at(-1)).toBeLessThanOrEqual(1);
    }),
  );
});

test.each([
  ['the listed price wins', true, true, 'site', 7000, 30],
  ['then the base price', false, true, 'site', 9999, 0],
  ['else the percent comes off, to the cent', false, false, 'site', 5999, 40],
  ['each kind of page has its percent', false, false, 'sale', 4000, 60],
  ['no listed price for the page means the base price', true, false, 'sale', 9999, 0],
  ['so does an unknown page', false, false, 'other', 9999, 0],
])('pricing: %s', (_, withNomenclaturePrice, isDefaultPrice, page, amount, discountPercent) => {
  const pricing = {
    basePrice: 9999,
    salePrice: { withNomenclaturePrice, isDefaultPrice },
    sources: [
      { pageType: 'site', priceTypeId: 1 },
      { pageType: 'sale', priceTypeId: 2 },
    ],
    nomenclaturePrices: [{ priceTypeId: 1, price: 7000 }],
    priceTypes: [
      { id: 1, percent: 40 },
      { id: 2, percent: 60 },
    ],
  };
  expect(priceOf(plainPrices(pricing, page))).toEqual({ amount, listAmount: 9999, discountPercent });
});
