import { useId, useState, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { FieldErrors } from '#src/contracts/errors.ts';
import { suggestAddresses } from '#src/domain/email.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { TextField } from './Field.tsx';
import { PhoneField, type PhoneChoice } from './PhoneField.tsx';

const t = formMessages(settings.locale);

export function EmailField({ error }: { error: string | undefined }): ReactNode {
  const list = useId();
  const [typed, setTyped] = useState('');
  return (
    <>
      <TextField
        name="email"
        type="email"
        label={t.email}
        error={error}
        required
        maxLength={254}
        autoComplete="email"
        list={list}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <datalist id={list}>
        {suggestAddresses(typed, settings.country).map((address) => (
          <option key={address} value={address} />
        ))}
      </datalist>
    </>
  );
}

interface Props {
  errors: FieldErrors;
  /** Undefined asks for no phone number. */
  phone: PhoneChoice | undefined;
  /** Sent with the form, unless undefined. */
  hidden?: Record<string, string | number | undefined>;
}

/** Who a lead, a buyer, an attendee or a wheel's player is. */
export function ContactFields({ errors, phone, hidden = {} }: Props): ReactNode {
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
      <EmailField error={errors.email} />
      {phone && <PhoneField error={errors.phone} {...phone} />}
    </>
  );
}
