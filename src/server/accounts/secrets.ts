import { hash, randomBytes, scrypt, timingSafeEqual } from 'node:crypto';

/** One of OWASP's equivalent settings, at 32 MB. A stored hash names its own, so this can rise. */
const COST = [2 ** 15, 8, 3].join('-');

function derive(password: string, cost: string, salt: string): Promise<Buffer> {
  const [N, r, p] = cost.split('-').map(Number);
  return new Promise((resolve, reject) => {
    // Keyboards differ in how they write an accent.
    scrypt(password.normalize(), salt, 32, { N, r, p, maxmem: 2 ** 28 }, (error, key) =>
      error ? reject(error) : resolve(key),
    );
  });
}

export function newSecret(): string {
  return randomBytes(32).toString('base64url');
}

/** Enough for a random secret, which cannot be guessed as a password can. */
export function digestOf(secret: string): string {
  return hash('sha256', secret, 'base64url');
}

export async function hashPassword(password: string): Promise<string> {
  const salt = newSecret();
  return ['scrypt', COST, salt, (await derive(password, COST, salt)).toString('base64url')].join('$');
}

/** Takes as long with no stored hash, so that the time does not tell who has an account. */
export async function isPasswordOf(stored: string | null | undefined, password: string): Promise<boolean> {
  const [, cost = COST, salt = '', expected] = stored?.split('$') ?? [];
  const key = await derive(password, cost, salt);
  return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, 'base64url'));
}
