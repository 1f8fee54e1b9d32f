import { hash, timingSafeEqual } from 'node:crypto';
import type { Context, MiddlewareHandler } from 'hono';
import { Refusal } from './refusal.ts';

function digest(text: string): Buffer {
  return hash('sha256', text, 'buffer');
}

export function bearerToken(context: Context): string {
  return /^Bearer +(.+)$/i.exec(context.req.header('Authorization') ?? '')?.[1] ?? '';
}

/** Requires `Authorization: Bearer <token>`. With no token set, the routes do not exist. */
export function requireToken(token: string | undefined): MiddlewareHandler {
  return (context, next) => {
    if (!token) throw new Refusal('notFound');
    if (timingSafeEqual(digest(bearerToken(context)), digest(token))) return next();

    context.header('WWW-Authenticate', 'Bearer');
    throw new Refusal('unauthorised');
  };
}
