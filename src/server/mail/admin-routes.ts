import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono } from 'hono';
import type { ServerEnv } from '../http/env.ts';
import { listReply, paging, readQuery } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { keptMailNames, readKeptMail } from './kept.ts';

/** The mail that was kept because no SMTP server is set. */
export function mailAdminRoutes({ workspace: { paths } }: Services): Hono<ServerEnv> {
  const names = (): Promise<string[]> => keptMailNames(paths.mail);

  return new Hono<ServerEnv>()
    .get('/mail', async (context) => context.json(listReply(await names(), readQuery(context, paging))))
    .get('/mailbox', async (context) => {
      const { data, meta } = listReply(await names(), readQuery(context, paging));
      return context.json({
        data: await Promise.all(data.map((name) => readKeptMail(paths.mail, name))),
        meta,
      });
    })
    .get('/mail/:name', async (context) => {
      const name = context.req.param('name');
      if (!(await names()).includes(name)) throw new Refusal('notFound');
      return context.body(await readFile(join(paths.mail, name)), 200, { 'Content-Type': 'message/rfc822' });
    });
}
