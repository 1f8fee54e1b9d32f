import { useId, type ReactNode } from 'react';
import { CONSENT_SHOWN_FIELD } from '#src/domain/consent-record.ts';
import type { Locale } from '#src/domain/countries.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { FieldError } from './Field.tsx';

export type ConsentDocuments = Record<'terms' | 'privacy' | 'serviceAgreement', string>;

interface Props {
  locale: Locale;
  documents: ConsentDocuments;
  withCheckbox: boolean;
  error: string | undefined;
}

export function Consent({ locale, documents, withCheckbox, error }: Props): ReactNode {
  const t = formMessages(locale);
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
