import { hash, timingSafeEqual } from 'node:crypto';
import type { MiddlewareHandler } from 'hono';
import { Refusal } from './refusal.ts';

function digest(text: string): Buffer {
  return hash('sha256', text, 'buffer');
}

/** Requires `Authorization: Bearer <token>`. With no token set, the routes do not exist. */
export function requireToken(token: string | undefined): MiddlewareHandler {
  return (context, next) => {
    if (!token) throw new Refusal('notFound');
    const given = /^Bearer +(.+)$/i.exec(context.req.header('Authorization') ?? '')?.[1] ?? '';
    if (timingSafeEqual(digest(given), digest(token))) return next();

    context.header('WWW-Authenticate', 'Bearer');
    throw new Refusal('unauthorised');
  };
}
