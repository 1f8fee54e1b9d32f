import { Unwritable } from '#src/content/files/writable.ts';
import { batchCalls, COMPARED_AT_FIRST, type Batch, type Review } from '#src/contracts/batches.ts';
import { batchMessages } from '#src/i18n/messages/batches.ts';
import { codesOf } from '#src/settings/countries.ts';
import { catchUp, refuseUnwritableFolder } from '../../editing/journal.ts';
import type { BatchRow } from '../../editing/tables.ts';
import { answer, type Answer, type Asked } from '../../http/answer.ts';
import { noteInAudit } from '../../http/env.ts';
import { found, Refusal } from '../../http/refusal.ts';
import { replyLocale } from '../../http/request.ts';
import type { Services } from '../../services.ts';
import { isRolledBack } from '../../site/release.ts';
import { findingOf, problemOf } from '../findings.ts';
import { UNWRITTEN } from './advance.ts';
import { batchesFor, batchReply, openBatches, waitingCountries } from './progress.ts';
import { requestBatch } from './request.ts';
import { reviewDrafts } from './review.ts';

export const BATCH_JOB = 'publish-drafts';
const MAX_OPEN = 50;

export function batchRoutes(services: Services): Answer[] {
  const { db, workspace, jobs } = services;

  /** Catches the files up, and gives what would keep a batch from being written to them. */
  async function folderProblems(): Promise<Review['problems']> {
    try {
      refuseUnwritableFolder(workspace.paths);
      await catchUp(services);
      return [];
    } catch (error) {
      if (error instanceof Unwritable) return [problemOf(findingOf(error))];
      throw error;
    }
  }

  async function batchNamed({ context, actor }: Asked, id: string): Promise<Batch> {
    const batch = await batchesFor(db, actor.role).where('id', '=', id).executeTakeFirst();
    return batchReply(services, found(batch), replyLocale(context));
  }

  /** Says whether the batch was in one of these states. */
  async function change(
    asked: Asked<typeof batchCalls.cancel>,
    from: readonly BatchRow['status'][],
    changes: Partial<BatchRow>,
  ): Promise<boolean> {
    const { id, entries } = await batchNamed(asked, asked.params.id);
    noteInAudit(asked.context, { subject: entries.map(({ name }) => name).join(', ') });
    const batch = db.updateTable('batches').where('id', '=', id).where('status', 'in', from);
    return Boolean(await batch.set(changes).returning('id').executeTakeFirst());
  }

  return [
    answer(batchCalls.review, async ({ context, body, actor }) => {
      const problems = await folderProblems();
      const asked = { ...body, role: actor.role, locale: replyLocale(context), compared: COMPARED_AT_FIRST };
      const drafts = (await reviewDrafts(services, asked)).map(({ draft }) => draft);
      const behind = await waitingCountries(services);
      const waiting = codesOf(workspace).filter(
        (code) => behind.includes(code) || isRolledBack(workspace.paths.releases(code)),
      );
      return { data: { drafts, waiting, problems } };
    }),

    answer(batchCalls.publish, async (asked) => {
      const [problem] = await folderProblems();
      if (problem) throw new Refusal('conflict', { message: (locale) => problem.message[locale] });
      const data = await batchNamed(asked, await requestBatch(services, asked));
      void jobs.run(BATCH_JOB);
      return { data };
    }),

    answer(batchCalls.open, async ({ context, query: { collection, key }, actor }) => {
      const open = openBatches(services, actor.role).limit(MAX_OPEN);
      const holding = db.selectFrom('batch_entries').select('batch_id');
      const own =
        collection &&
        open.where(
          'id',
          'in',
          holding.where((row) => row.and({ collection, key })),
        );
      const batches = await (own || open).execute();
      return {
        data: await Promise.all(batches.map((row) => batchReply(services, row, replyLocale(context)))),
      };
    }),

    answer(batchCalls.get, async (asked) => ({ data: await batchNamed(asked, asked.params.id) })),

    answer(batchCalls.cancel, async (asked) => {
      const unwritten = [...UNWRITTEN, 'failed', 'cancelled'] as const;
      if (!(await change(asked, unwritten, { status: 'cancelled' })))
        throw new Refusal('conflict', { message: (locale) => batchMessages(locale).alreadyWritten });
    }),

    answer(batchCalls.dismiss, async (asked) => {
      await change(asked, ['failed', 'written'], { is_dismissed: 1 });
    }),
  ];
}
