import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { jwtVerify, SignJWT } from 'jose';
import { newSecret } from './secrets.ts';

const LIFETIME_SECONDS = 15 * 60;

/** Made at the first start. Linking it into place lets only one of several servers win. */
function keyIn(file: string): Buffer {
  if (existsSync(file)) return readFileSync(file);
  const candidate = `${file}.${newSecret()}`;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(candidate, newSecret(), { mode: 0o600, flush: true });
  try {
    linkSync(candidate, file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  } finally {
    rmSync(candidate);
  }
  return readFileSync(file);
}

/** Short-lived tokens that name a session. They are JWTs because the browser reads their expiry. */
export class AccessTokens {
  readonly #key: Buffer;
  readonly #now: () => Date;

  constructor(keyFile: string, now: () => Date) {
    this.#key = keyIn(keyFile);
    this.#now = now;
  }

  issue(sessionId: string): Promise<string> {
    return new SignJWT({ sid: sessionId })
      .setProtectedHeader({ alg: 'HS256' })
      .setIssuedAt(this.#now())
      .setExpirationTime(new Date(this.#now().getTime() + LIFETIME_SECONDS * 1000))
      .sign(this.#key);
  }

  /** Undefined for a token that is forged, damaged or expired. */
  async sessionIdOf(token: string): Promise<string | undefined> {
    const options = { algorithms: ['HS256'], currentDate: this.#now() };
    const verified = await jwtVerify<{ sid: string }>(token, this.#key, options).catch(() => undefined);
    return verified?.payload.sid;
  }
}
