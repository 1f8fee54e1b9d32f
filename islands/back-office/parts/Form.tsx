import { isHTTPError } from 'ky';
import type { ReactNode } from 'react';
import * as v from 'valibot';
import { SubmitButton } from '#islands/ui/SubmitButton.tsx';
import { useForm } from '#islands/ui/use-form.ts';
import { paragraph } from '#src/contracts/fields.ts';
import { $preferences } from '../state.ts';
import { Control, type FieldSpec } from './fields.tsx';

export type Values = Record<string, unknown>;

interface Props<Reply> {
  fields: FieldSpec[];
  submit: string;
  /** Fields left empty are absent from the values. */
  send: (values: Values, idempotencyKey: string) => Promise<Reply>;
  onSent?: (reply: Reply) => void;
  /** What a 409 means here. */
  conflict?: string | undefined;
}

const MAX_TEXT_LENGTH = 2000;

export function Form<Reply>({ fields, submit, send, onSent, conflict }: Props<Reply>): ReactNode {
  const { locale } = $preferences.get();
  const { formProps, errors, failure, isSending } = useForm({
    locale,
    schema: v.object(
      Object.fromEntries(fields.map(({ name, rule }) => [name, rule ?? paragraph(MAX_TEXT_LENGTH)])),
    ),
    send: (_typed, key, values) =>
      send(Object.fromEntries(Object.entries(values).filter(([, value]) => value !== '')), key),
    onSent: (_form, reply) => onSent?.(reply),
    failureOf: (error) => (isHTTPError(error) && error.response.status === 409 ? conflict : undefined),
  });

  return (
    <form {...formProps} className="grid grid-cols-2 items-start gap-4">
      {fields.map((spec) => (
        <div key={spec.name} className={spec.isHalf ? 'max-sm:col-span-2' : 'col-span-2'}>
          <Control spec={spec} error={errors[spec.name]} />
        </div>
      ))}
      <div className="col-span-2 grid gap-4">
        {failure && (
          <p role="alert" className="problem">
            {failure}
          </p>
        )}
        <SubmitButton locale={locale} label={submit} isSending={isSending} />
      </div>
    </form>
  );
}
