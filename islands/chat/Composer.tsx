import { isHTTPError } from 'ky';
import { useId, useRef, type ReactNode } from 'react';
import { useForm } from '#islands/ui/use-form.ts';
import { http } from '#src/browser/http.ts';
import { settings } from '#src/browser/settings.ts';
import type { BodyOf } from '#src/contracts/call.ts';
import { chatMessageSchema, MAX_MESSAGE_LENGTH, type postToChat } from '#src/contracts/chat.ts';
import { ATTENDEE_HEADER } from '#src/contracts/events.ts';
import { chatMessages } from '#src/i18n/messages/chat.ts';

interface Props {
  address: string;
  secret: string;
  slowSeconds: number;
  onSent: () => void;
}

/** A message that fails stays in the field. Sent again, it has the same key and cannot appear twice. */
export default function Composer({ address, secret, slowSeconds, onSent }: Props): ReactNode {
  const t = chatMessages(settings.locale);
  const noteId = useId();
  const input = useRef<HTMLInputElement>(null);
  const { formProps, errors, failure, isSending } = useForm({
    schema: chatMessageSchema,
    send: async ({ text: typed = '' }, key, body) => {
      await http.post(address, {
        json: body satisfies BodyOf<typeof postToChat>,
        headers: { [ATTENDEE_HEADER]: secret, 'Idempotency-Key': key },
      });
      // On a slow network, the next message is begun before this one is answered.
      return input.current?.value.replace(typed, '').trimStart() ?? '';
    },
    onSent: (_form, typedSince) => {
      if (input.current) input.current.value = typedSince;
      onSent();
    },
    failureOf: (error) => {
      if (!isHTTPError(error) || error.response.status >= 500) return t.notSent;
      const seconds = Number(error.response.headers.get('Retry-After'));
      return seconds ? t.wait(seconds) : undefined;
    },
  });

  return (
    <form {...formProps} className="chat-composer">
      <input
        ref={input}
        name="text"
        className="field"
        aria-label={t.yourMessage}
        placeholder={t.yourMessage}
        aria-describedby={noteId}
        aria-invalid={Boolean(errors.text)}
        maxLength={MAX_MESSAGE_LENGTH}
        autoComplete="off"
        enterKeyHint="send"
      />
      <button
        className="button"
        aria-label={t.send}
        aria-disabled={isSending}
        // The focus stays in the field, and so a phone's keyboard stays open.
        onMouseDown={(event) => event.preventDefault()}
      >
        {isSending ? <span className="spinner" /> : t.send}
      </button>
      <div id={noteId}>
        <p role="alert">{errors.text ?? failure}</p>
        {slowSeconds > 0 && <p>{t.slowMode(slowSeconds)}</p>}
      </div>
    </form>
  );
}
