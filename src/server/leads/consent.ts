import * as v from 'valibot';
import { consentField } from '#src/contracts/fields.ts';
import { CONSENT_SHOWN_FIELD, type ConsentRecord } from '#src/domain/consent-record.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';

const agreement = consentField(false);

/** The record of any form that has the `Consent` component, from the fields that it sent. */
export function consentOf(
  form: Partial<Record<string, string>>,
  { locale, documents }: CountrySettings,
): ConsentRecord {
  if (v.safeParse(agreement, form.consent).output !== true) return { kind: 'none' };
  const shown = form[CONSENT_SHOWN_FIELD];
  if (shown !== 'box' && shown !== 'sentence') return { kind: 'unknown' };

  const t = formMessages(locale);
  const opening = shown === 'box' ? t.consentChecked : t.consentImplied;
  return {
    kind: shown === 'box' ? 'ticked' : 'notice',
    wording: `${opening} ${t.theTerms}, ${t.thePrivacyPolicy} ${t.and} ${t.theServiceAgreement}.`,
    documents: [documents.terms.link, documents.privacy.link, documents.serviceAgreement.link],
  };
}

/** Reads a `consent_record` column. A row from before there was one knows only whether `consent` was sent. */
export function storedConsent(record: string | null, hasAgreed: boolean): ConsentRecord {
  return record ? (JSON.parse(record) as ConsentRecord) : { kind: hasAgreed ? 'unknown' : 'none' };
}
