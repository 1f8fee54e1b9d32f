import { stdnum } from 'stdnum';
import type { IdentityDocument } from '#src/contracts/loans.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { compact } from '#src/domain/personal-details.ts';

/** The first kind whose shape fits decides. `check` names a validator of stdnum. */
const KINDS: Record<CountryCode, { type: string; shape: RegExp; check?: [string, string] }[]> = {
  br: [
    { type: 'CPF', shape: /^\d{11}$/, check: ['BR', 'cpf'] },
    // Each state numbers its own, and there is no national check.
    { type: 'RG', shape: /^[A-Z]{0,2}(\d{5,9}[\dX]|\d{12,14})$/ },
  ],
  mx: [
    { type: 'CURP', shape: /^[A-ZÑ]{4}\d{6}[A-ZÑ]{6}[A-Z\d]\d$/, check: ['MX', 'curp'] },
    // Real ones fail their check digit.
    { type: 'RFC', shape: /^[A-ZÑ&]{3,4}\d\d(0[1-9]|1[0-2])[0-3]\d[A-Z\d]{3}$/ },
  ],
  ar: [
    { type: 'CUIL', shape: /^\d{11}$/, check: ['AR', 'cuit'] },
    { type: 'DNI', shape: /^\d{7,8}$/ },
  ],
  cl: [{ type: 'RUT', shape: /^\d{7,8}[\dK]$/, check: ['CL', 'run'] }],
  pe: [{ type: 'DNI', shape: /^\d{8}[\dA-K]?$/, check: ['PE', 'cui'] }],
  co: [{ type: 'CC', shape: /^\d{6,10}$/ }],
};

export function identityDocumentOf(typed: string, country: CountryCode): IdentityDocument | undefined {
  const number = compact(typed);
  const kind = KINDS[country].find(({ shape }) => shape.test(number));
  // A CPF of one repeated digit passes its own check.
  if (!kind || /^(\d)\1+$/.test(number)) return undefined;

  const { type, check } = kind;
  const passes = !check || stdnum[check[0]]?.[check[1]]?.validate(number).isValid;
  return passes ? { type, number } : undefined;
}
