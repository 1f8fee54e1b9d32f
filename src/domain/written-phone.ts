import { digitsOf, HOME_PHONE_COUNTRIES } from './phone.ts';

/** A stored number as people write it: +55 (21) 98765-0001. One from outside the six countries stays as stored. */
export function writtenPhone(stored: string): string {
  for (const { dialCode, masks } of Object.values(HOME_PHONE_COUNTRIES)) {
    if (!stored.startsWith(`+${dialCode}`)) continue;
    const digits = digitsOf(stored).slice(dialCode.length);
    const mask = masks.find((candidate) => candidate.split('#').length - 1 === digits.length);
    let place = 0;
    if (mask) return `+${dialCode} ${mask.replace(/#/g, () => digits.charAt(place++))}`;
  }
  return stored;
}
