/** What people type or paste goes through here, in the browser and on the server. Passwords do not. */

export const MAX_SEARCH_LENGTH = 80;

/** An emoji is held together by the same invisible marks, so it is matched first and kept. */
const EMOJI_OR_INVISIBLE =
  /(\p{ExtPict}(?:[\p{EMod}\u{e0020}-\u{e007f}]|\ufe0f|\u200d(?=\p{ExtPict}))*|[\d#*]\ufe0f\u20e3)|[\p{DI}\p{Cs}]/gu;

/** Without the marks that chats and documents add to copied text, such as U+200B. Line breaks stay. */
export function cleanText(typed: string): string {
  return typed
    .replace(EMOJI_OR_INVISIBLE, '$1')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replace(/[^\P{Cc}\n]/gu, ' ')
    .normalize()
    .trim();
}

export function cleanLine(typed: string): string {
  return cleanText(typed).replace(/\s+/g, ' ');
}
