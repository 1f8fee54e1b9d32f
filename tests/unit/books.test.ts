import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcomeOf } from '#islands/payment/outcome-of.ts';
import { advanced } from '#src/domain/payments.ts';
import { writtenDocument } from '#src/domain/written-document.ts';

test('a payment ends in the same state whatever order its news comes in', () => {
  const life = [
    ['pending', 0, null],
    ['approved', 0, null],
    ['approved', 30, null],
    ['charged_back', 30, 'open'],
    ['charged_back', 30, 'won'],
  ].map(([status, refunded, chargeback]) => ({ status, refunded, chargeback }));
  fc.assert(
    fc.property(fc.shuffledSubarray([...life, ...life], { minLength: 10 }), (news) => {
      expect(news.reduce(advanced)).toEqual({ status: 'approved', refunded: 30, chargeback: 'won' });
    }),
    { seed: 1 },
  );
});

test.each([
  [
    'a retry after a decline, not yet heard of',
    'success',
    'payment_id=2&status=approved',
    'declined',
    undefined,
    'confirming',
  ],
  ['the same, with no payment named', 'success', '', 'declined', undefined, 'confirming'],
  ['a card after a slip, not yet heard of', 'success', 'payment_id=2', 'pending', undefined, 'confirming'],
  ['a retry that is declined too', 'success', 'payment_id=2', 'declined', 'rejected', 'failed'],
  ['a decline', 'failure', 'payment_id=1&status=rejected', 'expected', undefined, 'failed'],
  ['leaving without paying', 'failure', 'payment_id=null&status=null', 'expected', undefined, 'left'],
  [
    'leaving after an earlier decline',
    'failure',
    'payment_id=null&status=null',
    'declined',
    undefined,
    'left',
  ],
  ['a slip', 'success', 'payment_id=1', 'pending', 'pending', 'pending'],
  ['the first of two cards', 'success', 'payment_id=1', 'expected', 'approved', 'partPaid'],
])('the return page reads %s', (_, address, search, status, attempt, outcome) => {
  const [query, part] = [new URLSearchParams(search), { status }];
  const attemptId = /\d/.exec(search)?.[0];
  const order = { status: 'open', parts: [part], attempt };
  expect(outcomeOf(order, part, { query, attemptId, isDeclined: address === 'failure' })).toBe(outcome);
});

test.each([
  ['br', 'CPF', '123.456.789-09'],
  ['ar', 'CUIL', '20-12345678-6'],
  ['ar', 'DNI', '9.345.678'],
  ['cl', 'RUT', '12.345.678-K'],
  ['pe', 'DNI', '12345678'],
  ['pe', 'DNI', '12345678-E'],
  ['co', 'CC', '1.020.304.050'],
])('a document of %s, %s, is written %s', (country, type, written) => {
  expect(writtenDocument({ type, number: written.replace(/[.-]/g, '') }, country)).toBe(written);
});
