import type { CountryCode } from './countries.ts';

/** One entry of the phone field's country list. `#` in a mask is a digit; masks go short to long. */
export interface PhoneCountry {
  id: string;
  dialCode: string;
  masks: string[];
}

/** The list's last entry: a full international number, with no mask. */
export const OTHER_PHONE_COUNTRY: PhoneCountry = { id: 'other', dialCode: '', masks: [] };
export const MAX_PHONE_DIGITS = 22;

export const HOME_PHONE_COUNTRIES: Record<CountryCode, PhoneCountry> = {
  br: { id: 'br', dialCode: '55', masks: ['(##) ####-####', '(##) #####-####'] },
  mx: { id: 'mx', dialCode: '52', masks: ['## #### ####'] },
  ar: { id: 'ar', dialCode: '54', masks: ['## ####-####', '# ## ####-####'] },
  cl: { id: 'cl', dialCode: '56', masks: ['# #### ####'] },
  pe: { id: 'pe', dialCode: '51', masks: ['## ### ###', '### ### ###'] },
  co: { id: 'co', dialCode: '57', masks: ['### ### ####'] },
};

/** What people dial at home that is no part of the number. */
const WITHOUT_DIALLING_HABITS: Partial<Record<string, (digits: string) => string>> = {
  // 0, then perhaps a two-digit carrier.
  br: (digits) => digits.replace(/^0(\d{2}(?=\d{10,11}$))?/, ''),
  // Abolished in 2019 but still typed, and WhatsApp still shows the 1.
  mx: (digits) => digits.replace(/^(044|045|01|1)(?=\d{10}$)/, ''),
  // A mobile is 0 + area + 15 at home, and 9 + area abroad.
  ar: (digits) => digits.replace(/^0/, '').replace(/^9?(?=\d{12}$)(11|[23]\d{2,3}?)15/, '9$1'),
  // Lima's landlines are written (01).
  pe: (digits) => digits.replace(/^0/, ''),
  hu: (digits) => digits.replace(/^06/, ''),
  tm: (digits) => digits.replace(/^8(?=\d{8}$)/, ''),
};

export function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}

export function digitRange({ masks }: PhoneCountry): { min: number; max: number } {
  const lengths = masks.map((mask) => mask.split('#').length - 1);
  return { min: lengths[0] ?? 7, max: lengths.at(-1) ?? MAX_PHONE_DIGITS };
}

/** The digits after a leading + or 00, when the number was written that way. */
export function internationalDigits(typed: string): string | undefined {
  return /^\D*(\+|00)/.test(typed) ? digitsOf(typed).replace(/^00/, '') : undefined;
}

/** The number as the country's mask holds it. Undefined when it carries another country's code. */
export function nationalDigits(typed: string, country: PhoneCountry): string | undefined {
  const { id, dialCode } = country;
  const international = internationalDigits(typed);
  if (international !== undefined && !international.startsWith(dialCode)) return undefined;

  let digits = international ?? digitsOf(typed);
  const { max } = digitRange(country);
  // A dial code can also be an area code (Brazil's 55), so it goes only when the number is too long.
  const hasDialCode = digits.startsWith(dialCode) && digits.length > max;
  if (international !== undefined || hasDialCode) digits = digits.slice(dialCode.length);

  const withoutHabits = WITHOUT_DIALLING_HABITS[id];
  if (withoutHabits) return withoutHabits(digits);
  // Italy and a few others keep their leading zero; the server's parser knows which.
  return digits.length > max ? digits.replace(/^0/, '') : digits;
}

/** Whether more digits than the mask holds can still turn out to be a prefixed number. */
export function mayCarryPrefix(typed: string, { id, dialCode }: PhoneCountry): boolean {
  const digits = digitsOf(typed);
  return /^\W*[+0]/.test(typed) || digits.startsWith(dialCode) || (id === 'ar' && /^\d{2,5}15/.test(digits));
}
