/** Addresses as people retype them, and as mail programs and chats cut them out of a sentence. */
import { plainLetters } from '#src/domain/text.ts';

/**
 * A query and a fragment as they were meant. Values keep their case and their own closing bracket,
 * and a search its last character.
 * Pages inline this as it stands, so it may use no name from outside itself.
 */
export function mendTail(tail: string): string {
  return tail
    .replace(/^\?[^=]*$/, (all) => all.replace(/%3D|%26/gi, decodeURIComponent))
    .replace(/&((amp|#0?38)(;|%3B))+/gi, '&')
    .replace(/([.,;:!*)\]]|%(0[9AD]|2[027]|3E|C2%(A0|BB)|E2%80%..)){1,9}$/i, (end) =>
      /[?&]q=[^?&#]*$/.test(tail) ? end : ((/[([]/.test(tail) ? /[)\]]/.exec(end)?.[0] : '') ?? ''),
    )
    .replace(/(#[^?&]*)[?&](utm_.*)/i, '&$2$1')
    .replace(
      /[?&]{1,3}(%20|\+)*(utm_[a-z]+|gclid|fbclid)(%20|\+)*=/gi,
      (_all, _gap, name: string) => `&${name.toLowerCase()}=`,
    )
    .replace(/^&/, '?');
}

/** A query or a fragment whose mark was escaped or mistyped, and so is part of the path. */
const STRAY_TAIL = /(?:%3F|&|%26|(?=%23))(.*)/i;
const SENTENCE_END = /[\s.,;:!*)\]}>"'»”’…/]{1,20}$/;
/** Long enough to be an order's id, in which case matters. */
const MAY_BE_ID = /^[\w-]{20,}$/;

function decoded(path: string): string {
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

/** What a path that leads nowhere may have meant, the least changed first, and any tail that had run into it. */
export function respell(path: string): { spellings: string[]; tail: string } {
  const [own = '', stray] = path.split(STRAY_TAIL);
  const trimmed = decoded(own)
    .replace(/[\p{Cc}\p{Cf}]/gu, '')
    .replace(SENTENCE_END, '')
    .replace(/(\/index)?\.html?$/i, '');
  const plain = (text: string): string => plainLetters(text).replace(/\p{Pd}/gu, '-');
  const spellings = [
    trimmed,
    trimmed.replace(/[^/]+/g, (segment) => (MAY_BE_ID.test(segment) ? segment : plain(segment))),
    plain(trimmed).replace(/\s/g, ''),
    plain(trimmed).replace(/[\s_+]+/g, '-'),
  ];
  return {
    // One slash in front: "//host" would leave the site.
    spellings: [...new Set(spellings.map((each) => encodeURI(`/${each}`.replace(/\/{2,}/g, '/'))))],
    tail: stray ? `?${stray}`.replace(/%23/, '#').replace('?#', '#') : '',
  };
}
