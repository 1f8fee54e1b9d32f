import { describe, expect, test } from 'vitest';
import { ERROR_RATE, leastGain, verdictOf } from '#src/domain/experiments.ts';

const armsOf = (visitors, ...counts) => counts.map((conversions) => ({ visitors, conversions }));

test.each([
  ['no visitors', armsOf(0, 0, 0), { kind: 'waiting' }],
  ['a lead that chance explains', armsOf(1000, 50, 70), { kind: 'waiting' }],
  ['a better variant', armsOf(1000, 50, 100), { kind: 'winner', best: 1 }],
  ['a better original', armsOf(1000, 100, 50, 40), { kind: 'winner', best: 0 }],
  ['an original that beats only one variant', armsOf(1000, 100, 95, 40), { kind: 'waiting' }],
  ['two better variants', armsOf(1000, 40, 95, 100), { kind: 'ahead', best: 2 }],
  ['enough for two versions', armsOf(1000, 50, 90), { kind: 'winner', best: 1 }],
  ['the same among four', armsOf(1000, 50, 90, 50, 50), { kind: 'waiting' }],
  ['the same rate for long', armsOf(40_000, 2000, 2020), { kind: 'tie' }],
  ['an uneven split', [...armsOf(1000, 50), ...armsOf(2000, 100)], { kind: 'uneven' }],
])('the verdict on %s', (_, arms, verdict) => {
  expect(verdictOf(arms)).toEqual(verdict);
});

test('the least gain is below the measured one, and nears it as visitors come', () => {
  expect(leastGain(armsOf(1000, 50, 100), 1)).toBeCloseTo(0.15, 1);
  expect(leastGain(armsOf(1_000_000, 50_000, 100_000), 1)).toBeCloseTo(0.95, 1);
  expect(leastGain(armsOf(1000, 100, 20, 40), 0)).toBe(leastGain(armsOf(1000, 40, 100, 20), 1));
  expect(leastGain(armsOf(1000, 0, 40), 1)).toBeGreaterThan(0);
});

/** docs/school/experiments.md has these figures. */
describe('1,000 simulated tests of 20,000 visitors, looked at after every conversion', () => {
  const [TESTS, VISITORS] = [1000, 20_000];

  /** Mulberry32. */
  function seeded(seed) {
    return () => {
      seed = (seed + 0x6d2b79f5) | 0;
      let mixed = Math.imul(seed ^ (seed >>> 15), 1 | seed);
      mixed = (mixed + Math.imul(mixed ^ (mixed >>> 7), 61 | mixed)) ^ mixed;
      return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
    };
  }

  /** The usual calculator: each variant against the original at 95%, once both have ten conversions. */
  function zTest(arms) {
    const [original] = arms;
    for (let place = 1; place < arms.length; place++) {
      const { visitors, conversions } = arms[place];
      if (Math.min(conversions, original.conversions) < 10) continue;
      const pooled = (conversions + original.conversions) / (visitors + original.visitors);
      const error = Math.sqrt(pooled * (1 - pooled) * (1 / visitors + 1 / original.visitors));
      const z = (conversions / visitors - original.conversions / original.visitors) / error;
      if (Math.abs(z) > 1.96) return z > 0 ? place : 0;
    }
  }

  /** For each test, the first arm that each method calls better, if it ever does. */
  function simulate(rates, drift = () => 1) {
    const random = seeded(2027);
    return Array.from({ length: TESTS }, () => {
      const arms = rates.map(() => ({ visitors: 0, conversions: 0 }));
      let ours, naive;
      for (let visitor = 0; visitor < VISITORS; visitor++) {
        const place = Math.floor(random() * rates.length);
        arms[place].visitors++;
        if (random() >= rates[place] * drift(visitor)) continue;
        arms[place].conversions++;
        ours ??= verdictOf(arms).best;
        naive ??= zTest(arms);
      }
      return { ours, naive };
    });
  }
  const share = (outcomes, holds) => outcomes.filter(holds).length / TESTS;

  test.each([
    ['two equal versions', [0.05, 0.05], undefined, [0.016, 0.408]],
    ['four equal versions', [0.05, 0.05, 0.05, 0.05], undefined, [0.002, 0.671]],
    [
      'two equal versions whose rate swings',
      [0.05, 0.05],
      (visitor) => (visitor % 4000 < 1000 ? 3 : 0.3),
      [0.033, 0.422],
    ],
  ])('false winners among %s', (_, rates, drift, figures) => {
    const outcomes = simulate(rates, drift);
    const wrong = ['ours', 'naive'].map((method) => share(outcomes, (each) => each[method] !== undefined));
    expect(wrong[0]).toBeLessThan(ERROR_RATE);
    expect(wrong).toEqual(figures);
  });

  test.each([
    [0.055, 0.154],
    [0.06, 0.616],
    [0.065, 0.946],
    [0.075, 1],
  ])('a variant that converts %f against 0.05 is found in %f of them', (rate, power) => {
    const outcomes = simulate([0.05, rate]);
    expect(share(outcomes, ({ ours }) => ours === 1)).toBe(power);
    expect(share(outcomes, ({ ours }) => ours === 0)).toBeLessThan(0.005);
  });
});
