import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js/max';
import {
  digitsOf,
  HOME_PHONE_COUNTRIES,
  internationalDigits,
  nationalDigits,
  type PhoneCountry,
} from '#src/domain/phone.ts';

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
  return number?.isValid() ? number.number : undefined;
}
