import { isHTTPError } from 'ky';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import * as v from 'valibot';
import { SubmitButton } from '#islands/ui/SubmitButton.tsx';
import { useForm } from '#islands/ui/use-form.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { $preferences, texts } from '../state.ts';
import { Consequences, type Consequence } from './Consequences.tsx';
import { Control, type FieldSpec } from './fields.tsx';
import { freeText, ruleMessages } from './rules.ts';

export type Values = Record<string, unknown>;
type Typed = Partial<Record<string, string>>;

export interface FormProps<Reply> {
  fields: FieldSpec[];
  submit: string;
  /** Fields left empty are absent from the values. */
  send: (values: Values, idempotencyKey: string) => Promise<Reply>;
  onSent?: (reply: Reply) => void;
  /** What a 409 means here. */
  conflict?: string | undefined;
  /** A function gets the fields as they are typed. A ticked box is "on", and an empty one is absent. */
  consequences?: Consequence[] | ((typed: Typed) => Consequence[]) | undefined;
  onCancel?: () => void;
}

export function Form<Reply>({
  fields,
  submit,
  send,
  onSent,
  conflict,
  consequences,
  onCancel,
}: FormProps<Reply>): ReactNode {
  const { locale } = $preferences.get();
  const [typed, setTyped] = useState<Typed>({});
  const { formProps, errors, failure, isSending } = useForm({
    locale,
    messages: ruleMessages(),
    schema: v.object(Object.fromEntries(fields.map(({ name, rule }) => [name, rule ?? freeText]))),
    send: (_typed, key, values) =>
      send(Object.fromEntries(Object.entries(values).filter(([, value]) => value !== '')), key),
    onSent: (_form, reply) => onSent?.(reply),
    failureOf: (error) => (isHTTPError(error) && error.response.status === 409 ? conflict : undefined),
  });

  const { ref } = formProps;
  const readTyped = useCallback(() => {
    if (ref.current) setTyped(Object.fromEntries(new FormData(ref.current)) as Typed);
  }, [ref]);
  useEffect(readTyped, [readTyped]);

  return (
    <form {...formProps} onChange={readTyped} className="grid grid-cols-2 items-start gap-4">
      {fields.map((spec) => (
        <div key={spec.name} className={spec.isHalf ? 'max-sm:col-span-2' : 'col-span-2'}>
          <Control spec={spec} error={errors[spec.name]} />
        </div>
      ))}
      <div className="col-span-2 grid gap-4">
        {consequences && (
          <Consequences of={Array.isArray(consequences) ? consequences : consequences(typed)} />
        )}
        {failure && (
          <p role="alert" className="problem">
            {failure}
          </p>
        )}
        <SubmitButton locale={locale} label={submit} isSending={isSending} />
        {onCancel && (
          <button type="button" className="button-quiet back-out" onClick={onCancel}>
            {texts(officeMessages).goBack}
          </button>
        )}
      </div>
    </form>
  );
}
