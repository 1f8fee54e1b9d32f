import { expect, test } from 'vitest';
import { priceView } from '#src/views/price.ts';

test.each([
  [12, { count: 10, amount: '$100' }],
  [4, { count: 4, amount: '$250' }],
  [1, undefined],
])('a ten-part course is quoted in no more parts than the checkout offers: %i', (maxInstalments, quoted) => {
  const price = { amount: 100_000, listAmount: 100_000, discountPercent: 0 };
  const settings = { currency: 'MXN', payments: { maxInstalments } };
  expect(priceView({ course: { flags: [], instalments: 10 }, price }, settings).instalment).toEqual(quoted);
});
