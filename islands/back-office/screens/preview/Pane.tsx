/** Where the preview stands: beside the form on a wide screen, and behind a button on a narrow one. */
import { useStore } from '@nanostores/react';
import eyeIcon from 'lucide-static/icons/eye.svg?raw';
import { atom } from 'nanostores';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Dialog } from '../../parts/Dialog.tsx';
import { Icon } from '../../parts/display.tsx';
import { preview as t } from '../../words.ts';
import { Preview } from './Preview.tsx';

const WIDE = '(min-width: 1280px)';

/** The choice lasts from one entry to the next. */
const $isBeside = atom(true);

function followWidth(onChange: () => void): () => void {
  addEventListener('resize', onChange);
  return () => removeEventListener('resize', onChange);
}

const useIsWide = (): boolean => useSyncExternalStore(followWidth, () => matchMedia(WIDE).matches);

export function PreviewButton(): ReactNode {
  const [isWide, isBeside] = [useIsWide(), useStore($isBeside)];
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        // With its icon, the Spanish words would push "Publicar" to another row on a phone.
        className="button-quiet max-sm:px-3 max-sm:*:hidden"
        aria-expanded={isWide ? isBeside : undefined}
        onClick={() => (isWide ? $isBeside.set(!isBeside) : setIsOpen(true))}
      >
        <Icon svg={eyeIcon} />
        {t.preview}
      </button>
      {isOpen && !isWide && (
        <Dialog title={t.preview} onClose={() => setIsOpen(false)}>
          <Preview onLeave={() => flushSync(() => setIsOpen(false))} />
        </Dialog>
      )}
    </>
  );
}

export function PreviewPane(): ReactNode {
  const [isWide, isBeside] = [useIsWide(), useStore($isBeside)];
  if (!isWide || !isBeside) return null;
  return (
    <section className="preview-pane" aria-label={t.preview}>
      <Preview />
    </section>
  );
}
