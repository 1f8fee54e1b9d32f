import type { ReactNode } from 'react';
import type { Locale } from '#src/domain/countries.ts';
import { formMessages } from '#src/i18n/messages/form.ts';

interface Props {
  locale: Locale;
  label: string;
  isSending: boolean;
}

/** Never `disabled`: that drops the focus, and Back can restore a page with the button still off. */
export function SubmitButton({ locale, label, isSending }: Props): ReactNode {
  return (
    <button type="submit" className="button w-full" aria-disabled={isSending}>
      {isSending && <span className="spinner" />}
      {isSending ? formMessages(locale).sending : label}
    </button>
  );
}
