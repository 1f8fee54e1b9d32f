import { mkdirSync, rmSync } from 'node:fs';
import ky from 'ky';
import { newSecret } from '#src/server/accounts/secrets.ts';
import { startServer } from '#src/server/start.ts';
import { packagePath } from '#src/settings/paths.ts';
import { openWorkspace } from '#src/settings/workspace.ts';
import { step } from '../commands/progress.ts';
import { storeManyLeads } from './many-leads.ts';
import { median, msOf } from './rows.ts';

const LEADS = 1_000_000;
const READS = {
  'first page': '/leads?country=br&limit=25',
  'page 4,000': '/leads?country=br&limit=25&offset=100000',
  'by address': '/leads?email=person7@example.com',
  'search, every country': '/leads?limit=25&search=nobody',
  'search, common': '/leads?country=br&limit=25&search=maria+nunez',
  'search, no match': '/leads?country=br&limit=25&search=nobody',
  'by campaign': '/leads?country=br&limit=25&campaign=data-week',
  'failed deliveries': '/leads?country=br&limit=25&delivery=dead',
  outbox: '/outbox?limit=25',
  'outbox, mail': '/outbox?limit=25&channel=mail',
  'report, 90 days': '/report?country=br&days=90',
};

/** Times the back office's lists on a generated SQLite database, which takes two minutes to fill. */
export async function benchLists(): Promise<void> {
  const folder = packagePath('.cache/bench-lists');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const ADMIN_TOKEN = newSecret();
  const server = await startServer(openWorkspace(folder, { ADMIN_TOKEN, LOG_LEVEL: 'error' }), { port: 0 });

  const options = { headers: { Authorization: `Bearer ${ADMIN_TOKEN}` }, timeout: false } as const;
  async function read(path: string): Promise<void> {
    const { body } = await ky(`http://127.0.0.1:${server.port}/api/admin${path}`, options);
    await body?.pipeTo(new WritableStream());
  }
  const msToRead = async (path: string): Promise<number> => Math.round(await msOf(() => read(path)));

  try {
    // They would look for content, and this school has none.
    await server.services.jobs.stop();
    await step('Generate', () => storeManyLeads(server.services.db, LEADS).then(() => `${LEADS} leads`));
    const medians: Record<string, { ms: number }> = {};
    for (const [name, path] of Object.entries(READS)) {
      const runs = [await msToRead(path), await msToRead(path), await msToRead(path)];
      medians[name] = { ms: median(runs) };
    }
    console.table({ ...medians, 'CSV of a country': { ms: await msToRead('/leads.csv?country=br') } });
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
