import type { ComponentProps, ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { FieldErrors } from '#src/contracts/errors.ts';
import { ADDRESS_FIELDS } from '#src/contracts/loans.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import { LOCAL_NAMES } from '#src/i18n/messages/loan-errors.ts';
import { loanMessages } from '#src/i18n/messages/loan.ts';
import { EmailField } from '../ui/ContactFields.tsx';
import { TextField } from '../ui/Field.tsx';
import { PhoneField, type PhoneChoice } from '../ui/PhoneField.tsx';
import { DATE_MASK, formatDocument, maskAsTyped, POSTAL_MASKS } from './loan-masks.ts';

const { country, locale } = settings;
const t = { ...loanMessages(locale), ...LOCAL_NAMES[country] };

const capitalised = (name: string): string => name.replace(/^./, (first) => first.toUpperCase());

const ADDRESS_INPUTS: Record<(typeof ADDRESS_FIELDS)[number], ComponentProps<'input'>> = {
  address: { autoComplete: 'address-line1' },
  number: {},
  complement: { autoComplete: 'address-line2', required: false },
  neighbourhood: { autoComplete: 'address-level3' },
  city: { autoComplete: 'address-level2' },
  state: { autoComplete: 'address-level1' },
  country: { autoComplete: 'country-name', defaultValue: countryNames(locale)[country] },
};

/** Ticking it answers the field above, so that field's text and error go. */
function NoComplement(): ReactNode {
  return (
    <label className="choice mt-1">
      <input
        type="checkbox"
        name="noComplement"
        onInput={({ currentTarget: { checked, form } }) => {
          const complement = form?.querySelector<HTMLInputElement>('[name=complement]');
          if (!checked || !complement) return;
          complement.value = '';
          complement.dispatchEvent(new Event('input', { bubbles: true }));
        }}
      />
      {t.noComplement}
    </label>
  );
}

export function LoanFields({ errors, phone }: { errors: FieldErrors; phone: PhoneChoice }): ReactNode {
  const field = (name: string, label: string, input: ComponentProps<'input'>): ReactNode => (
    <TextField key={name} required {...input} name={name} label={capitalised(label)} error={errors[name]} />
  );

  return (
    <>
      <fieldset>
        <legend>{t.personalSection}</legend>
        {field('fullName', t.fullName, { autoComplete: 'name' })}
        {field('document', t.document, {
          autoComplete: 'off',
          autoCapitalize: 'characters',
          spellCheck: false,
          onBlur: ({ currentTarget }) => (currentTarget.value = formatDocument(currentTarget.value, country)),
        })}
        {field('birthDate', t.birthDate, {
          autoComplete: 'bday',
          inputMode: 'numeric',
          placeholder: t.dateFormat,
          onInput: maskAsTyped(DATE_MASK),
        })}
      </fieldset>
      <fieldset>
        <legend>{t.contactSection}</legend>
        <EmailField error={errors.email} />
        {field('confirmEmail', t.confirmEmail, { type: 'email', autoComplete: 'email' })}
        <PhoneField error={errors.phone} {...phone} />
      </fieldset>
      <fieldset>
        <legend>{t.addressSection}</legend>
        {field('postalCode', t.postalCode, {
          autoComplete: 'postal-code',
          inputMode: POSTAL_MASKS[country] ? 'numeric' : 'text',
          onInput: maskAsTyped(POSTAL_MASKS[country]),
        })}
        {ADDRESS_FIELDS.map((name) => (
          <div key={name}>
            {field(name, t[name], ADDRESS_INPUTS[name])}
            {name === 'complement' && <NoComplement />}
          </div>
        ))}
      </fieldset>
    </>
  );
}
