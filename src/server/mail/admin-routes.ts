import { existsSync, readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import type { ServerEnv } from '../http/env.ts';
import { listReply, paging, readQuery } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';

/** The mail that was kept because no SMTP server is set. */
export function mailAdminRoutes({ workspace: { paths } }: Services): Hono<ServerEnv> {
  const newestFirst = (): string[] =>
    existsSync(paths.mail)
      ? readdirSync(paths.mail)
          .filter((name) => name.endsWith('.eml'))
          .sort()
          .reverse()
      : [];

  return new Hono<ServerEnv>()
    .get('/mail', (context) => context.json(listReply(newestFirst(), readQuery(context, paging))))
    .get('/mail/:name', async (context) => {
      const name = context.req.param('name');
      if (!newestFirst().includes(name)) throw new Refusal('notFound');
      return context.body(await readFile(join(paths.mail, name)), 200, { 'Content-Type': 'message/rfc822' });
    });
}
