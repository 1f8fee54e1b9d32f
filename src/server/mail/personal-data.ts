import pMap, { pMapSkip } from 'p-map';
import type { KeptMail } from '#src/contracts/outbox.ts';
import type { PersonalData } from '../feature.ts';
import { keptMailNames, readKeptMail, removeKeptMail } from './kept.ts';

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
