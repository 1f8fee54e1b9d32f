import type { ReactNode } from 'react';
import type { FieldErrors } from '#src/contracts/errors.ts';
import { settings } from '#src/browser/settings.ts';
import { SubmitButton } from '../ui/SubmitButton.tsx';
import { useForm, type FormOptions } from '../ui/use-form.ts';

interface Props<Output> extends FormOptions<Output, unknown> {
  action: string;
  children: (errors: FieldErrors) => ReactNode;
}

/** What the account's forms share. A failure shows inside the form, since that may be in a dialog. */
export function AccountForm<Output>({ action, children, ...options }: Props<Output>): ReactNode {
  const { formProps, errors, failure, isSending } = useForm(options);
  // Before hydration, "dialog" sends a password nowhere, and `client:near` keeps the tap.
  return (
    <form {...formProps} method="dialog" className="grid gap-4">
      {children(errors)}
      <p role="alert" className="message message-pink font-semibold text-error-strong empty:hidden">
        {failure}
      </p>
      <SubmitButton locale={settings.locale} label={action} isSending={isSending} />
    </form>
  );
}
