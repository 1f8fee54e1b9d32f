/**
 * Which version of a page is better, by a test that stays valid however often it is looked at.
 *
 * Visitors are split evenly. So if two versions are equally good, each conversion is a fair coin's toss
 * between them, however rates drift and however late it comes. The evidence against that is a likelihood
 * ratio mixed over a Beta prior. It is a martingale, and by Ville's inequality the chance that it ever
 * reaches 1/α is at most α.
 */
export const GOALS = ['leads', 'orders'] as const;
export type Goal = (typeof GOALS)[number];

/** The most that a test is ever wrong in any of its comparisons. */
export const ERROR_RATE = 0.05;
/** Versions that differ by less are called a tie. */
export const SMALL_DIFFERENCE = 0.15;
const FALSE_ALARM_RATE = 0.001;
/** Beta(20, 20) expects differences of up to about a third. It sets the speed, never the error rate. */
const PRIOR = 20;

export interface Arm {
  visitors: number;
  /** The visitors who reached the goal. */
  conversions: number;
}

/** `best` is a place in the list of arms, where the original is first. */
export type Verdict =
  | { kind: 'uneven' | 'tie' | 'waiting' }
  /** A winner beats all the others. One that is ahead beats the original, but not yet every variant. */
  | { kind: 'winner' | 'ahead'; best: number };

/** Stirling's series without its constant, which cancels. From PRIOR up it is right to nine places. */
function logGamma(z: number): number {
  return (z - 0.5) * Math.log(z) - z + 1 / (12 * z) - 1 / (360 * z * z * z);
}

function logBeta(one: number, other: number): number {
  return logGamma(one) + logGamma(other) - logGamma(one + other);
}

const LOG_PRIOR = logBeta(PRIOR, PRIOR);

/** Whether two counts rule out that the first grows `ratio` times as fast as the other. */
function rulesOut(one: number, other: number, ratio: number, errorRate: number): boolean {
  const expected = one * Math.log(ratio) - (one + other) * Math.log1p(ratio);
  return logBeta(PRIOR + one, PRIOR + other) - LOG_PRIOR - expected >= -Math.log(errorRate);
}

/** Each pair of arms gets an equal share (Bonferroni). */
function forEachPair(errorRate: number, { length }: Arm[]): number {
  return errorRate / ((length * (length - 1)) / 2);
}

function extremes(counts: number[]): [most: number, fewest: number] {
  return [Math.max(...counts), Math.min(...counts)];
}

export function verdictOf(arms: Arm[]): Verdict {
  const visitors = extremes(arms.map((arm) => arm.visitors));
  if (rulesOut(...visitors, 1, forEachPair(FALSE_ALARM_RATE, arms))) return { kind: 'uneven' };

  const errorRate = forEachPair(ERROR_RATE, arms);
  const counts = arms.map(({ conversions }) => conversions);
  const [most, fewest] = extremes(counts);
  const best = counts.indexOf(most);
  const isBeaten = counts.map((count) => rulesOut(most, count, 1, errorRate));
  if (isBeaten.every((beaten, place) => beaten || place === best)) return { kind: 'winner', best };
  if (isBeaten[0]) return { kind: 'ahead', best };

  const limit = 1 + SMALL_DIFFERENCE;
  return { kind: most < fewest * limit && rulesOut(most, fewest, limit, errorRate) ? 'tie' : 'waiting' };
}

/** The least by which the best arm beats the original, or the original its closest variant: 0.1 is a tenth more. */
export function leastGain(arms: Arm[], best: number): number {
  const counts = arms.map(({ conversions }) => conversions);
  const [most = 0, other = 0] = [counts[best], best ? counts[0] : Math.max(...counts.slice(1))];
  let [low, high] = [1, most / Math.max(other, 1)];
  while (high - low > 0.001) {
    const middle = (low + high) / 2;
    if (rulesOut(most, other, middle, forEachPair(ERROR_RATE, arms))) low = middle;
    else high = middle;
  }
  return low - 1;
}

/** The original is `a`. */
export function letterAt(place: number): string {
  return (place + 10).toString(36);
}
