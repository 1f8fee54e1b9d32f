import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Database } from './tables.ts';

type Work<Result> = (transaction: Database) => Promise<Result>;

const MAX_GROUP = 64;

const gathering = new WeakMap<Database, { works: Work<unknown>[]; results: Promise<unknown[]> }>();

async function commitTogether(db: Database, works: Work<unknown>[]): Promise<unknown[]> {
  await nextTurn();
  if (gathering.get(db)?.works === works) gathering.delete(db);
  return db.transaction().execute(async (transaction) => {
    const results = [];
    for (const work of works) results.push(await work(transaction));
    return results;
  });
}

/**
 * A transaction that is shared with whatever else arrived in the same turn, since waiting for the
 * disk is most of a small write. If one work fails, each runs again alone, so none suffers for another.
 */
export async function inSharedCommit<Result>(db: Database, work: Work<Result>): Promise<Result> {
  let group = gathering.get(db);
  if (!group || group.works.length === MAX_GROUP) {
    const works: Work<unknown>[] = [];
    gathering.set(db, (group = { works, results: commitTogether(db, works) }));
  }
  const place = group.works.push(work) - 1;
  try {
    return (await group.results)[place] as Result;
  } catch (error) {
    if (group.works.length === 1) throw error;
    return db.transaction().execute(work);
  }
}
