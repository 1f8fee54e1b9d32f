/** One entry's form. */
import { useStore } from '@nanostores/react';
import { useEffect, useState, type ReactNode } from 'react';
import { contentCalls, type ListedEntry } from '#src/contracts/content.ts';
import { localeOf } from '#src/domain/countries.ts';
import { fieldsIn, firstText, isSwitchedOn, type Outline } from '#src/domain/outline.ts';
import { isSame } from '#src/domain/versions.ts';
import { Caution, Empty, Problem, Spinner } from '../../parts/display.tsx';
import { Form } from '../../parts/Form.tsx';
import { $preferences, $session } from '../../state.ts';
import { common } from '../../words.ts';
import { CourseCheckoutLink } from '../billing/checkout-links.tsx';
import { TestNotice } from '../experiments/InEditor.tsx';
import { PublishingButtons, PublishingNotices } from '../publishing/EntryPublishing.tsx';
import { PreviewButton, PreviewPane } from '../preview/Pane.tsx';
import { standingMistakes, withSlugs } from './draft/edits.ts';
import { Saver } from './draft/saver.ts';
import { DraftContext, type OpenDraft } from './draft/use-draft.ts';
import { Bar } from './form/Bar.tsx';
import { Sections } from './form/Sections.tsx';
import { Absences, States } from './States.tsx';
import { Steps } from './steps/Steps.tsx';
import { Top } from './Top.tsx';
import { entries, form as t } from './words.ts';

/** A page that the site does not have yet can be made. */
function Missing({ outline, onMade }: { outline: Outline; onMade: () => void }): ReactNode {
  if (!outline.isSingle) return <Empty>{entries.gone}</Empty>;
  return (
    <div className="empty">
      {entries.noPage}
      <Form
        call={contentCalls.create}
        params={{ collection: outline.name }}
        label={entries.createPage}
        onDone={onMade}
      />
    </div>
  );
}

function standingOf({
  outline,
  entry,
  versions,
  status,
}: OpenDraft): Pick<ListedEntry, 'state' | 'isSwitchedOff'> {
  const power = fieldsIn(outline).find(({ name }) => name === outline.switchField);
  const isChanged = entry.draft !== null || (status !== 'saved' && !isSame(versions, entry.versions));
  return {
    state: entry.draft?.isRemoval
      ? 'removal'
      : !entry.published
        ? 'new'
        : isChanged
          ? 'changed'
          : 'published',
    isSwitchedOff:
      power?.type === 'flag' &&
      !outline.countries.some(({ code }) => isSwitchedOn(power, versions[code]?.[power.name])),
  };
}

interface Props {
  outline: Outline;
  entryKey: string;
  /** In place of the whole form, for a screen that shows only some of its fields. */
  children?: ReactNode;
}

export function Entry({ outline, entryKey, children }: Props): ReactNode {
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
          <Missing outline={outline} onMade={() => void saver.sync()} />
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
  // Settings are compiled into the site's scripts, so they show only once they are published.
  const hasPreview = outline.name !== 'settings';

  const trouble = (
    <div role="status" className="trouble">
      <Caution>{status === 'offline' && (isStored ? t.offline : t.onlyInTab)}</Caution>
      <Problem>{status === 'refused' && refusal}</Problem>
    </div>
  );
  if (children)
    return (
      <DraftContext value={draft}>
        {trouble}
        {children}
      </DraftContext>
    );

  const standing = standingOf(draft);

  return (
    <DraftContext value={draft}>
      <Top title={draft.title} under={outline} about={<States {...standing} />}>
        {outline.name === 'courses' && entry.published && !standing.isSwitchedOff && (
          <CourseCheckoutLink published={entry.published} />
        )}
      </Top>
      <Bar isListOpen={pending === 'listed'} onCloseList={() => pending === 'listed' && setPending('marked')}>
        <Steps outline={outline} entry={{ ...standing, key: entryKey, title: draft.title }} />
        {hasPreview && <PreviewButton />}
        <PublishingButtons />
      </Bar>
      {trouble}
      <Absences outline={outline} isBrief />
      <Caution>{standing.state === 'removal' && entries.willBeRemoved}</Caution>
      {['pages', 'variants'].includes(outline.name) && <TestNotice />}
      <PublishingNotices />
      <div className="entry-panes">
        <Sections />
        {hasPreview && <PreviewPane />}
      </div>
    </DraftContext>
  );
}
