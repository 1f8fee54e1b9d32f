import { mkdirSync, rmSync } from 'node:fs';
import ky from 'ky';
import { shiftDay } from '#src/domain/days.ts';
import { newSecret } from '#src/server/accounts/secrets.ts';
import { startServer } from '#src/server/start.ts';
import { packagePath } from '#src/settings/paths.ts';
import { openWorkspace } from '#src/settings/workspace.ts';
import { step } from '../commands/progress.ts';
import { gatherAll, workManyPeople } from './many-people.ts';
import { storeManyLeads } from './many-leads.ts';
import { storeManySales } from './many-sales.ts';
import { median, msOf } from './rows.ts';

const LEADS = 1_000_000;
const TODAY = new Date().toISOString().slice(0, 10);
const results = (days: number, by: string): string =>
  `/report/results?country=br&from=${shiftDay(TODAY, 1 - days)}&to=${TODAY}&by=${by}`;
const READS = {
  'first page': '/leads?country=br&limit=25',
  'page 4,000': '/leads?country=br&limit=25&offset=100000',
  'by address': '/leads?email=person7@example.com',
  'search, every country': '/leads?limit=25&search=nobody',
  'search, common': '/leads?country=br&limit=25&search=maria+nunez',
  'search, no match': '/leads?country=br&limit=25&search=nobody',
  'by campaign': '/leads?country=br&limit=25&campaign=data-week',
  'failed deliveries': '/leads?country=br&limit=25&delivery=dead',
  contacts: '/desk/people?limit=25',
  'contacts, page 4,000': '/desk/people?limit=25&offset=100000',
  'contacts of a country': '/desk/people?limit=25&country=br',
  'contacts, by address': '/desk/people?email=person7@example.com',
  'contacts, search, common': '/desk/people?limit=25&search=maria+nunez',
  'contacts, search, no match': '/desk/people?limit=25&search=nobody',
  'contacts, by stage': '/desk/people?limit=25&stage=offered',
  'contacts, by consultant': '/desk/people?limit=25&consultant=consultant-1',
  'contacts, unassigned': '/desk/people?limit=25&consultant=none',
  'contacts, next step due': '/desk/people?limit=25&due=true',
  'contacts, by campaign': '/desk/people?limit=25&campaign=data-week',
  consultants: '/consultants',
  outbox: '/outbox?limit=25',
  'outbox, mail': '/outbox?limit=25&channel=mail',
  'report, 90 days': '/report?country=br&days=90',
  'results by campaign, 30 days': results(30, 'campaign'),
  'results by ad, a year': results(365, 'ad'),
  'results by course, a year': results(365, 'course'),
  'results by consultant, a year': results(365, 'consultant'),
};

const EXPORTS = {
  'CSV of a country’s leads': '/leads.csv?country=br',
  'CSV of a country’s contacts': '/desk/people.csv?country=br',
};
const CONSULTANT_READS = {
  'a consultant’s contacts': '/desk/people?limit=25',
  'a consultant’s search': '/desk/people?limit=25&search=nobody',
  'a consultant’s Today': '/desk/today',
};

/** Times the back office's lists on a generated SQLite database, which takes minutes to fill. */
export async function benchLists(): Promise<void> {
  const folder = packagePath('.cache/bench-lists');
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const ADMIN_TOKEN = newSecret();
  const server = await startServer(openWorkspace(folder, { ADMIN_TOKEN, LOG_LEVEL: 'error' }), { port: 0 });

  const { services } = server;
  const asAdministrator = { Authorization: `Bearer ${ADMIN_TOKEN}` };
  async function read(path: string, headers: Record<string, string>): Promise<void> {
    const { body } = await ky(`http://127.0.0.1:${server.port}/api/admin${path}`, {
      headers,
      timeout: false,
    });
    await body?.pipeTo(new WritableStream());
  }
  const times: Record<string, { ms: number }> = {};
  async function time(
    reads: Record<string, string>,
    headers: Record<string, string>,
    count = 3,
  ): Promise<void> {
    for (const [name, path] of Object.entries(reads)) {
      const runs = [];
      while (runs.length < count) runs.push(await msOf(() => read(path, headers)));
      times[name] = { ms: Math.round(median(runs)) };
    }
  }

  try {
    // They would look for content, and this school has none.
    await services.jobs.stop();
    await step('Generate', () => storeManyLeads(services.db, LEADS).then(() => `${LEADS} leads`));
    await step('Gather', async () => `${await gatherAll(services)} people`);
    const { cookie, personId } = await workManyPeople(services.db);
    await step('Sell', async () => `${await storeManySales(services.db)} orders`);

    await time({ 'results, a year not yet counted': results(365, 'ad') }, asAdministrator, 1);
    await time({ ...READS, 'a contact’s record': `/desk/people/${personId}` }, asAdministrator);
    await time(CONSULTANT_READS, { cookie });
    await time(EXPORTS, asAdministrator, 1);
    console.table(times);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}
