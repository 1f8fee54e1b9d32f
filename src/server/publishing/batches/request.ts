/** Turns the drafts that someone has seen into a batch. */
import { hash, randomUUID } from 'node:crypto';
import { dayFirst } from '#src/content/editing/spelling.ts';
import { instantOf } from '#src/content/fields/typed-date.ts';
import { Problem } from '#src/content/problems.ts';
import type { batchCalls } from '#src/contracts/batches.ts';
import { batchMessages } from '#src/i18n/messages/batches.ts';
import { wordMistake } from '#src/i18n/messages/content-mistakes.ts';
import type { BatchRow } from '../../editing/tables.ts';
import type { Asked } from '../../http/answer.ts';
import { noteInAudit } from '../../http/env.ts';
import { Refusal, type Wording } from '../../http/refusal.ts';
import { idempotencyKey, replyLocale } from '../../http/request.ts';
import type { Services } from '../../services.ts';
import { idOf } from './reader.ts';
import { reviewDrafts, type Reviewed } from './review.ts';

type Request = Asked<typeof batchCalls.publish>;

const ROWS_PER_INSERT = 50;
const NAMES_IN_AUDIT = 5;

const invalid = (field: string, words: Wording): Refusal =>
  new Refusal('invalid', { fields: { [field]: words } });
const conflict = (message: Wording): Refusal => new Refusal('conflict', { message });

function dueAt(typed: string, timeZone: string, now: Date): string {
  try {
    const due = instantOf(dayFirst(typed), { timeZone }, 'refused');
    if (due <= now) throw invalid('at', (locale) => batchMessages(locale).pastTime);
    return due.toISOString();
  } catch (error) {
    const mistake = error instanceof Problem && error.mistakes[0]?.mistake;
    if (!mistake) throw error;
    const isUnread = mistake === 'notDate' || mistake === 'relativeDate';
    throw invalid('at', (locale) =>
      isUnread ? batchMessages(locale).notTime : wordMistake(mistake, locale),
    );
  }
}

function refuseUnseen(reviewed: Reviewed[], sent: Request['body']['drafts']): void {
  const seen = new Map(sent.map((draft) => [idOf(draft), draft.seen]));
  for (const { draft } of reviewed) {
    const [problem] = draft.problems;
    if (draft.neededBy) throw conflict((locale) => batchMessages(locale).alsoNeeds(draft.name));
    if (seen.get(idOf(draft)) !== draft.seen)
      throw conflict((locale) => batchMessages(locale).changedSince(draft.name));
    if (problem) throw conflict((locale) => problem.message[locale]);
  }
  if (reviewed.length < seen.size) throw conflict((locale) => batchMessages(locale).draftGone);
}

function store({ db }: Services, batch: BatchRow, reviewed: Reviewed[]): Promise<void> {
  const entries = reviewed.map(
    ({ row: { collection, key, revision, saved_by }, before, after }, position) => ({
      ...{ batch_id: batch.id, collection, key, position, revision, saved_by },
      old_versions: JSON.stringify(before),
      new_versions: JSON.stringify(after),
    }),
  );
  return db.transaction().execute(async (transaction) => {
    const insert = transaction.insertInto('batches').values(batch).returning('id');
    if (!(await insert.onConflict((same) => same.column('id').doNothing()).executeTakeFirst())) return;
    for (let start = 0; start < entries.length; start += ROWS_PER_INSERT) {
      const some = entries.slice(start, start + ROWS_PER_INSERT);
      await transaction.insertInto('batch_entries').values(some).execute();
    }
    // Trying an entry again deals with its earlier refusal.
    const sharing = transaction
      .selectFrom('batch_entries as own')
      .innerJoin('batch_entries as other', (join) =>
        join.onRef('own.collection', '=', 'other.collection').onRef('own.key', '=', 'other.key'),
      )
      .select('other.batch_id')
      .where('own.batch_id', '=', batch.id);
    const refused = transaction.updateTable('batches').where('status', '=', 'failed');
    await refused.set({ is_dismissed: 1 }).where('id', 'in', sharing).execute();
  });
}

/** Gives the batch's id. The same request with the same Idempotency-Key gives the same one. */
export async function requestBatch(services: Services, request: Request): Promise<string> {
  const { db, workspace, now } = services;
  const { context, actor, body } = request;
  const key = idempotencyKey(context);
  const id = key ? hash('sha256', JSON.stringify([actor.name, key, body])).slice(0, 32) : randomUUID();
  if (await db.selectFrom('batches').select('id').where('id', '=', id).executeTakeFirst()) return id;

  const clock = workspace.countries[body.clock ?? request.country.code];
  if (!clock || body.countries.some((code) => !workspace.countries[code]))
    throw invalid(clock ? 'countries' : 'clock', (locale) => batchMessages(locale).noSuchCountry);
  const due = body.at === undefined ? null : dueAt(body.at, clock.timeZone, now());

  const asked = { role: actor.role, locale: replyLocale(context), entries: body.drafts, compared: 0 };
  const reviewed = await reviewDrafts(services, asked);
  const names = reviewed.slice(0, NAMES_IN_AUDIT).map(({ draft }) => draft.name);
  const more = reviewed.length - names.length;
  noteInAudit(context, { subject: names.join(', ') + (more ? ` (+${more})` : '') });
  refuseUnseen(reviewed, body.drafts);

  const batch: BatchRow = {
    id,
    status: 'checking',
    number: null,
    chosen: JSON.stringify([...new Set(body.countries)]),
    affected: JSON.stringify([...new Set(reviewed.flatMap(({ draft }) => draft.countries))]),
    allow_shrink: body.allowShrink ? 1 : 0,
    due_at: due,
    clock: due ? clock.code : null,
    findings: '[]',
    is_dismissed: 0,
    requested_by: actor.name,
    requested_at: now().toISOString(),
    written_at: null,
  };
  await store(services, batch, reviewed);
  return id;
}
