import { isHTTPError, isNetworkError, isTimeoutError } from 'ky';
import { useEffect, useRef, useState, type ComponentProps, type RefObject } from 'react';
import * as v from 'valibot';
import { afterFrame, newKey } from '#src/browser/dom.ts';
import { forgetDraft } from '#src/browser/storage.ts';
import { reportHandled } from '#src/browser/monitoring/report.ts';
import { settings } from '#src/browser/settings.ts';
import { fieldErrors, type ErrorReply, type FieldErrors } from '#src/contracts/errors.ts';
import { failureMessages } from '#src/i18n/messages/failures.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { useFormDraft } from './use-form-draft.ts';
import { useReconnect } from './use-reconnect.ts';

const { locale } = settings;

export type FormValues = Record<string, string>;

export interface FormOptions<Output, Reply> {
  schema: v.GenericSchema<Partial<FormValues>, Output>;
  /** Words for the schema's messages that only this form has. */
  messages?: FieldErrors;
  /** The key stays the same while the checked values do, so a retry is not a second request. */
  send: (values: FormValues, idempotencyKey: string, output: Output) => Promise<Reply>;
  onSent?: (form: HTMLFormElement, reply: Reply) => void;
  /** Keeps the input under this name for as long as the tab is open, so that Back and a reload find it. */
  draft?: string | undefined;
  /** For a form that is only a step, such as the checkout. Call `forgetDraft(name)` once the job is done. */
  keepsDraftWhenSent?: boolean;
  /** With no network, says so and sends the same request again when the connection returns. */
  waitsForNetwork?: boolean;
  /** The form's own words for an error, where it has any. */
  failureOf?: (error: unknown) => string | undefined;
}

export interface FormState {
  formProps: ComponentProps<'form'> & { ref: RefObject<HTMLFormElement | null> };
  errors: FieldErrors;
  /** What went wrong with the request as a whole. */
  failure: string | undefined;
  dismissFailure: () => void;
  isSending: boolean;
}

function valuesOf(form: HTMLFormElement): FormValues {
  return Object.fromEntries(new FormData(form)) as FormValues;
}

/** Without what the page adds to a form as it is sent, which is slow to gather and never refused. */
function ownValuesOf(form: HTMLFormElement): FormValues {
  form.addEventListener('formdata', (event) => event.stopPropagation(), { once: true });
  return valuesOf(form);
}

/** Once the messages are painted: they show sooner, and a screen reader finds one with its field. */
function reveal(control: HTMLElement): void {
  const focused = document.activeElement;
  afterFrame(() => {
    // The visitor has already gone to a field.
    if (document.activeElement !== focused && document.activeElement?.matches('[name]')) return;
    control.focus();
    // Focus does not scroll to a field that is just in sight, though the message below it is not.
    control.scrollIntoView({ block: 'nearest' });
  });
}

/** Tells the visitor's mistakes from the network's and the server's. */
function explain(error: unknown): { fields?: FieldErrors; failure?: string } {
  const t = failureMessages(locale);
  const reply = isHTTPError(error) ? error.data : undefined;
  if (/already exists/i.test(JSON.stringify(reply ?? ''))) return { failure: t.exists };

  const { fields, message = t.internal } = (reply as Partial<ErrorReply> | undefined)?.error ?? {};
  return fields ? { fields } : { failure: message };
}

/**
 * Enhances a form that already works as HTML. Its inputs stay uncontrolled, so whatever was typed
 * before hydration is still there after it.
 */
export function useForm<Output, Reply>({
  schema,
  messages,
  send,
  onSent,
  draft,
  keepsDraftWhenSent,
  waitsForNetwork,
  failureOf,
}: FormOptions<Output, Reply>): FormState {
  const ref = useRef<HTMLFormElement>(null);
  const attempt = useRef({ values: '', key: '', isUnderWay: false });
  const [errors, setErrors] = useState<FieldErrors>({});
  const [failure, setFailure] = useState<string>();
  const [isSending, setIsSending] = useState(false);

  const reconnect = useReconnect();
  const saveDraft = useFormDraft(ref, draft);

  useEffect(() => {
    const form = ref.current;
    // Until now the browser's own checks have stood in for ours.
    form?.setAttribute('novalidate', '');
    if (form?.matches('[method=dialog][data-submitted]')) form.requestSubmit();
  }, []);

  function refuse(form: HTMLFormElement, fields: FieldErrors): void {
    setErrors(fields);
    const first = [...form.querySelectorAll<HTMLElement>('[name]:not([type=hidden])')].find(
      (control) => fields[control.getAttribute('name') ?? ''],
    );
    if (first) reveal(first);
    else setFailure(failureMessages(locale).internal);
  }

  async function deliver(form: HTMLFormElement, request: () => Promise<Reply>): Promise<void> {
    attempt.current.isUnderWay = true;
    setIsSending(true);
    try {
      const reply = await request();
      attempt.current.values = '';
      form.reset();
      if (draft && !keepsDraftWhenSent) forgetDraft(draft);
      onSent?.(form, reply);
    } catch (error) {
      const own = failureOf?.(error);
      const explained = own ? { failure: own } : explain(error);
      if (explained.fields) return refuse(form, explained.fields);

      const shouldWait = waitsForNetwork && (isNetworkError(error) || isTimeoutError(error));
      if (shouldWait) reconnect.wait(() => void deliver(form, request));
      setFailure(shouldWait ? formMessages(locale).offline : explained.failure);
      if (navigator.onLine && !(isHTTPError(error) && error.response.status < 500)) reportHandled(error);
    } finally {
      attempt.current.isUnderWay = false;
      setIsSending(false);
    }
  }

  function submit(form: HTMLFormElement): void {
    if (attempt.current.isUnderWay) return;
    const checked = v.safeParse(schema, ownValuesOf(form));
    setFailure(undefined);
    if (!checked.success) return refuse(form, fieldErrors(checked.issues, locale, messages));

    const values = valuesOf(form);
    const entered = JSON.stringify(checked.output);
    const key = attempt.current.values === entered ? attempt.current.key : newKey();
    attempt.current = { values: entered, key, isUnderWay: false };
    saveDraft();
    reconnect.cancel();
    setErrors({});
    void deliver(form, () => send(values, key, checked.output));
  }

  return {
    formProps: {
      ref,
      method: 'post',
      onSubmit: (event) => {
        event.preventDefault();
        submit(event.currentTarget);
      },
      // After a success, and at a change of user.
      onReset: () => {
        attempt.current.values = '';
        reconnect.cancel();
        setErrors({});
        setFailure(undefined);
      },
      onInput: ({ target }) => {
        const { name } = target as HTMLInputElement;
        saveDraft();
        // A retry that succeeded would empty the form under the hands of someone who is correcting it.
        if (reconnect.cancel()) setFailure(undefined);
        if (errors[name]) setErrors({ ...errors, [name]: undefined });
      },
    },
    errors,
    failure,
    dismissFailure: () => setFailure(undefined),
    isSending,
  };
}
