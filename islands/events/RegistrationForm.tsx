import { useState, type ReactNode } from 'react';
import { sendRegistration } from '#src/browser/events/requests.ts';
import { registrationSchema } from '#src/contracts/event-forms.ts';
import { HOME_PHONE_COUNTRIES } from '#src/domain/phone.ts';
import { captchaToken, loadCaptcha } from '../lead-form/captcha.ts';
import type { LeadFormProps } from '../lead-form/LeadForm.tsx';
import { Consent } from '../ui/Consent.tsx';
import { ContactFields } from '../ui/ContactFields.tsx';
import { Honeypot } from '../ui/Honeypot.tsx';
import { Snackbar } from '../ui/Snackbar.tsx';
import { SubmitButton } from '../ui/SubmitButton.tsx';
import { useForm } from '../ui/use-form.ts';

export interface RegistrationFormProps extends Omit<LeadFormProps, 'hidden'> {
  slug: string;
  asksPhone: boolean;
  submitLabel: string;
}

/** The page, which follows the store of registrations, shows what comes after. */
export function RegistrationForm({
  slug,
  asksPhone,
  locale,
  consentRequired,
  ...site
}: RegistrationFormProps): ReactNode {
  const [phoneCountry, setPhoneCountry] = useState(HOME_PHONE_COUNTRIES[site.phoneMask]);
  const { formProps, errors, failure, dismissFailure, isSending } = useForm({
    locale,
    draft: 'event',
    schema: registrationSchema({ consentRequired, asksPhone, phoneCountry }),
    send: async (values, key) =>
      sendRegistration(slug, { ...values, captcha_token: (await captchaToken()) ?? '' }, key),
  });

  return (
    <form
      {...formProps}
      id="registration-form"
      action={site.action}
      data-tracked
      onInputCapture={loadCaptcha}
      className="grid grid-cols-[minmax(0,1fr)] gap-4"
    >
      <ContactFields
        country={site.country}
        locale={locale}
        errors={errors}
        asksPhone={asksPhone}
        phoneCountry={phoneCountry}
        onPhoneCountryChange={setPhoneCountry}
      />
      <Consent
        locale={locale}
        documents={site.documents}
        withCheckbox={consentRequired}
        error={errors.consent}
      />
      <Honeypot />
      <SubmitButton locale={locale} label={site.submitLabel} isSending={isSending} />
      <Snackbar locale={locale} message={failure} onDismiss={dismissFailure} />
    </form>
  );
}
