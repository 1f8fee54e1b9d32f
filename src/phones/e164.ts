import { isSupportedCountry, parsePhoneNumberFromString, type PhoneNumber } from 'libphonenumber-js/max';
import {
  digitsOf,
  HOME_PHONE_COUNTRIES,
  internationalDigits,
  nationalDigits,
  type PhoneCountry,
} from '#src/domain/phone.ts';

/** Where numbers vary in length, as in Germany, a mobile with its dial code and no + also reads as a landline. */
function mobileWithoutPlus(typed: string, { dialCode }: PhoneCountry): PhoneNumber | undefined {
  const digits = digitsOf(typed);
  const number = digits.startsWith(dialCode) ? parsePhoneNumberFromString(`+${digits}`) : undefined;
  return number?.getType() === 'MOBILE' ? number : undefined;
}

/** A number as typed with `chosen` in the country list, in E.164; undefined if it cannot exist. */
export function toE164(typed: string, chosen: PhoneCountry): string | undefined {
  const international = chosen.dialCode
    ? internationalDigits(typed)
    : (internationalDigits(typed) ?? digitsOf(typed));
  const country =
    international === undefined
      ? chosen
      : Object.values(HOME_PHONE_COUNTRIES).find(({ dialCode }) => international.startsWith(dialCode));

  const region = country?.id.toUpperCase() ?? '';
  const written = international === undefined ? typed : `+${international}`;
  // Our own rules go first: libphonenumber refuses the old prefixes that people still dial.
  const number =
    country && isSupportedCountry(region)
      ? parsePhoneNumberFromString(nationalDigits(written, country) ?? '', region)
      : parsePhoneNumberFromString(written);
  // A number that has a type is valid.
  if (number?.getType() === 'MOBILE') return number.number;
  const meant = mobileWithoutPlus(typed, chosen) ?? number;
  return meant?.isValid() ? meant.number : undefined;
}
