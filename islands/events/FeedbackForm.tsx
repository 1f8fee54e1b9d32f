import type { ReactNode } from 'react';
import { http } from '#src/browser/http.ts';
import { feedbackSchema } from '#src/contracts/event-forms.ts';
import { EXTRA_FIELD_LENGTHS } from '#src/contracts/leads.ts';
import type { CountryCode, Locale } from '#src/domain/countries.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { EmailField } from '../ui/EmailField.tsx';
import { Field } from '../ui/Field.tsx';
import { Honeypot } from '../ui/Honeypot.tsx';
import { Snackbar } from '../ui/Snackbar.tsx';
import { SubmitButton } from '../ui/SubmitButton.tsx';
import { useForm } from '../ui/use-form.ts';

export interface FeedbackFormProps {
  action: string;
  country: CountryCode;
  locale: Locale;
  commentLabel: string;
  submitLabel: string;
}

export function FeedbackForm({
  action,
  country,
  locale,
  commentLabel,
  submitLabel,
}: FeedbackFormProps): ReactNode {
  const { formProps, errors, failure, dismissFailure, isSending } = useForm({
    locale,
    draft: action,
    schema: feedbackSchema,
    send: (values, key) =>
      http.post(action, { body: new URLSearchParams(values), headers: { 'Idempotency-Key': key } }).json(),
    // Where the server leads a form sent without scripts: it shows the thanks and takes the focus.
    onSent: () => location.replace('#thanks'),
  });

  return (
    <form {...formProps} action={action} className="grid gap-4">
      <Field name="comment" label={commentLabel} error={errors.comment}>
        {(control) => (
          <textarea
            {...control}
            className="field block h-auto py-3"
            rows={3}
            required
            maxLength={EXTRA_FIELD_LENGTHS.comment}
          />
        )}
      </Field>
      <EmailField label={formMessages(locale).email} error={errors.email} country={country} />
      <Honeypot />
      <SubmitButton locale={locale} label={submitLabel} isSending={isSending} />
      <Snackbar locale={locale} message={failure} onDismiss={dismissFailure} />
    </form>
  );
}
