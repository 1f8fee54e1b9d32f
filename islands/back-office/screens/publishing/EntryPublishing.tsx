/** What the editor's forms and lists have of publishing. */
import { useNavigate, useSearch } from '@tanstack/react-router';
import historyIcon from 'lucide-static/icons/history.svg?raw';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { contentCalls } from '#src/contracts/content.ts';
import { useRead } from '../../api.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { IconButton } from '../../parts/display.tsx';
import { batches as t } from '../../words.ts';
import { useDraft } from '../content/draft/use-draft.ts';
import { goToField } from '../content/form/parts.tsx';
import { EditHistory } from './EditHistory.tsx';
import { OpenBatches } from './OpenBatches.tsx';
import { PublishButton } from './PublishButton.tsx';

/** A problem's link names its field in the address. */
function useLinkedField(): void {
  const { reveal } = useDraft();
  const [{ field }, navigate] = [useSearch({ strict: false }), useNavigate()];
  const go = useEffectEvent((path: string) => {
    reveal();
    goToField(path.split(','));
    // So that the same link works again.
    void navigate({ to: '.', search: {}, replace: true, resetScroll: false });
  });
  useEffect(() => {
    // After the heading, or a dialog's opener, has taken the focus.
    const timer = field ? setTimeout(() => go(field)) : undefined;
    return () => clearTimeout(timer);
  }, [field]);
}

export function PublishingButtons(): ReactNode {
  const { params, sync } = useDraft();
  const [showsHistory, setShowsHistory] = useState(false);
  useLinkedField();
  const restored = (): void => {
    setShowsHistory(false);
    void sync();
  };
  return (
    <>
      <IconButton
        svg={historyIcon}
        label={t.history}
        title={t.history}
        onClick={() => void sync().then(() => setShowsHistory(true))}
      />
      {showsHistory && (
        <Dialog title={t.history} onClose={() => setShowsHistory(false)}>
          <EditHistory entry={params} onRestored={restored} />
        </Dialog>
      )}
      <PublishButton entries={[params]} flush={sync} onProgress={() => void sync()} />
    </>
  );
}

export function PublishingNotices(): ReactNode {
  const { params, sync } = useDraft();
  return <OpenBatches entry={params} onChange={() => void sync()} />;
}

/** It shows while the list has drafts. */
export function PublishList({ collection }: { collection: string }): ReactNode {
  const drafts = useRead(contentCalls.list, { params: { collection }, query: { show: 'drafts', limit: 1 } });
  const count = drafts.data?.meta.total ?? 0;
  return (
    <PublishButton
      collection={collection}
      entries={count ? undefined : []}
      label={t.publishChosen(count)}
      isQuiet
    />
  );
}
