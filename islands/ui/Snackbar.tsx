import type { ReactNode } from 'react';
import type { Locale } from '#src/domain/countries.ts';
import { formMessages } from '#src/i18n/messages/form.ts';

interface Props {
  locale: Locale;
  message: string | undefined;
  onDismiss: () => void;
}

export function Snackbar({ locale, message, onDismiss }: Props): ReactNode {
  if (!message) return null;
  return (
    <div role="alert" className="snackbar on-dark">
      {message}
      <button
        type="button"
        onClick={onDismiss}
        aria-label={formMessages(locale).dismiss}
        className="-mr-3 size-11 flex-none text-2xl"
      >
        ×
      </button>
    </div>
  );
}
