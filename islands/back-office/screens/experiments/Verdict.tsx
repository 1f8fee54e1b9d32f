import type { ReactNode } from 'react';
import type { ExperimentResult } from '#src/contracts/experiments.ts';
import { letterAt, SMALL_DIFFERENCE } from '#src/domain/experiments.ts';
import { percent, phraseFor, t } from './words.ts';

export function bestOf({ verdict }: ExperimentResult): string | undefined {
  return 'best' in verdict ? letterAt(verdict.best) : undefined;
}

function wordsFor({ verdict, leastGain, goal, endedAt }: ExperimentResult): [string, string, string] {
  if (verdict.kind === 'uneven') return ['bg-sun-soft', t.uneven, t.aboutUneven];
  if (verdict.kind === 'tie') return ['bg-ground', t.tie, t.aboutTie(percent(SMALL_DIFFERENCE))];
  if (!('best' in verdict))
    return endedAt ? ['bg-ground', t.noWinner, t.tooFew] : ['bg-ground', t.waiting, t.keepWaiting];

  const gain = Math.floor((leastGain ?? 0) * 100) / 100;
  const size = gain ? t.gain(percent(gain), goal) : t.beyondChance;
  const headline = t[verdict.kind](phraseFor(letterAt(verdict.best)));
  return ['bg-leaf-soft', headline, verdict.kind === 'ahead' ? `${size} ${t.notAll}` : size];
}

export function Verdict({ of }: { of: ExperimentResult }): ReactNode {
  const [ground, headline, detail] = wordsFor(of);
  return (
    <p className={`problem font-normal text-ink ${ground}`}>
      <b className="block text-lg">{headline}</b> {detail} {of.isRestarted && t.restarted}
    </p>
  );
}
