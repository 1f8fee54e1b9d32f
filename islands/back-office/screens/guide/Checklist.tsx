import type { ReactNode } from 'react';
import type { Gap, GapCause } from '#src/contracts/guide.ts';
import { countries } from '../../words.ts';
import { Fold } from '../content/form/Fold.tsx';
import { ContentLink } from '../content/Top.tsx';
import { gapWords, guide as t } from './words.ts';

/** The collection in whose form each is mended. The others are for whoever hosts the site. */
const MENDED_IN: Partial<Record<GapCause, string>> = {
  name: 'school',
  contact: 'school',
  study: 'courses',
  privacy: 'settings',
  sandbox: 'settings',
  domain: 'settings',
};

/** What `vereda check` finds in what is published, one sentence for each cause. */
export function Checklist({ gaps }: { gaps: Gap[] }): ReactNode {
  if (!gaps.length) return <p>{t.nothingLeft}</p>;
  return (
    <>
      <ul className="grid list-disc gap-2 pl-5">
        {[...new Set(gaps.map(({ cause }) => cause))].map((cause) => {
          const places = gaps.flatMap((gap) =>
            gap.cause === cause && gap.country ? countries[gap.country] : [],
          );
          return (
            <li key={cause}>
              {MENDED_IN[cause] ? (
                <ContentLink className="link" collection={MENDED_IN[cause]}>
                  {gapWords[cause]}
                </ContentLink>
              ) : (
                gapWords[cause]
              )}{' '}
              <small className="text-muted">{[...new Set(places)].join(', ')}</small>
            </li>
          );
        })}
      </ul>
      <Fold title={t.forHost}>
        <ul lang="en" className="grid gap-2 font-mono text-xs wrap-anywhere">
          {[...new Set(gaps.map(({ line }) => line))].map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ul>
      </Fold>
    </>
  );
}
