import type { ReactNode } from 'react';
import { http } from '#src/browser/http.ts';
import { feedbackSchema } from '#src/contracts/event-forms.ts';
import { EXTRA_FIELD_LENGTHS } from '#src/contracts/leads.ts';
import { EmailField } from '../ui/ContactFields.tsx';
import { TextArea } from '../ui/Field.tsx';
import { FormEnd } from '../ui/FormEnd.tsx';
import { useForm } from '../ui/use-form.ts';

export interface FeedbackFormProps {
  action: string;
  commentLabel: string;
  submitLabel: string;
}

export function FeedbackForm({ action, commentLabel, submitLabel }: FeedbackFormProps): ReactNode {
  const form = useForm({
    draft: action,
    schema: feedbackSchema,
    send: (values, key) =>
      http.post(action, { body: new URLSearchParams(values), headers: { 'Idempotency-Key': key } }).json(),
    // Where the server leads a form sent without scripts: it shows the thanks and takes the focus.
    onSent: () => location.replace('#thanks'),
  });

  return (
    <form {...form.formProps} action={action} className="grid gap-4">
      <TextArea
        name="comment"
        label={commentLabel}
        error={form.errors.comment}
        required
        maxLength={EXTRA_FIELD_LENGTHS.comment}
      />
      <EmailField error={form.errors.email} />
      <FormEnd form={form} label={submitLabel} />
    </form>
  );
}
