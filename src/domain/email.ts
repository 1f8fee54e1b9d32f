import type { CountryCode } from './countries.ts';
import { cleanLine } from './typed-text.ts';

const PROVIDERS = ['gmail.com', 'hotmail.com', 'outlook.com', 'icloud.com', 'live.com', 'yahoo.com'];
const BRAZILIAN_PROVIDERS = ['yahoo.com.br', 'uol.com.br', 'bol.com.br', 'terra.com.br'];
const MAX_SUGGESTIONS = 4;

const MISSPELLINGS: Record<string, RegExp> = {
  // Gmail has no country domains, so gmail.com.br and gmail.es are slips too.
  'gmail.com':
    /^((gmai|gmial|gmal|gamil|gnail|gmaill|gmil|gimail|gmeil|gemail|gmaul|gmali)\.[a-z.]+|gmail\.(?!com$)[a-z.]+)$/,
  'hotmail.com':
    /^((hotmai|hotmial|hotmal|hotamil|homail|hotmil|hotmaill|hotnail|hormail|htmail|hotmeil)\.[a-z.]+|hotmail\.(con(\.\w+)?|co|cm|om|comm|cpm|vom|ocm))$/,
  'yahoo.com':
    /^((yaho|yahooo|yhoo|yahho|yaoo|yahou|iahoo)\.[a-z.]+|yahoo\.(con(\.\w+)?|co|cm|om|comm|cpm|vom|ocm))$/,
};

export const EMAIL_SHAPE =
  /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([a-z\d]([a-z\d-]*[a-z\d])?\.)+[a-z]{2,}$/i;

/** Addresses are stored and compared in this form. */
export function normaliseEmail(typed: string): string {
  return cleanLine(typed).toLowerCase();
}

/**
 * One name for all the addresses that reach the same inbox: a +tag is ignored, and so are Gmail's
 * dots. It is for counting prizes, uses and mails. Never send to it or log anyone in by it.
 */
export function mailboxOf(email: string): string {
  const address = normaliseEmail(email).replace(/(?!^)\+[^@]*@/, '@');
  const [, gmailUser] = /^(.*)@(?:gmail|googlemail)\.com$/.exec(address) ?? [];
  return gmailUser ? `${gmailUser.replaceAll('.', '')}@gmail.com` : address;
}

/** The provider that a misspelt domain was meant to be, if the address has one. */
export function intendedDomain(email: string): string | undefined {
  const domain = normaliseEmail(email).split('@').at(-1) ?? '';
  return Object.entries(MISSPELLINGS).find(([, misspelt]) => misspelt.test(domain))?.[0];
}

/** Whole addresses that complete what was typed after the @. */
export function suggestAddresses(typed: string, country: CountryCode): string[] {
  const [user, domainStart] = typed.trim().split('@');
  if (!user || domainStart === undefined) return [];

  const start = domainStart.toLowerCase();
  return [...PROVIDERS, ...(country === 'br' ? BRAZILIAN_PROVIDERS : [])]
    .filter((domain) => domain.startsWith(start) && domain !== start)
    .slice(0, MAX_SUGGESTIONS)
    .map((domain) => `${user}@${domain}`);
}
