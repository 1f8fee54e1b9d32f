import pMap, { pMapSkip } from 'p-map';
import { mailCalls, type KeptMail } from '#src/contracts/outbox.ts';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Feature, PersonalData } from '../feature.ts';
import { answer, type Answer } from '../http/answer.ts';
import { Refusal } from '../http/refusal.ts';
import { listReply } from '../http/request.ts';
import type { Services } from '../services.ts';
import { mailChoices } from './choose.ts';
import { keptMailNames, readKeptMail, removeKeptMail } from './kept.ts';

/** The mail that was kept because no SMTP server is set. */
function mailAdminRoutes({ workspace: { paths } }: Services): Answer[] {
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

async function keptFor(folder: string, email: string): Promise<KeptMail[]> {
  const ifTheirs = async (name: string): Promise<KeptMail | typeof pMapSkip> => {
    const mail = await readKeptMail(folder, name);
    return mail.to === email ? mail : pMapSkip;
  };
  return pMap(await keptMailNames(folder), ifTheirs, { concurrency: 8 });
}

export const keptMail: PersonalData = {
  find: async ({ workspace: { paths } }, email) =>
    (await keptFor(paths.mail, email)).map(({ subject, createdAt }) => ({ subject, createdAt })),
  async erase({ workspace: { paths } }, email) {
    for (const { id } of await keptFor(paths.mail, email)) await removeKeptMail(paths.mail, id);
  },
};

export const mail: Feature = {
  calls: [mailAdminRoutes],
  personalData: { keptMail, mailChoices },
};
