import type { ReactNode } from 'react';
import { sendRegistration } from '#src/browser/events/requests.ts';
import { settings } from '#src/browser/settings.ts';
import { registrationSchema } from '#src/contracts/event-forms.ts';
import { captchaToken, loadCaptcha } from '../lead-form/captcha.ts';
import { Consent } from '../ui/Consent.tsx';
import { ContactFields } from '../ui/ContactFields.tsx';
import { FormEnd } from '../ui/FormEnd.tsx';
import { usePhoneChoice } from '../ui/PhoneField.tsx';
import { useForm } from '../ui/use-form.ts';

export interface RegistrationFormProps {
  action: string;
  slug: string;
  asksPhone: boolean;
  submitLabel: string;
}

/** The page, which follows the store of registrations, shows what comes after. */
export function RegistrationForm({ action, slug, asksPhone, submitLabel }: RegistrationFormProps): ReactNode {
  const phone = usePhoneChoice();
  const form = useForm({
    draft: 'event',
    schema: registrationSchema({
      consentRequired: settings.formWithCheckbox,
      asksPhone,
      phoneCountry: phone.country,
    }),
    send: async (values, key) =>
      sendRegistration(slug, { ...values, captcha_token: (await captchaToken()) ?? '' }, key),
  });

  return (
    <form
      {...form.formProps}
      id="registration-form"
      action={action}
      data-tracked
      onInputCapture={loadCaptcha}
      className="grid grid-cols-[minmax(0,1fr)] gap-4"
    >
      <ContactFields errors={form.errors} phone={asksPhone ? phone : undefined} />
      <Consent error={form.errors.consent} />
      <FormEnd form={form} label={submitLabel} />
    </form>
  );
}
