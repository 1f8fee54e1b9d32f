import { useState, type ReactNode } from 'react';
import { leadSchema, SUPPORT_FORM, type ExtraField } from '#src/contracts/leads.ts';
import type { CountryCode, Locale } from '#src/domain/countries.ts';
import { HOME_PHONE_COUNTRIES } from '#src/domain/phone.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { Consent, type ConsentDocuments } from '../ui/Consent.tsx';
import { ContactFields } from '../ui/ContactFields.tsx';
import { Honeypot } from '../ui/Honeypot.tsx';
import { Snackbar } from '../ui/Snackbar.tsx';
import { SubmitButton } from '../ui/SubmitButton.tsx';
import { useForm } from '../ui/use-form.ts';
import { loadCaptcha } from './captcha.ts';
import { sendLead } from './send-lead.ts';
import { ExtraFields } from './ExtraFields.tsx';

export interface LeadFormProps {
  action: string;
  country: CountryCode;
  locale: Locale;
  phoneMask: CountryCode;
  consentRequired: boolean;
  documents: ConsentDocuments;
  hidden: Record<string, string | number | undefined>;
  extraFields?: readonly ExtraField[] | undefined;
  fixedPromoCode?: string | undefined;
  submitLabel?: string | undefined;
  /** For a form inside other React content; a page's own form signals with `lead:sent`. */
  onSent?: () => void;
}

export function LeadForm(props: LeadFormProps): ReactNode {
  const { action, country, locale, consentRequired, documents, hidden } = props;
  const t = formMessages(locale);
  const [phoneCountry, setPhoneCountry] = useState(HOME_PHONE_COUNTRIES[props.phoneMask]);

  const commentRequired = hidden.form === SUPPORT_FORM;

  const { formProps, errors, failure, dismissFailure, isSending } = useForm({
    locale,
    schema: leadSchema({ consentRequired, commentRequired, phoneCountry }),
    send: (values, key) => sendLead(action, values, key),
    draft: `lead ${hidden.form}`,
    waitsForNetwork: true,
    onSent: (form, receipt) => {
      form.dispatchEvent(new CustomEvent('lead:sent', { bubbles: true }));
      props.onSent?.();
      if (receipt?.thankYouPath) location.assign(receipt.thankYouPath);
    },
  });

  return (
    <form
      {...formProps}
      action={action}
      data-tracked
      onFocus={loadCaptcha}
      onKeyDown={loadCaptcha}
      className="grid grid-cols-[minmax(0,1fr)] gap-4"
    >
      <ContactFields
        {...{ country, locale, errors, phoneCountry, hidden }}
        onPhoneCountryChange={setPhoneCountry}
      />
      <ExtraFields
        names={props.extraFields ?? []}
        locale={locale}
        errors={errors}
        commentRequired={commentRequired}
        fixedPromoCode={props.fixedPromoCode}
      />
      <Consent locale={locale} documents={documents} withCheckbox={consentRequired} error={errors.consent} />
      <Honeypot />
      <SubmitButton locale={locale} label={props.submitLabel ?? t.submit} isSending={isSending} />
      <Snackbar locale={locale} message={failure} onDismiss={dismissFailure} />
    </form>
  );
}
