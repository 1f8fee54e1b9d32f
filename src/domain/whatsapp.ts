import { digitsOf } from './phone.ts';

const ABOUT_ANYONE = ['name', 'consultant', 'school', 'course'] as const;

/** Each prepared message, with the placeholders that it takes. */
export const MESSAGE_VALUES = {
  greeting: ABOUT_ANYONE,
  followUp: ABOUT_ANYONE,
  offer: [...ABOUT_ANYONE, 'price', 'date', 'link'],
} as const;

export type WhatsAppMessage = keyof typeof MESSAGE_VALUES;
export type WhatsAppValues = Record<(typeof MESSAGE_VALUES.offer)[number], string | undefined>;

/** It travels in an address. */
export const MAX_MESSAGE_LENGTH = 1000;

/** WhatsApp knows a Mexican number with a 1 after the country's code, and an Argentine one with a 9. */
function whatsAppNumber(phone: string): string {
  return digitsOf(phone)
    .replace(/^52(\d{10})$/, '521$1')
    .replace(/^54(\d{10})$/, '549$1');
}

/** The digits that may be stored for a number as WhatsApp shows it. An older Brazilian one lacks its ninth digit there. */
export function storedSpellings(digits: string): string[] {
  const other = digits
    .replace(/^(?:521|549)(\d{10})$/, '$1')
    .replace(/^(55\d\d)([6-9]\d{7})$/, (_, area: string, rest: string) => `${area}9${rest}`);
  return [...new Set([digits, other])];
}

/** Opens a chat with a stored number, with `text` typed and not yet sent. */
export function whatsAppLink(phone: string, text: string): string {
  return `https://wa.me/${whatsAppNumber(phone)}?text=${encodeURIComponent(text.toWellFormed())}`;
}
