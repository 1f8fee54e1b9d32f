/** One entry's form. */
import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactNode } from 'react';
import { localeOf } from '#src/domain/countries.ts';
import { firstText, type Outline } from '#src/domain/outline.ts';
import { Caution, Empty, Problem, Spinner } from '../../parts/display.tsx';
import { $preferences, $session } from '../../state.ts';
import { common } from '../../words.ts';
import { standingMistakes, withSlugs } from './draft/edits.ts';
import { Saver } from './draft/saver.ts';
import { DraftContext, type OpenDraft } from './draft/use-draft.ts';
import { Bar } from './form/Bar.tsx';
import { Sections } from './form/Sections.tsx';
import { Top } from './Top.tsx';
import { entries, form as t } from './words.ts';

export function Entry({ outline, entryKey }: { outline: Outline; entryKey: string }): ReactNode {
  const params = { collection: outline.name, key: entryKey };
  const [saver] = useState(() => Saver.of({ member: $session.get()?.id ?? '', ...params }));
  useEffect(() => saver.follow(), [saver]);
  const { entry, versions, settled, status, refusal, isStored } = useStore(saver.$state);
  const [pending, setPending] = useState<'quiet' | 'listed' | 'marked'>('quiet');

  if (!entry && (status === 'saved' || status === 'saving')) return <Spinner />;
  if (!entry || status === 'gone')
    return (
      <>
        <Top title={outline.label} under={outline} />
        {status === 'gone' ? (
          <Empty>{entries.gone}</Empty>
        ) : (
          <Problem>{status === 'refused' ? refusal : common.unreachable}</Problem>
        )}
      </>
    );

  const speakers = outline.countries
    .map(({ code }) => code)
    .filter((code) => localeOf(code) === $preferences.get().locale);
  const draft: OpenDraft = {
    ...{ outline, params, entry, versions, status },
    title: firstText(versions, outline.titleField ?? '', speakers) || outline.label,
    mistakes: standingMistakes(entry, versions),
    clashes: entry.clashes.filter(({ path }) => !settled.map(String).includes(String(path))),
    edit: (change, settles) =>
      saver.edit((now) => withSlugs(now, change(now), outline, entry.published), settles),
    sync: () => saver.sync(),
    forget: () => saver.forget(),
    isRevealed: pending !== 'quiet',
    reveal: () => setPending('listed'),
  };

  return (
    <DraftContext value={draft}>
      <Top title={draft.title} under={outline} />
      <Bar isListOpen={pending === 'listed'} onCloseList={() => pending === 'listed' && setPending('marked')}>
        {null}
      </Bar>
      <div role="status" className="trouble">
        <Caution>{status === 'offline' && (isStored ? t.offline : t.onlyInTab)}</Caution>
        <Problem>{status === 'refused' && refusal}</Problem>
      </div>
      <div className="entry-panes">
        <Sections />
      </div>
    </DraftContext>
  );
}
