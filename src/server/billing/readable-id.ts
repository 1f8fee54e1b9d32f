import { randomInt } from 'node:crypto';

/** No vowels to spell a word with, and nothing that reads as another character. */
const ALPHABET = '23456789BCDFGHJKMNPQRSTVWXZ';

/** For a person to read out or type. */
export function readableId(length: number): string {
  return Array.from({ length }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}
