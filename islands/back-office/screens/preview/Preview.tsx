import { useStore } from '@nanostores/react';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import newTabIcon from 'lucide-static/icons/external-link.svg?raw';
import shareIcon from 'lucide-static/icons/link.svg?raw';
import desktopIcon from 'lucide-static/icons/monitor.svg?raw';
import phoneIcon from 'lucide-static/icons/smartphone.svg?raw';
import { useState, type ReactNode } from 'react';
import { previewCalls, type EntryPreview } from '#src/contracts/preview.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { ask } from '../../api.ts';
import { inWords } from '../../format.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Caution, Empty, Icon, IconButton, Loaded } from '../../parts/display.tsx';
import { Control } from '../../parts/fields.tsx';
import { $preferences, $session } from '../../state.ts';
import { common, countries, preview as t } from '../../words.ts';
import { useDraft } from '../content/draft/use-draft.ts';
import { $openBlocks } from '../content/form/blocks/open-blocks.ts';
import { goToField } from '../content/form/parts.tsx';
import { Frames } from './Frames.tsx';
import { Share } from './Share.tsx';

const SCREENS = [
  { name: 'phone', width: 360, icon: phoneIcon },
  { name: 'desktop', width: 1280, icon: desktopIcon },
] as const;
/** The pane's link ends two hours after it was last asked for. */
const RENEW_MS = 60 * 60_000;

function cautionOf({ hasPage, isRunning, unfinished }: EntryPreview): string {
  const sentences = [
    !hasPage && t.noPage,
    !isRunning && t.notRunning,
    unfinished.length > 0 && t.leftOut(inWords(unfinished)),
  ];
  return sentences.filter(Boolean).join('\n');
}

/** An entry's page with all drafts, for any country and date. `onLeave` is told before a click leads to the form. */
export function Preview({ onLeave }: { onLeave?: () => void }): ReactNode {
  const { params, entry, status } = useDraft();
  const [country, setCountry] = useState($preferences.get().country);
  const [typed, setTyped] = useState('');
  const [screen, setScreen] = useState<(typeof SCREENS)[number]>(SCREENS[0]);
  const [isSharing, setIsSharing] = useState(false);

  // A year is 0002, 0020 and 0202 on its way to being typed.
  const moment = /^2\d{3}-/.test(typed) ? typed : '';
  const read = useQuery({
    queryKey: ['preview', params, entry.draft?.savedAt, country, moment],
    queryFn: async ({ signal }) => {
      const { data } = await ask(
        previewCalls.open,
        { params, query: { country }, body: { moment } },
        { signal },
      );
      return { ...data, version: performance.now() };
    },
    placeholderData: keepPreviousData,
    refetchInterval: RENEW_MS,
    // A tab that was left behind may have missed its renewal, and others' drafts.
    refetchOnWindowFocus: true,
  });
  const { address, start } = read.data ?? {};
  const codes = Object.keys($session.get()?.countries ?? {}) as CountryCode[];
  const openBlock = useStore($openBlocks)[country];

  function pick(block: number): void {
    onLeave?.();
    // After a dialog has given the focus back.
    requestAnimationFrame(() => goToField([country, 'blocks', block]));
  }

  return (
    <div className="preview" data-screen={screen.name}>
      <div className="flex items-end gap-2">
        {codes.length > 1 && (
          <div className="min-w-26 flex-1">
            <Control
              name="country"
              spec={{ label: common.country, options: codes.map((code) => [code, countries[code]]) }}
              value={country}
              onChange={(code) => setCountry(code as CountryCode)}
            />
          </div>
        )}
        <div className="min-w-0 flex-2">
          <Control
            name="moment"
            spec={{ label: t.moment, type: 'datetime-local' }}
            value={typed}
            onChange={setTyped}
          />
        </div>
      </div>
      <div className="actions">
        {SCREENS.map((each) => (
          <IconButton
            key={each.name}
            svg={each.icon}
            label={t[each.name]}
            title={t[each.name]}
            aria-pressed={each === screen}
            onClick={() => setScreen(each)}
          />
        ))}
        <span className="flex-1">
          {(start || typed) && (
            <button
              type="button"
              className="link text-sm"
              onClick={() => setTyped(start && start !== typed ? start : '')}
            >
              {start && start !== typed ? t.atStart : t.now}
            </button>
          )}
        </span>
        <IconButton svg={shareIcon} label={t.share} title={t.share} onClick={() => setIsSharing(true)} />
        {address && (
          <a
            className="icon-button"
            href={address}
            target="_blank"
            rel="noreferrer"
            aria-label={t.newTab}
            title={t.newTab}
          >
            <Icon svg={newTabIcon} />
          </a>
        )}
      </div>
      {read.isPending ? (
        <Empty>
          <span className="spinner" />
          {t.preparing}
        </Empty>
      ) : (
        <Loaded read={read}>
          {(shown) =>
            shown.address ? (
              <>
                <div role="status" className="empty:hidden">
                  {cautionOf(shown) ? <Caution>{cautionOf(shown)}</Caution> : null}
                </div>
                <Frames
                  address={shown.address}
                  version={shown.version}
                  width={screen.width}
                  openBlock={shown.hasPage ? openBlock : undefined}
                  isCurrent={status === 'saved' && !read.isFetching}
                  onPick={pick}
                />
              </>
            ) : (
              <Empty>{shown.unfinished.length ? t.missing(inWords(shown.unfinished)) : t.broken}</Empty>
            )
          }
        </Loaded>
      )}
      {isSharing && (
        <Dialog title={t.shareTitle} onClose={() => setIsSharing(false)}>
          <Share {...{ params, country, moment }} />
        </Dialog>
      )}
    </div>
  );
}
