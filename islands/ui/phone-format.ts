import {
  digitRange,
  digitsOf,
  internationalDigits,
  MAX_PHONE_DIGITS,
  mayCarryPrefix,
  nationalDigits,
  type PhoneCountry,
} from '#src/domain/phone.ts';

/** In the shortest mask that holds the digits. Not with maska, which would be 2 KB of every lead form. */
function masked(digits: string, { masks }: PhoneCountry): string {
  const mask = masks.find((each) => each.split('#').length > digits.length) ?? '';
  let position = 0;
  return mask.replace(/#/g, () => digits[position++] ?? '').replace(/\D+$/, '');
}

function unmasked(typed: string): string {
  return (/^\D*\+/.test(typed) ? '+' : '') + digitsOf(typed).slice(0, MAX_PHONE_DIGITS);
}

/** A whole number, as pasted, autofilled or left. One that fits no mask keeps all its digits. */
export function formatWhole(typed: string, country: PhoneCountry): string {
  const national = country.masks.length ? nationalDigits(typed, country) : undefined;
  return national !== undefined && national.length <= digitRange(country).max
    ? masked(national, country)
    : unmasked(typed);
}

/** A number that is being typed. Undefined refuses the key, as one digit too many. */
export function formatPartial(typed: string, country: PhoneCountry): string | undefined {
  const digits = digitsOf(typed);
  if (!country.masks.length || /^\W*[+0]/.test(typed)) return unmasked(typed);
  if (digits.length <= digitRange(country).max) return masked(digits, country);
  return mayCarryPrefix(typed, country) ? unmasked(typed) : undefined;
}

/** The position just after the given number of digits, where the caret belongs whatever the mask. */
export function positionAfter(digitCount: number, text: string): number {
  return new RegExp(`^\\+?(\\D*\\d){${digitCount}}`).exec(text)?.[0].length ?? text.length;
}

/** The list's entry for a number written with another country's code, if only one has that code. */
export function countryOfForeign(
  typed: string,
  chosen: PhoneCountry,
  all: PhoneCountry[],
): PhoneCountry | undefined {
  const digits = internationalDigits(typed);
  if (!digits || digits.startsWith(chosen.dialCode)) return undefined;
  const [first, second] = all.filter(({ dialCode }) => dialCode && digits.startsWith(dialCode));
  return first && !second ? first : all.find(({ dialCode }) => !dialCode);
}
