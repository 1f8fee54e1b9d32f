/** Drafts as someone sees them before publishing. */
import { hash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { mistakesIn, respelt } from '#src/content/editing/check-versions.ts';
import { referencesIn } from '#src/content/editing/references.ts';
import type { Role } from '#src/contracts/back-office.ts';
import type { ReviewedDraft } from '#src/contracts/batches.ts';
import type { EntryRef } from '#src/contracts/publishing.ts';
import type { Locale } from '#src/domain/countries.ts';
import type { Change } from '#src/domain/replay.ts';
import { collectionsFor, opened, workingCopyOf } from '../../editing/drafts.ts';
import { storedName } from '../../editing/journal.ts';
import { unknownIdsOf } from '../../editing/summaries.ts';
import type { DraftRow } from '../../editing/tables.ts';
import type { Services } from '../../services.ts';
import { problemOf } from '../findings.ts';
import { entryChange, entryDifferences } from './entry-changes.ts';
import { entryFindings } from './entry-findings.ts';
import { withNeeded } from './needs.ts';
import { idOf, readerOf } from './reader.ts';

/** How many are looked at before other requests get their turn. */
const AT_A_STRETCH = 20;

export interface Reviewed extends Change {
  row: DraftRow;
  draft: ReviewedDraft;
}

interface Asked {
  role: Role;
  locale: Locale;
  /** By default all that have a draft. */
  entries?: EntryRef[] | undefined;
  collection?: string | undefined;
  /** How many get their differences. */
  compared: number;
}

export async function reviewDrafts({ db, workspace }: Services, asked: Asked): Promise<Reviewed[]> {
  const { role, locale, entries, compared } = asked;
  const allowed = collectionsFor(role).map(({ name }) => name);
  const drafts = db.selectFrom('drafts').selectAll().where('collection', 'in', allowed);
  const rows = await drafts.orderBy('saved_at', 'desc').orderBy('key').execute();
  const scheduled = await db
    .selectFrom('batch_entries')
    .innerJoin('batches', 'id', 'batch_id')
    .select(['collection', 'key'])
    .where('status', 'in', ['checking', 'scheduled'])
    .where('due_at', 'is not', null)
    .execute();
  const [all, waiting] = [new Map(rows.map((row) => [idOf(row), row])), new Set(scheduled.map(idOf))];
  const copy = workingCopyOf(workspace);
  const reader = readerOf(copy, locale, all);

  const listed = entries?.flatMap((entry) => all.get(idOf(entry)) ?? []) ?? rows;
  const chosen = listed.filter((row) => !asked.collection || row.collection === asked.collection);

  const reviewed: Reviewed[] = [];
  for (const [row, neededBy] of withNeeded(chosen, all)) {
    const name = storedName(row);
    const entry = name && opened(copy, name, row);
    if (!entry) continue;
    const { collection, key } = name;
    const { versions, clashes, isRemoval, published: before } = entry;
    const after = isRemoval ? null : versions;
    const isUnknownId = await unknownIdsOf(db, copy, referencesIn(collection, after ?? {}));
    const faults = after && [
      ...clashes.map(({ path }) => ({ path, cause: 'clash' as const })),
      ...mistakesIn(copy, collection, key, after, isUnknownId),
    ];
    const draft: ReviewedDraft = {
      ...entryChange(copy, name, { before: after ? before : (before ?? versions), after }, locale),
      savedBy: row.saved_by,
      savedAt: row.saved_at,
      seen: hash('sha256', JSON.stringify([before, after]), 'base64url').slice(0, 22),
      problems: entryFindings(name, versions, faults ?? []).map(problemOf),
      neededBy: neededBy && reader.nameOf(neededBy),
      isScheduled: waiting.has(idOf(row)),
    };
    if (reviewed.length < compared) {
      const change = { before, after: after && respelt(copy, collection, key, after) };
      draft.differences = entryDifferences(name, change, reader);
    }
    if (reviewed.push({ row, draft, before, after }) % AT_A_STRETCH === 0) await setImmediate();
  }
  return reviewed;
}
