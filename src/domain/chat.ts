/** How often a room tells its readers how many they are, which also shows them that the stream is alive. */
export const HEARTBEAT_MS = 10_000;

/** How many messages a page's list holds. */
export const LISTED_MESSAGES = 150;

/** How long moderators can still read a message that was deleted. */
export const DELETED_MESSAGE_DAYS = 30;

export interface Pace {
  messages: number;
  seconds: number;
}

/** "Ana Souza Lima" goes by "Ana L.". Someone who typed an address as their name goes by its start. */
export function chatName(fullName: string): string {
  const [first = '', ...others] = fullName.replace(/@\S*/g, '').trim().split(/\s+/);
  const initial = others.at(-1)?.match(/\p{L}/u)?.[0];
  return ([...first].slice(0, 30).join('') || '…') + (initial ? ` ${initial.toUpperCase()}.` : '');
}

/** With the day unless it is today, and the year unless it is this one. Not Intl, which is slow to start. */
export function chatTime(at: Date, now: Date): string {
  const time = at.toTimeString().slice(0, 'HH:mm'.length);
  if (at.toDateString() === now.toDateString()) return time;
  const day = [at.getDate(), at.getMonth() + 1].map((part) => String(part).padStart(2, '0')).join('/');
  return `${day}${at.getFullYear() === now.getFullYear() ? '' : `/${at.getFullYear()}`} ${time}`;
}

const LABEL = String.raw`[\p{L}\d-]+`;
const WORD_END = String.raw`(?![\p{L}\d])`;
const ENDING = String.raw`(?:[.,](?:com|net|org|edu|gov|gob|br|mx)${WORD_END})`;
const AFTER_NAME = [
  // Beside a space, only a domain's ending tells an address from a mention.
  String.raw`\s*@\s*${LABEL}(?:\.${LABEL})*${ENDING}+(?:\.${LABEL})*`,
  String.raw`@(?:${LABEL}\.)+\p{L}{2,}${WORD_END}`,
  // With no ending, only a provider's name tells an address from `react@latest`.
  String.raw`@(?:gmail|hotmail|outlook|yahoo|icloud|uol|bol|terra|prodigy|protonmail)${WORD_END}`,
];
const ADDRESS = new RegExp(String.raw`[\p{L}\d_.%+'-]+(?:${AFTER_NAME.join('|')})`, 'giu');
/** A version, a picture's density, the Spanish "tod@s" at the end of a sentence, and a Git remote. */
const LOOKALIKE = /@(?:v?\d+\.[\dx]|\dx\.|s\.)|^git@/;

/** People paste their address to ask for the slides, and anyone can read the room. */
export function hideAddresses(text: string): string {
  return text.replace(ADDRESS, (found) => (LOOKALIKE.test(found) ? found : '•••@•••'));
}

/** How far two servers' clocks may differ. */
const SKEW_SECONDS = 2;

/** Seconds until a pace allows another message, given when the one that fills it was sent. */
export function secondsToWait({ seconds }: Pace, sentAt: string | undefined, now: Date): number {
  const age = sentAt ? (now.getTime() - Date.parse(sentAt)) / 1000 : Infinity;
  // A message from the future was stamped by a clock that has since been set back.
  return age < -SKEW_SECONDS ? 0 : Math.max(0, Math.min(seconds, Math.ceil(seconds - age)));
}

/** Doubles up to 16 seconds. `chance`, from 0 to 1, keeps a whole room from returning at one moment. */
export function reconnectDelay(earlierFailures: number, chance: number): number {
  return Math.min(2000 * 2 ** earlierFailures, 16_000) * (0.25 + 0.75 * chance);
}
