import type { ReactNode } from 'react';
import type { EntryState, ListedEntry } from '#src/contracts/content.ts';
import type { Absence, Outline } from '#src/domain/outline.ts';
import { inWords } from '../../format.ts';
import { Badge, type Tone } from '../../parts/display.tsx';
import { schoolCountries } from '../../state.ts';
import { countries as countryNames } from '../../words.ts';
import { entries as t } from './words.ts';

const TONES: Record<EntryState, Tone> = {
  published: 'good',
  changed: 'waiting',
  new: 'waiting',
  removal: 'bad',
};

type Props = Pick<ListedEntry, 'state' | 'isSwitchedOff'> & Partial<ListedEntry>;

/** Where an entry stands, as badges. */
export function States({ state, isSwitchedOff, hasMistakes, isBroken }: Props): ReactNode {
  if (isBroken) return <Badge tone="bad">{t.broken}</Badge>;
  return (
    <>
      {!(isSwitchedOff && state === 'published') && <Badge tone={TONES[state]}>{t[state]}</Badge>}
      {isSwitchedOff && <Badge tone="plain">{t.offSite}</Badge>}
      {hasMistakes && <Badge tone="bad">{t.mistakes}</Badge>}
    </>
  );
}

/** Says which countries do not take the collection from here, and why. */
export function Absences({
  outline: { absences },
  isBrief,
}: {
  outline: Outline;
  isBrief?: boolean;
}): ReactNode {
  const reasons: Absence[] = ['cms', 'wordPress', 'feed', 'switchedOff'];
  return reasons.map((reason) => {
    const names = schoolCountries().flatMap((code) => (absences[code] === reason ? countryNames[code] : []));
    return (
      names.length > 0 &&
      !(isBrief && reason === 'switchedOff') && (
        <p key={reason} className="notice">
          {t[reason](inWords(names))}
        </p>
      )
    );
  });
}
