import * as v from 'valibot';
import type { CountryCode } from '#src/domain/countries.ts';
import { normaliseEmail } from '#src/domain/email.ts';
import { birthDateOf, isAdult, postalCodeOf } from '#src/domain/personal-details.ts';
import type { PhoneCountry } from '#src/domain/phone.ts';
import { consentField, emailField, line, phoneField, type TextField } from './fields.ts';

export const ADDRESS_FIELDS = [
  'address',
  'number',
  'complement',
  'neighbourhood',
  'city',
  'state',
  'country',
] as const;
type AddressField = (typeof ADDRESS_FIELDS)[number];

export interface LoanForm extends Record<
  AddressField | 'fullName' | 'document' | 'birthDate' | 'postalCode',
  string
> {
  email: string;
  confirmEmail: string;
  phone: string;
  consent: boolean;
}

export interface IdentityDocument {
  type: string;
  number: string;
}

/** What is kept for the reviewer, and never sent back to the public page. */
export interface LoanDetails extends Pick<LoanForm, AddressField | 'birthDate' | 'postalCode'> {
  document: IdentityDocument;
}

/** Messages are keys of i18n/messages/loan-errors.ts. */
function filled(message: string, maxLength = 120): TextField {
  return v.pipe(line(maxLength), v.nonEmpty(message));
}

function readWith(field: TextField, read: (typed: string) => string | undefined, message: string): TextField {
  return v.pipe(field, v.transform(read), v.string(message));
}

type LoanSchema = v.GenericSchema<Partial<Record<string, string>>, LoanForm>;

/** The island and the server both check with this. */
export function loanSchema(country: CountryCode, phoneCountry: PhoneCountry, now: () => number): LoanSchema {
  const fields = (hasNoComplement: boolean): LoanSchema =>
    v.pipe(
      v.object({
        fullName: v.pipe(filled('fullNameRequired'), v.includes(' ', 'fullNameRequired')),
        document: filled('documentRequired', 30),
        birthDate: v.pipe(
          readWith(filled('birthDateRequired'), (typed) => birthDateOf(typed, now()), 'birthDateInvalid'),
          v.check((day) => isAdult(day, now()), 'birthDateUnderAge'),
        ),
        email: v.pipe(filled('loanEmailRequired', 254), emailField as v.GenericSchema<string>),
        confirmEmail: v.pipe(filled('confirmEmailRequired', 254), v.transform(normaliseEmail)),
        phone: phoneField(phoneCountry),
        postalCode: readWith(
          filled('postalCodeRequired'),
          (typed) => postalCodeOf(typed, country),
          'postalCodeInvalid',
        ),
        address: filled('addressRequired', 200),
        number: filled('numberRequired', 20),
        complement: hasNoComplement ? line(120) : filled('complementRequired'),
        neighbourhood: filled('neighbourhoodRequired'),
        city: filled('cityRequired'),
        state: filled('stateRequired'),
        country: filled('countryRequired'),
        consent: consentField(true),
      }),
      v.forward(
        v.partialCheck(
          [['email'], ['confirmEmail']],
          (form) => form.email === form.confirmEmail,
          'emailsDiffer',
        ),
        ['confirmEmail'],
      ),
    );
  const isTicked = consentField(true);
  return v.lazy((typed) => fields(v.is(isTicked, (typed as Partial<Record<string, string>>).noComplement)));
}
