import type { ReactNode } from 'react';
import type { FieldErrors } from '#src/contracts/errors.ts';
import type { CountryCode, Locale } from '#src/domain/countries.ts';
import type { PhoneCountry } from '#src/domain/phone.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { EmailField } from './EmailField.tsx';
import { TextField } from './Field.tsx';
import { PhoneField } from './PhoneField.tsx';

interface Props {
  country: CountryCode;
  locale: Locale;
  errors: FieldErrors;
  phoneCountry: PhoneCountry;
  onPhoneCountryChange: (country: PhoneCountry) => void;
  asksPhone?: boolean;
  /** Sent with the form, unless undefined. */
  hidden?: Record<string, string | number | undefined>;
}

/** Who a lead, a buyer, an attendee or a wheel's player is. */
export function ContactFields({
  country,
  locale,
  errors,
  phoneCountry,
  onPhoneCountryChange,
  asksPhone = true,
  hidden = {},
}: Props): ReactNode {
  const t = formMessages(locale);
  return (
    <>
      {Object.entries(hidden).map(
        ([name, value]) =>
          value !== undefined && <input key={name} type="hidden" name={name} value={value} />,
      )}
      <TextField
        name="name"
        label={t.name}
        error={errors.name}
        required
        maxLength={120}
        autoComplete="name"
      />
      <EmailField label={t.email} error={errors.email} country={country} />
      {asksPhone && (
        <PhoneField
          locale={locale}
          error={errors.phone}
          country={phoneCountry}
          onCountryChange={onPhoneCountryChange}
        />
      )}
    </>
  );
}
