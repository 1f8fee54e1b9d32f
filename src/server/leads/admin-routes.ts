import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { leadCalls, type AdminLead } from '#src/contracts/back-office.ts';
import { outboxCalls } from '#src/contracts/outbox.ts';
import { pageOf } from '../db/page.ts';
import { answer, type Answer } from '../http/answer.ts';
import { sendCsv } from '../http/csv.ts';
import type { Services } from '../services.ts';
import { countOlderLeads, sendOlderLeads } from './older-leads.ts';
import { findLeads, presentLead, withNames, type LeadQuery } from './search.ts';
import { PROGRAM_SHEET, staffSheet } from './sheets.ts';

const BATCH_SIZE = 500;

export function leadAdminRoutes({ db, content, now, outbox }: Services): Answer[] {
  /** Each batch starts after the last row sent, so leads that arrive meanwhile shift nothing. */
  async function* batchesOf(query: LeadQuery): AsyncGenerator<AdminLead[]> {
    for (let rest = query; ;) {
      const leads = (await rest.limit(BATCH_SIZE).execute()).map(presentLead);
      const last = leads.at(-1);
      if (!last) return;
      yield await Promise.all(leads.map((lead) => withNames(content, lead)));
      rest = query.where(sql<boolean>`(created_at, id) < (${last.createdAt}, ${last.id})`);
    }
  }

  /** The headings go out before the first row, so the leads that have answers are read twice. */
  async function questionsIn(query: LeadQuery): Promise<string[]> {
    const labels = new Set<string>();
    for await (const leads of batchesOf(query.where('answers', 'is not', null))) {
      for (const { label } of leads.flatMap(({ answers }) => answers)) labels.add(label);
      await nextTurn();
    }
    return [...labels];
  }

  return [
    answer(leadCalls.list, async ({ country, query }) => {
      const page = await pageOf(findLeads(db, query, country.timeZone), query, presentLead);
      return { ...page, data: await Promise.all(page.data.map((lead) => withNames(content, lead))) };
    }),

    answer(leadCalls.csv, async ({ context, country: { timeZone }, query }) => {
      const leads = findLeads(db, query, timeZone);
      const sheet = query.language
        ? staffSheet(query.language, timeZone, await questionsIn(leads))
        : PROGRAM_SHEET;
      return sendCsv(
        context,
        'leads.csv',
        { ...sheet, delimiter: query.delimiter ?? sheet.delimiter },
        batchesOf(leads),
      );
    }),

    answer(outboxCalls.countOlderLeads, async ({ country }) => ({
      data: { count: await countOlderLeads(db, country) },
    })),
    answer(outboxCalls.sendOlderLeads, async ({ country }) => {
      const queued = await sendOlderLeads(db, country, now());
      outbox.wake();
      return { data: { queued } };
    }),
  ];
}
