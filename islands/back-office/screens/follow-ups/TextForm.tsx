import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState, type ReactNode, type SyntheticEvent } from 'react';
import { flushSync } from 'react-dom';
import { TextArea, TextField } from '#islands/ui/Field.tsx';
import { followUpCalls, type FollowUpText, type Wording } from '#src/contracts/follow-ups.ts';
import type { FollowUpKind } from '#src/domain/follow-ups.ts';
import { cleanLine, cleanText } from '#src/domain/typed-text.ts';
import { ask, explain, refresh, refusalOf, useRead } from '../../api.ts';
import { Action } from '../../parts/Action.tsx';
import { Outcome, Problem } from '../../parts/display.tsx';
import { MailPreview } from '../../parts/MailPreview.tsx';
import { t } from './words.ts';

const TYPING_PAUSE_MS = 400;

type Box = HTMLInputElement | HTMLTextAreaElement;

interface Props {
  kind: FollowUpKind;
  saved: FollowUpText;
  typed: Wording;
  onType: (typed: Wording) => void;
  isShown: boolean;
}

export function cleaned({ subject, text }: Wording): Wording {
  return { subject: cleanLine(subject), text: cleanText(text) };
}

/** One language's subject and text, beside the mail that they make. */
export function TextForm({ kind, saved, typed, onType, isShown }: Props): ReactNode {
  const params = { kind, locale: saved.locale };
  const [outcome, setOutcome] = useState('');
  const body = cleaned(typed);

  const [paused, setPaused] = useState(typed);
  useEffect(() => {
    if (!cleanLine(typed.subject) || !cleanText(typed.text)) return;
    const pause = setTimeout(() => setPaused(typed), TYPING_PAUSE_MS);
    return () => clearTimeout(pause);
  }, [typed]);
  const preview = useRead(
    followUpCalls.preview,
    { params, body: { subject: paused.subject, text: paused.text } },
    { once: true },
  );
  // The last sound mail stays in view while the text has a mistake.
  const [mail, setMail] = useState(preview.data?.data.mail);
  if (preview.data?.data.mail && preview.data.data.mail !== mail) setMail(preview.data.data.mail);

  const form = useRef<HTMLFormElement>(null);
  const { mutate, isPending, error, reset } = useMutation({
    async mutationFn(step: 'save' | 'trial') {
      if (step === 'save') return ask(followUpCalls.saveText, { params, body }).then(() => t.saved);
      const { data } = await ask(followUpCalls.trial, { params, body });
      return data.isKept ? t.trialKept : t.trialSent(data.to);
    },
    onMutate: () => setOutcome(''),
    onSuccess: setOutcome,
    onSettled: refresh,
  });
  useEffect(() => {
    if (error) form.current?.querySelector<Box>('[aria-invalid=true]')?.focus();
  }, [error]);
  const refused = refusalOf(error)?.fields;
  const mistakes = refused ?? (paused === typed ? preview.data?.data.mistakes : undefined);

  function change(changes: Partial<Wording>): void {
    onType({ ...typed, ...changes });
    setOutcome('');
    reset();
  }

  const lastBox = useRef<Box>(null);
  /** Where the cursor last was, or else at the end of the text. */
  function insert(placeholder: string): void {
    const box = lastBox.current ?? form.current?.querySelector('textarea');
    if (!box) return;
    const { name, value, selectionStart, selectionEnd } = box;
    const [start, end] = lastBox.current
      ? [selectionStart ?? 0, selectionEnd ?? 0]
      : [value.length, value.length];
    flushSync(() => change({ [name]: value.slice(0, start) + placeholder + value.slice(end) }));
    box.focus();
    box.setSelectionRange(start + placeholder.length, start + placeholder.length);
  }

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (!isPending) mutate('save');
  }

  const editing = {
    lang: saved.locale,
    onFocus: ({ target }: { target: Box }) => void (lastBox.current = target),
    onChange: ({ target }: { target: Box }) => change({ [target.name]: target.value }),
  };
  if (!isShown) return null;
  return (
    <div className="grid grid-cols-1 items-start gap-5 xl:grid-cols-2">
      <div className="box">
        <form ref={form} noValidate onSubmit={submit} className="grid grid-cols-1 gap-4">
          <TextField
            name="subject"
            label={t.subject}
            value={typed.subject}
            error={mistakes?.subject}
            {...editing}
          />
          <TextArea
            name="text"
            label={t.text}
            rows={9}
            value={typed.text}
            error={mistakes?.text}
            {...editing}
          />
          <div role="group" aria-label={t.insert} className="actions text-sm">
            <span aria-hidden className="w-full font-semibold">
              {t.insert}
            </span>
            {saved.placeholders.map((placeholder) => (
              <button key={placeholder} type="button" className="adder" onClick={() => insert(placeholder)}>
                {placeholder}
              </button>
            ))}
          </div>
          <p className="text-sm text-muted">{t.addedForYou}</p>
          <Problem>{error && !refused && explain(error)}</Problem>
          <div className="actions">
            <button className="button" aria-busy={isPending}>
              {t.save}
            </button>
            <button type="button" className="button-quiet" onClick={() => isPending || mutate('trial')}>
              {t.trial}
            </button>
          </div>
        </form>
        <Outcome>{outcome}</Outcome>
        {saved.isEdited && (
          <div className="actions border-t border-line pt-4">
            <Action
              call={followUpCalls.restoreText}
              params={params}
              label={t.restore}
              consequences={[t.restoreLoses]}
              onDone={({ data }) => {
                change(data);
                setOutcome(t.restored);
              }}
            />
          </div>
        )}
      </div>
      <section className="grid grid-cols-1 gap-2">
        <h2 className="text-sm font-semibold">{t.preview}</h2>
        <Problem>{preview.error && explain(preview.error)}</Problem>
        {mail && <MailPreview words={t} {...mail} />}
      </section>
    </div>
  );
}
