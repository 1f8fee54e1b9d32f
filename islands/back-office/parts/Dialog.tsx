import closeIcon from 'lucide-static/icons/x.svg?raw';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { $openDialogs } from '../state.ts';
import { common } from '../words.ts';
import { IconButton } from './display.tsx';

interface Props {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/** Open for as long as it is rendered. A native one, since these stack: a record, then an action on it. */
export function Dialog({ title, onClose, children }: Props): ReactNode {
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useEffect(() => {
    const opener = document.activeElement;
    ref.current?.showModal();
    ref.current?.querySelector<HTMLElement>('[data-first]')?.focus();
    $openDialogs.set($openDialogs.get() + 1);
    return () => {
      $openDialogs.set($openDialogs.get() - 1);
      // The browser gives the focus back when a dialog closes, but not when it is removed.
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);

  return (
    // React hands a dialog's close event on to the dialogs around it.
    <dialog
      ref={ref}
      className="modal"
      aria-labelledby={titleId}
      onClose={({ target }) => target === ref.current && onClose()}
    >
      <div>
        <div className="flex items-center justify-between gap-3">
          <h2 id={titleId}>{title}</h2>
          <IconButton svg={closeIcon} label={common.close} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}
