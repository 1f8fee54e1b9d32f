/** Ends a test: drafts that keep one version, then the usual dialog that publishes them. */
import { useState, type ReactNode } from 'react';
import { experimentCalls, type ExperimentResult } from '#src/contracts/experiments.ts';
import type { EntryRef } from '#src/contracts/publishing.ts';
import { refresh } from '../../api.ts';
import { inWords } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Caution } from '../../parts/display.tsx';
import { countries } from '../../words.ts';
import { PublishDialog } from '../publishing/PublishButton.tsx';
import { bestOf } from './Verdict.tsx';
import { nameOf, phraseFor, t } from './words.ts';

export function entryOf({ letter, key }: ExperimentResult['versions'][number]): EntryRef {
  return { collection: letter === 'a' ? 'pages' : 'variants', key };
}

export function Keep({ of: experiment }: { of: ExperimentResult }): ReactNode {
  const { id, versions, verdict, chosen, alsoIn, endedAt } = experiment;
  const [isPublishing, setPublishing] = useState(false);
  const best = bestOf(experiment);
  const keeping = {
    call: experimentCalls.keep,
    params: { id },
    subject: versions[0]?.title ?? '',
    onDone: () => setPublishing(true),
  };
  const following = (letter = 'a'): (string | false)[] => [
    letter !== (best ?? 'a') && verdict.kind !== 'tie' && t.unproven,
    letter === 'a' ? t.stays : t.replaces(phraseFor(letter)),
    t.removesVariants,
    alsoIn.length > 0 && t.alsoIn(inWords(alsoIn.map((code) => countries[code]))),
    t.thenPublish,
  ];
  const close = (): void => {
    setPublishing(false);
    refresh();
  };

  return (
    <>
      {!endedAt && (
        <>
          <Caution>{chosen && t.awaitsPublish(phraseFor(chosen))}</Caution>
          <div className="actions max-sm:*:w-full">
            {chosen && (
              <button type="button" className="button" onClick={() => setPublishing(true)}>
                {t.publishChoice}
              </button>
            )}
            {best && !chosen && (
              <Action
                isMain
                {...keeping}
                label={t.keepBest(phraseFor(best))}
                body={{ letter: best }}
                consequences={following(best)}
              />
            )}
            <Action
              {...keeping}
              label={t.end}
              fields={{
                letter: {
                  label: t.which,
                  defaultValue: chosen ?? best,
                  options: versions.map(({ letter, title }) => [letter, `${nameOf(letter)}: ${title}`]),
                },
              }}
              consequences={({ letter }) => following(letter)}
            />
          </div>
        </>
      )}
      {/* The test ends while this is open. */}
      {isPublishing && <PublishDialog entries={versions.map(entryOf)} onClose={close} />}
    </>
  );
}
