/** How often a room tells its readers how many they are, which also shows them that the stream is alive. */
export const HEARTBEAT_MS = 10_000;

/** How many messages a page's list holds. */
export const LISTED_MESSAGES = 150;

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

const LABEL = String.raw`[\p{L}\d-]+`;
const ENDING = String.raw`(?:[.,](?:com|net|org|edu|gov|gob|br|mx)(?![\p{L}\d]))`;
const AFTER_NAME = [
  // Beside a space, only a domain's ending tells an address from a mention.
  String.raw`\s*@\s*${LABEL}(?:\.${LABEL})*${ENDING}+(?:\.${LABEL})*`,
  String.raw`@${LABEL}(?:\.${LABEL})+`,
  // One letter is the Spanish "tod@s".
  String.raw`@[\p{L}\d-]{2,}`,
];
const ADDRESS = new RegExp(String.raw`[\p{L}\d_.%+'-]+(?:${AFTER_NAME.join('|')})`, 'gu');

/** People paste their address to ask for the slides, and anyone can read the room. */
export function hideAddresses(text: string): string {
  return text.replace(ADDRESS, '•••@•••');
}

/** Seconds until a pace allows another message, given when the one that fills it was sent. */
export function secondsToWait({ seconds }: Pace, sentAt: string | undefined, now: Date): number {
  return sentAt ? Math.max(0, Math.ceil(seconds + (Date.parse(sentAt) - now.getTime()) / 1000)) : 0;
}

/** Doubles up to 16 seconds. `chance`, from 0 to 1, keeps a whole room from returning at one moment. */
export function reconnectDelay(earlierFailures: number, chance: number): number {
  return Math.min(2000 * 2 ** earlierFailures, 16_000) * (0.25 + 0.75 * chance);
}
