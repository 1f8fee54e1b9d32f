import { hash, timingSafeEqual } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { Refusal } from './refusal.ts';

function digest(text: string): Buffer {
  return hash('sha256', text, 'buffer');
}

export function isSameSecret(given: string, expected: string): boolean {
  return timingSafeEqual(digest(given), digest(expected));
}

export function bearerToken(context: Context): string {
  return /^Bearer +(.+)$/i.exec(context.req.header('Authorization') ?? '')?.[1] ?? '';
}

/** Requires `Authorization: Bearer` with one of these. With none of them set, the routes do not exist. */
export function requireToken(...settings: (string | undefined)[]): MiddlewareHandler {
  const tokens = settings.filter((token) => token !== undefined);
  return (context, next) => {
    if (!tokens.length) throw new Refusal('notFound');
    if (tokens.some((token) => isSameSecret(bearerToken(context), token))) return next();

    context.header('WWW-Authenticate', 'Bearer');
    throw new Refusal('unauthorised');
  };
}
