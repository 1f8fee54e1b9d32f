import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { Refusal } from './refusal.ts';

const MAX_BODY_BYTES = 64 * 1024;

const counted = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError: () => {
    throw new Refusal('tooLarge');
  },
});

/** Node holds a body to its declared length. Hono's own check makes a web stream of it even then. */
export const limitBody: MiddlewareHandler = (context, next) =>
  Number(context.req.header('Content-Length')) <= MAX_BODY_BYTES ? next() : counted(context, next);
