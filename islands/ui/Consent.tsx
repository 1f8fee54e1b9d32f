import { useId, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import { CONSENT_SHOWN_FIELD } from '#src/domain/consent-record.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { FieldError } from './Field.tsx';

const { documents, formWithCheckbox } = settings;
const t = formMessages(settings.locale);

interface Props {
  /** The country's choice by default. A purchase always asks for a tick. */
  withCheckbox?: boolean;
  error?: string | undefined;
}

export function Consent({ withCheckbox = formWithCheckbox, error }: Props): ReactNode {
  const errorId = useId();
  // In a new tab, so that reading a document does not cost what was typed.
  const link = (href: string, text: string): ReactNode => (
    <a href={href} target="_blank" rel="noopener" className="underline">
      {text}
    </a>
  );
  const sentence = (
    <span className="text-sm text-muted">
      {`${withCheckbox ? t.consentChecked : t.consentImplied} `}
      {link(documents.terms, t.theTerms)}, {link(documents.privacy, t.thePrivacyPolicy)}
      {` ${t.and} `}
      {link(documents.serviceAgreement, t.theServiceAgreement)}.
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
