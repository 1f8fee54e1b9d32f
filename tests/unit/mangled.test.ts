import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mendTail, respell } from '#src/routing/mangled.ts';

test.each([
  ['?a=1&amp;utm_source=x&amp%3Bb=2&#038;c=3', '?a=1&utm_source=x&b=2&c=3'],
  ['??UTM_SOURCE=Mail&%20utm_medium+=Y', '?utm_source=Mail&utm_medium=Y'],
  ['?free=true?utm_source=x', '?free=true&utm_source=x'],
  ['#lead?utm_source=x&utm_term=y.', '?utm_source=x&utm_term=y#lead'],
  ['?a=1#attendee=aB-_?utm_source=x', '?a=1&utm_source=x#attendee=aB-_'],
  ['#aB3-Zk_-.', '#aB3-Zk_-'],
  ['?utm_campaign=natal%E2%80%9D,%20', '?utm_campaign=natal'],
  ['?utm_campaign=Natal%20(2026).', '?utm_campaign=Natal%20(2026)'],
  ['?utm_campaign=[natal])', '?utm_campaign=[natal]'],
])('%s was meant as %s', (tail, meant) => {
  expect(mendTail(tail)).toBe(meant);
});

test.each([
  '?q=Node.',
  '?q=P%26D&amplitude=1',
  '?utm_source=(direct)',
  '?Token=aBc%3D%3D',
  '?referrer=https%3A%2F%2Fa.example%2F%3FUTM_source%3Dx',
  '#leads/br',
])('%s stays as it is', (tail) => {
  expect(mendTail(tail)).toBe(tail);
});

test('no spelling of any path leaves the site', () => {
  const piece = fc.constantFrom(
    '/',
    '%2F',
    '%5C',
    '%09',
    '%20',
    '.',
    '%E2%80%8B',
    '%',
    '&',
    '@',
    'a.example',
    '%ED%A0%80',
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { spellings, tail } = respell(`/${pieces.join('')}`);
      for (const path of spellings)
        expect(new URL(path + tail, 'https://school.example').host).toBe('school.example');
    }),
    { seed: 1, numRuns: 1000 },
  );
});
