import { expect, test } from 'vitest';
import { inSharedCommit } from '#src/server/db/shared-commit.ts';
import { createSchool } from '../support/school.ts';

test('works that arrive together share a commit, and one that fails takes no other with it', async () => {
  await using school = await createSchool();
  const { db } = (await school.start()).services;
  const transactions = new Set();
  const store = (key, { fails = false } = {}) =>
    inSharedCommit(db, async (transaction) => {
      transactions.add(transaction);
      await transaction.insertInto('throttles').values({ key, count: 1, expires_at: '2999' }).execute();
      if (fails) throw new Error(`${key} failed`);
      return key;
    });

  expect(await Promise.all([store('a'), store('b')])).toEqual(['a', 'b']);
  expect(transactions.size).toBe(1);

  const outcomes = await Promise.allSettled([store('c'), store('d', { fails: true }), store('e')]);
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual(['c', 'd failed', 'e']);
  const rows = await db.selectFrom('throttles').select('key').orderBy('key').execute();
  expect(rows.map(({ key }) => key)).toEqual(['a', 'b', 'c', 'e']);
});
