import type { ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import { HONEYPOT_FIELD } from '#src/contracts/captcha.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { SubmitButton } from './SubmitButton.tsx';
import type { FormState } from './use-form.ts';

const { locale } = settings;

/** What ends a public form: the trap for bots, the button, and the message of a failed request. */
export function FormEnd({ form, label }: { form: FormState; label: string }): ReactNode {
  return (
    <>
      {/* Hidden outright, so that neither a screen reader nor autofill puts anything in it. */}
      <input name={HONEYPOT_FIELD} autoComplete="off" className="hidden" />
      <SubmitButton locale={locale} label={label} isSending={form.isSending} />
      {form.failure && (
        <div role="alert" className="snackbar on-dark">
          {form.failure}
          <button
            type="button"
            onClick={form.dismissFailure}
            aria-label={formMessages(locale).dismiss}
            className="-mr-3 size-11 flex-none text-2xl"
          >
            ×
          </button>
        </div>
      )}
    </>
  );
}
