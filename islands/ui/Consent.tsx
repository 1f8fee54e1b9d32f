import { useId, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import { consentSentence } from '#src/contracts/consent-sentence.ts';
import { CONSENT_SHOWN_FIELD } from '#src/domain/consent-record.ts';
import { FieldError } from './Field.tsx';

const { formWithCheckbox } = settings;

interface Props {
  /** The country's choice by default. A purchase always asks for a tick. */
  withCheckbox?: boolean;
  error?: string | undefined;
}

export function Consent({ withCheckbox = formWithCheckbox, error }: Props): ReactNode {
  const errorId = useId();
  // In a new tab, so that reading a document does not cost what was typed.
  const sentence = (
    <span className="text-sm text-muted">
      {consentSentence(settings, withCheckbox).map(({ text, href }) =>
        href ? (
          <a key={text} href={href} target="_blank" rel="noopener" className="underline">
            {text}
          </a>
        ) : (
          text
        ),
      )}
    </span>
  );

  if (!withCheckbox) {
    return (
      <p className="leading-snug">
        <input type="hidden" name="consent" value="on" />
        <input type="hidden" name={CONSENT_SHOWN_FIELD} value="sentence" />
        {sentence}
      </p>
    );
  }
  return (
    <div>
      <input type="hidden" name={CONSENT_SHOWN_FIELD} value="box" />
      <label className="choice choice-l items-start">
        <input
          type="checkbox"
          name="consent"
          required
          aria-invalid={Boolean(error)}
          aria-describedby={errorId}
        />
        {sentence}
      </label>
      <FieldError id={errorId} name="consent" error={error} />
    </div>
  );
}
