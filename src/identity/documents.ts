import { stdnum } from 'stdnum';
import type { IdentityDocument } from '#src/contracts/loans.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { compact, dayOf } from '#src/domain/personal-details.ts';
import { cleanLine } from '#src/domain/typed-text.ts';

type Check = (number: string, typed: string) => boolean;

function validator(country: string, name: string): Check {
  return (number) => stdnum[country]?.[name]?.validate(number).isValid === true;
}

/** An RG may have any number of digits, but one that is punctuated as a CPF is a CPF with a slip. */
const isNoMistypedCpf: Check = (_, typed) => !/^\d{3}\.\d{3}\.\d{3} ?[\p{Pd}./]/u.test(typed);

/** An RFC does not say its century, and 29 February 2000 exists. */
const hasRealDate: Check = (number) => {
  const [year = 0, month = 0, day = 0] = (number.slice(-9, -3).match(/../g) ?? []).map(Number);
  return dayOf(2000 + year, month, day) !== undefined;
};

/** Older cards give the check as a letter, which stdnum refuses. This is the digit for each of A to K. */
const PERUVIAN_CHECK_DIGITS = '78901123456';
const passesPeruvianCheck: Check = (number, typed) =>
  validator('PE', 'cui')(
    number.replace(/[A-K]$/, (letter) => PERUVIAN_CHECK_DIGITS.charAt('ABCDEFGHIJK'.indexOf(letter))),
    typed,
  );

/** The first kind whose shape fits decides. */
const KINDS: Record<CountryCode, { type: string; shape: RegExp; check?: Check }[]> = {
  br: [
    { type: 'CPF', shape: /^\d{11}$/, check: validator('BR', 'cpf') },
    // Each state numbers its own, and there is no national check.
    { type: 'RG', shape: /^[A-Z]{0,2}(\d{5,9}[\dX]|\d{12,14})$/, check: isNoMistypedCpf },
  ],
  mx: [
    { type: 'CURP', shape: /^[A-ZÑ]{4}\d{6}[A-ZÑ]{6}[A-Z\d]\d$/, check: validator('MX', 'curp') },
    // Real ones fail their check digit.
    { type: 'RFC', shape: /^[A-ZÑ&]{3,4}\d{6}[A-Z\d]{3}$/, check: hasRealDate },
  ],
  ar: [
    { type: 'CUIL', shape: /^\d{11}$/, check: validator('AR', 'cuit') },
    { type: 'DNI', shape: /^\d{7,8}$/ },
  ],
  cl: [{ type: 'RUT', shape: /^\d{7,8}[\dK]$/, check: validator('CL', 'run') }],
  pe: [{ type: 'DNI', shape: /^\d{8}[\dA-K]?$/, check: passesPeruvianCheck }],
  co: [{ type: 'CC', shape: /^\d{6,10}$/ }],
};

export function identityDocumentOf(typed: string, country: CountryCode): IdentityDocument | undefined {
  const number = compact(typed);
  const kind = KINDS[country].find(({ shape }) => shape.test(number));
  // A CPF of one repeated digit passes its own check.
  if (!kind || /^(\d)\1+$/.test(number)) return undefined;

  const { type, check } = kind;
  return !check || check(number, cleanLine(typed)) ? { type, number } : undefined;
}
