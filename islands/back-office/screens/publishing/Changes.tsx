import { useState, type ReactNode } from 'react';
import type { PendingChanges } from '#src/contracts/publishing.ts';
import { fieldName } from '#src/i18n/field-names.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { officePublishingMessages } from '#src/i18n/messages/office-publishing.ts';
import { Action } from '../../parts/Action.tsx';
import { Loaded } from '../../parts/display.tsx';
import { tick } from '../../parts/rules.ts';
import { $preferences, texts } from '../../state.ts';
import { useResource } from '../../use-resource.ts';
import { ChangeList } from './ChangeList.tsx';
import { Problems } from './Outcome.tsx';

function Pending(changes: PendingChanges): ReactNode {
  const t = texts(officePublishingMessages);
  const { problems, awaitingRestart, currency } = changes;
  const names = awaitingRestart.map((key) => fieldName(key, $preferences.get().locale));
  const isKnown = problems.every(({ code }) => code === 'warning' || code === 'shrunk');
  return (
    <>
      <Problems problems={problems} />
      {isKnown && <ChangeList changes={changes} currency={currency} whenNone={t.noChanges} />}
      {names.length > 0 && (
        <p className="problem bg-sun-soft text-ink">{t.awaitingRestart(names.join(', '))}</p>
      )}
    </>
  );
}

function Comparison({ onCompareAgain }: { onCompareAgain: () => void }): ReactNode {
  const t = texts(officePublishingMessages);
  const changes = useResource<{ data: PendingChanges }>('/publishing/changes', {}, { isCostly: true });
  const hasShrunk = changes.reply?.data.problems.some(({ code }) => code === 'shrunk');
  return (
    <section className="box">
      <div className="actions">
        <h2 className="mr-auto">{t.pending}</h2>
        <button type="button" className="button-quiet" onClick={onCompareAgain}>
          {t.compareAgain}
        </button>
        <Action
          isMain
          label={t.publishNow}
          about={t.aboutPublishNow(texts(countryNames)[$preferences.get().country])}
          call="POST /publishing/publishes"
          fields={hasShrunk ? [{ name: 'allowShrink', label: t.allowShrink, ...tick }] : []}
        />
      </div>
      <Loaded resource={changes}>{({ data }) => <Pending {...data} />}</Loaded>
    </section>
  );
}

/** What publishing now would change, and the button that does it. */
export function Changes(): ReactNode {
  const [round, setRound] = useState(0);
  return <Comparison key={round} onCompareAgain={() => setRound(round + 1)} />;
}
