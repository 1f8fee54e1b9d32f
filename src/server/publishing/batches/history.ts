/** What was published, entry by entry, and the way back to any of it. */
import { batchCalls, type HistoryItem } from '#src/contracts/batches.ts';
import { codesOf } from '#src/settings/countries.ts';
import { pageOf } from '../../db/page.ts';
import { entryNamed } from '../../editing/draft-routes.ts';
import { changeDraft, collectionsFor, workingCopyOf } from '../../editing/drafts.ts';
import { catchUp, changeOf } from '../../editing/journal.ts';
import { answer, type Answer } from '../../http/answer.ts';
import { noteInAudit } from '../../http/env.ts';
import { found } from '../../http/refusal.ts';
import { replyLocale } from '../../http/request.ts';
import type { Services } from '../../services.ts';
import { entryChange, entryDifferences, namedEntry } from './entry-changes.ts';
import { readerOf } from './reader.ts';

export function historyRoutes(services: Services): Answer[] {
  const { db, workspace } = services;
  const written = db
    .selectFrom('batch_entries')
    .innerJoin('batches', 'id', 'batch_id')
    .selectAll('batch_entries')
    .select(['number', 'requested_by', 'written_at'])
    .where('status', '=', 'written');

  return [
    answer(batchCalls.history, ({ context, query, actor }) => {
      const { collection, key } = query;
      const allowed = collectionsFor(actor.role).map(({ name }) => name);
      const changes = written
        .where('collection', 'in', allowed)
        .whereRef('old_versions', '!=', 'new_versions');
      const own = collection ? changes.where((row) => row.and({ collection, key })) : changes;

      const [copy, locale] = [workingCopyOf(workspace), replyLocale(context)];
      const reader = readerOf(copy, locale);
      return pageOf(own.orderBy('number', 'desc').orderBy('position'), query, (row): HistoryItem => {
        const [name, change] = [entryNamed(row, actor.role), changeOf(row)];
        return {
          ...entryChange(copy, name, change, locale),
          id: `${row.number}/${row.collection}/${row.key}`,
          number: row.number ?? 0,
          differences: entryDifferences(name, change, reader),
          savedBy: row.saved_by,
          publishedBy: row.requested_by,
          publishedAt: row.written_at ?? '',
        };
      });
    }),

    answer(batchCalls.restore, async ({ context, params, body, actor }) => {
      const name = entryNamed(params, actor.role);
      const number = Number(found(/^\d{1,9}$/.exec(params.number)?.[0]));
      const wanted = written.where((row) =>
        row.and({ number, collection: params.collection, key: name.key }),
      );
      const earlier = found(changeOf(found(await wanted.executeTakeFirst()))[body.version] ?? undefined);
      noteInAudit(context, { subject: namedEntry(name, earlier, replyLocale(context)).name });

      await catchUp(services);
      await changeDraft(services, workingCopyOf(workspace), name, actor.name, (entry) => ({
        // A country that the school has gained since keeps what it has.
        versions: Object.fromEntries(
          codesOf(workspace).map((code) => [code, earlier[code] ?? entry?.published?.[code] ?? {}]),
        ),
        clashes: [],
        isRemoval: false,
      }));
    }),
  ];
}
