import { Dialog, DialogPanel, DialogTitle } from '@headlessui/react';
import closeIcon from 'lucide-static/icons/x.svg?url';
import type { ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { CrashGuard } from './CrashGuard.tsx';
import { createRoot } from './roots.tsx';

export function DialogHeading({ children }: { children: ReactNode }): ReactNode {
  return <DialogTitle className="mb-5 pr-12 text-heading">{children}</DialogTitle>;
}

/** Shows React content in a modal dialog. Import the caller on demand: this brings React with it. */
export function openDialog(content: (close: () => void) => ReactNode): void {
  const root = createRoot(document.createElement('div'));
  // Headless UI was not loaded yet when the opener took the focus, so it cannot give it back.
  const opener = document.activeElement;
  const close = (): void => {
    root.unmount();
    if (opener instanceof HTMLElement) requestAnimationFrame(() => opener.focus());
  };
  addEventListener('pagehide', close, { once: true });

  root.render(
    <Dialog open onClose={close} className="veil">
      <DialogPanel className="modal">
        <button type="button" onClick={close} className="icon-button">
          <img src={closeIcon} width={20} height={20} alt={chromeMessages(settings.locale).close} />
        </button>
        <CrashGuard>{content(close)}</CrashGuard>
      </DialogPanel>
    </Dialog>,
  );
}
