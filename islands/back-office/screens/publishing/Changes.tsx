import { useState, type ReactNode } from 'react';
import type { ItemChange, PendingChanges } from '#src/contracts/publishing.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { officePublishingMessages } from '#src/i18n/messages/office-publishing.ts';
import { money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Facts, Loaded } from '../../parts/display.tsx';
import { tick } from '../../parts/rules.ts';
import { $preferences, texts } from '../../state.ts';
import { useResource } from '../../use-resource.ts';
import { Problems } from './Outcome.tsx';

const TONES = { added: 'good', changed: 'waiting', removed: 'bad' } as const;
const MAX_LISTED = 30;

function Group({ title, rows }: { title: string; rows: [string, ReactNode][] }): ReactNode {
  if (!rows.length) return null;
  return (
    <>
      <h3 className="font-bold">{`${title} (${rows.length})`}</h3>
      <Facts of={rows.slice(0, MAX_LISTED)} />
      {rows.length > MAX_LISTED && (
        <p className="text-sm text-muted">
          {texts(officePublishingMessages).andMore(rows.length - MAX_LISTED)}
        </p>
      )}
    </>
  );
}

function Listed({ courses, prices, posts, currency, hasOtherChanges, problems }: PendingChanges): ReactNode {
  const t = texts(officePublishingMessages);
  const rowOf = ({ name, change }: ItemChange): [string, ReactNode] => [
    name,
    <Badge tone={TONES[change]}>{t[change]}</Badge>,
  ];
  const isSame = !hasOtherChanges && ![courses, prices, posts, problems].flat().length;
  return (
    <>
      <Problems problems={problems} />
      <Group title={t.courses} rows={courses.map(rowOf)} />
      <Group
        title={t.prices}
        rows={prices.map(({ name, from, to }) => [name, `${money(from, currency)} → ${money(to, currency)}`])}
      />
      <Group title={t.posts} rows={posts.map(rowOf)} />
      {hasOtherChanges && <p>{t.otherChanges}</p>}
      {isSame && <p className="text-muted">{t.noChanges}</p>}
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
      <Loaded resource={changes}>{({ data }) => <Listed {...data} />}</Loaded>
    </section>
  );
}

/** What publishing now would change, and the button that does it. */
export function Changes(): ReactNode {
  const [round, setRound] = useState(0);
  return <Comparison key={round} onCompareAgain={() => setRound(round + 1)} />;
}
