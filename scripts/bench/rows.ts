import { Problem } from '#src/content/problems.ts';

/** One measured figure. The name holds its unit. */
export interface Row {
  name: string;
  value: number;
  baseline: number;
  /** Null beside a baseline of zero. */
  ratio: number | null;
  budget: string;
  verdict: 'holds' | 'misses' | 'no budget';
}

export interface Budget {
  bound: '<' | '≤' | '≥';
  limit: number;
  of: 'ratio' | 'value';
}

export const atMost = (limit: number): Budget => ({ of: 'value', bound: '≤', limit });
export const atLeast = (limit: number): Budget => ({ of: 'value', bound: '≥', limit });
export const ratioAtMost = (limit: number): Budget => ({ of: 'ratio', bound: '≤', limit });
export const ratioAtLeast = (limit: number): Budget => ({ of: 'ratio', bound: '≥', limit });

export function rowOf(name: string, value: number, baseline: number, budget?: Budget): Row {
  const figures = { name, value, baseline, ratio: baseline ? value / baseline : null };
  if (!budget) return { ...figures, budget: '', verdict: 'no budget' };

  const limit = budget.of === 'ratio' ? budget.limit * baseline : budget.limit;
  const holds = { '<': value < limit, '≤': value <= limit, '≥': value >= limit }[budget.bound];
  return {
    ...figures,
    budget: `${budget.bound} ${budget.limit}${budget.of === 'ratio' ? ' ×' : ''}`,
    verdict: holds ? 'holds' : 'misses',
  };
}

export function figureOf(value: number): string {
  return value.toLocaleString(
    'en',
    value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 },
  );
}

export function printRows(rows: Row[]): void {
  const lines = [
    ['', 'Vereda', 'Baseline', 'Ratio', 'Budget', 'Verdict'],
    ...rows.map(({ name, value, baseline, ratio, budget, verdict }) => [
      ...[name, figureOf(value), figureOf(baseline), ratio?.toFixed(2) ?? ''],
      ...[budget, budget && verdict],
    ]),
  ];
  const width = Math.max(...rows.map(({ name }) => name.length));
  for (const [name = '', ...cells] of lines) {
    console.log((name.padEnd(width) + cells.map((cell) => cell.padStart(11)).join('')).trimEnd());
  }
}

export function failOnMisses(rows: Row[]): void {
  const missed = rows.filter(({ verdict }) => verdict === 'misses');
  if (missed.length) throw new Problem(missed.map(({ name }) => `Misses its budget: ${name}`));
}

export async function msOf(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** The two take turns, so that both meet the same noise. Gives each one's median, after a warm-up. */
export async function inTurns<Side>(
  sides: [Side, Side],
  rounds: number,
  measure: (side: Side) => Promise<number>,
): Promise<[number, number]> {
  const [first, second]: [number[], number[]] = [[], []];
  while (first.length <= rounds) {
    first.push(await measure(sides[0]));
    second.push(await measure(sides[1]));
  }
  return [median(first.slice(1)), median(second.slice(1))];
}
