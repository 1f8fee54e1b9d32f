import { valibotResolver } from '@hookform/resolvers/valibot';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useId, useRef, type ReactNode, type SyntheticEvent } from 'react';
import { Controller, useForm, useWatch } from 'react-hook-form';
import * as v from 'valibot';
import { SubmitButton } from '#islands/ui/SubmitButton.tsx';
import { newKey } from '#src/browser/dom.ts';
import { reportHandled } from '#src/browser/monitoring/report.ts';
import type { BodyOf, Call, InputOf, ReplyOf, TargetOf } from '#src/contracts/call.ts';
import { ask, explain, refresh, refusalOf, statusOf } from '../api.ts';
import { $preferences } from '../state.ts';
import { common, failures } from '../words.ts';
import { Problem } from './display.tsx';
import { Control, defaultOf, freeText, type FieldSpec, type Typed } from './fields.tsx';

/** One sentence. One that does not apply is left out, so a list can hold `isPaid && t.withdraws`. */
export type Consequence = string | false | null | undefined;

export type FormProps<C extends Call> = TargetOf<C> & {
  call: C;
  /** The button's words. */
  label: string;
  /** The parts of the call's body that staff fill in. One that is `false` is not asked for. */
  fields?: { [Name in keyof BodyOf<C>]?: FieldSpec | false | undefined };
  /** The parts that they do not. */
  body?: Partial<BodyOf<C>>;
  /** For a step that cannot be taken back: what will follow. A function gets the fields as they stand. */
  consequences?: Consequence[] | ((typed: Typed) => Consequence[]);
  /** What the fields come to, above the button. */
  summary?: (typed: Typed) => ReactNode;
  /** What a 409 means here. */
  conflict?: string;
  onDone?: (reply: ReplyOf<C>, sent: BodyOf<C>) => void;
  /** For a form that may leave the screen with its row, and take the server's words with it. */
  onConflict?: (message: string) => void;
  onCancel?: () => void;
};

function Consequences({ of }: { of: Consequence[] }): ReactNode {
  const titleId = useId();
  const sentences = of.filter(Boolean);
  if (!sentences.length) return null;
  return (
    <div className="consequences" role="group" aria-labelledby={titleId} aria-live="polite">
      <b id={titleId}>{common.whatFollows}</b>
      <ul>
        {sentences.map((sentence) => (
          <li key={String(sentence)}>{sentence}</li>
        ))}
      </ul>
    </div>
  );
}

/** Sends its fields to a call, and shows each of the server's refusals at its field. */
export function Form<C extends Call>(props: FormProps<C>): ReactNode {
  const { call, label, fields = {}, body, consequences = [], conflict, onDone, onCancel } = props;
  const specs = Object.entries<FieldSpec | false | undefined>(fields).flatMap(([name, spec]) =>
    spec ? [{ name, spec }] : [],
  );
  const rules = v.object(Object.fromEntries(specs.map(({ name, spec }) => [name, spec.rule ?? freeText])));
  const { control, formState, handleSubmit, setError, clearErrors, reset } = useForm({
    defaultValues: Object.fromEntries(specs.map(({ name, spec }) => [name, defaultOf(spec)])),
    resolver: valibotResolver(rules),
    reValidateMode: 'onSubmit',
    shouldFocusError: false,
  });
  const { errors, isSubmitting, submitCount } = formState;
  const typed = useWatch({ control });

  // Once the messages are drawn, so that a screen reader finds one with its field.
  const element = useRef<HTMLFormElement>(null);
  useEffect(() => element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [submitCount]);

  const attempt = useRef({ body: '', key: '' });
  const { mutateAsync: write } = useMutation({
    mutationFn: (sent: BodyOf<C>) => {
      // The key lasts as long as the values, so a retry is not a second request.
      if (attempt.current.body !== JSON.stringify(sent))
        attempt.current = { body: JSON.stringify(sent), key: newKey() };
      const headers = { 'Idempotency-Key': attempt.current.key };
      return ask(call, { ...props, body: sent } as TargetOf<C> as InputOf<C>, {
        headers,
      });
    },
    // Even a refusal may mean that the screen is out of date.
    onSettled: refresh,
  });

  function refuse(error: unknown): void {
    const [status = 500, refused = {}] = [statusOf(error), refusalOf(error)?.fields];
    if (status === 409) props.onConflict?.(explain(error));
    if (status === 409 && conflict) return setError('root', { message: conflict });
    const mistaken = specs.filter(({ name }) => refused[name]);
    for (const { name } of mistaken) setError(name, { message: refused[name] });
    if (!mistaken.length) setError('root', { message: explain(error, failures.internal) });
    if (status >= 500 && navigator.onLine) reportHandled(error);
  }

  async function deliver(values: Record<string, unknown>): Promise<void> {
    const filled = Object.fromEntries(Object.entries(values).filter(([, value]) => value !== ''));
    // Whether it is a whole body is for the server to say, field by field.
    const sent = { ...filled, ...body } as BodyOf<C>;
    await write(sent).then((reply) => {
      attempt.current.body = '';
      reset();
      onDone?.(reply, sent);
    }, refuse);
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isSubmitting) void handleSubmit(deliver)();
  }

  return (
    <form
      ref={element}
      method="post"
      noValidate
      onSubmit={submit}
      className="grid grid-cols-2 items-start gap-4"
    >
      {specs.map(({ name, spec }) => (
        <div
          key={name}
          hidden={spec.isShown?.(typed) === false}
          className={spec.isHalf === 'always' ? undefined : spec.isHalf ? 'max-sm:col-span-2' : 'col-span-2'}
        >
          <Controller
            name={name}
            control={control}
            rules={{ onChange: () => clearErrors(name) }}
            render={({ field: { value = '', onChange }, fieldState: { error } }) => (
              <Control name={name} spec={spec} value={value} onChange={onChange} error={error?.message} />
            )}
          />
        </div>
      ))}
      <div className="col-span-2 grid gap-4">
        {props.summary?.(typed)}
        <Consequences of={Array.isArray(consequences) ? consequences : consequences(typed)} />
        <Problem>{errors.root?.message}</Problem>
        <SubmitButton locale={$preferences.get().locale} label={label} isSending={isSubmitting} />
        {onCancel && (
          <button type="button" className="button-quiet back-out" onClick={onCancel}>
            {common.goBack}
          </button>
        )}
      </div>
    </form>
  );
}
