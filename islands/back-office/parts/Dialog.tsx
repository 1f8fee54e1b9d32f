import closeIcon from 'lucide-static/icons/x.svg?raw';
import { useEffect, useId, useRef, type ReactNode } from 'react';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { texts } from '../state.ts';
import { Icon } from './display.tsx';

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
    // The browser gives the focus back when a dialog closes, but not when it is removed.
    return () => {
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
          <button
            type="button"
            className="icon-button"
            aria-label={texts(officeMessages).close}
            onClick={onClose}
          >
            <Icon svg={closeIcon} />
          </button>
        </div>
        {children}
      </div>
    </dialog>
  );
}
