import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { mailCalls } from '#src/contracts/outbox.ts';
import { answer, type Answer } from '../http/answer.ts';
import { listReply } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { keptMailNames, readKeptMail } from './kept.ts';

/** The mail that was kept because no SMTP server is set. */
export function mailAdminRoutes({ workspace: { paths } }: Services): Answer[] {
  const names = (): Promise<string[]> => keptMailNames(paths.mail);

  return [
    answer(mailCalls.names, async ({ query }) => listReply(await names(), query)),
    answer(mailCalls.mailbox, async ({ query }) => {
      const { data, meta } = listReply(await names(), query);
      return { data: await Promise.all(data.map((name) => readKeptMail(paths.mail, name))), meta };
    }),
    answer(mailCalls.file, async ({ context, params: { name } }) => {
      if (!(await names()).includes(name)) throw new Refusal('notFound');
      return context.body(await readFile(join(paths.mail, name)), 200, { 'Content-Type': 'message/rfc822' });
    }),
  ];
}
