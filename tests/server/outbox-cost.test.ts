import { CompiledQuery } from 'kysely';
import { expect, test } from 'vitest';
import { claim, dueQueues } from '#src/server/outbox/attempts.ts';
import { enqueue } from '#src/server/outbox/queue.ts';
import { IS_POSTGRES } from '../support/postgres.ts';
import { createSchool } from '../support/school.ts';

/** How the database goes about the one query that `work` makes, a step a line. */
async function planOf(db, work) {
  let query;
  const watcher = {
    transformQuery({ node, queryId }) {
      query = db.getExecutor().compileQuery(node, queryId);
      return node;
    },
    transformResult: async ({ result }) => result,
  };
  await work(db.withPlugin(watcher));
  const explain = IS_POSTGRES ? 'explain (analyze, costs off)' : 'explain query plan';
  const { rows } = await db.executeQuery(CompiledQuery.raw(`${explain} ${query.sql}`, query.parameters));
  return rows.map((row) => row.detail ?? row['QUERY PLAN']);
}

test('finding and claiming the next messages reads none of the backlog', async () => {
  await using school = await createSchool();
  const { db, outbox } = (await school.start()).services;
  await outbox.stop();
  const queue = { channel: 'mail', is_urgent: 0 };
  for (const channel of ['mail', 'mail', 'mail', 'br/lead'])
    await enqueue(db, Array(2000).fill({ channel, payload: {} }), new Date());
  expect(await dueQueues(db, new Date())).toEqual(
    expect.arrayContaining([queue, { ...queue, channel: 'br/lead' }]),
  );

  const steps = [
    ...(await planOf(db, (watched) => dueQueues(watched, new Date()))),
    ...(await planOf(db, (watched) => claim(watched, queue, 3, new Date()))),
  ];
  if (IS_POSTGRES) {
    const rowsRead = [...steps.join().matchAll(/(?:rows=|Removed by [\w ]+: )(\d+)/g)].map(([, rows]) =>
      Number(rows),
    );
    expect(Math.max(...rowsRead), steps.join('\n')).toBeLessThan(10);
  } else {
    expect(
      steps.filter((step) => /^(SCAN|SEARCH) outbox/.test(step)).map((step) => /\(.*/.exec(step)?.[0]),
    ).toEqual([
      '(state=?)',
      '(state=? AND channel>?)',
      '(state=? AND channel=? AND is_urgent=?)',
      '(id=?)',
      '(state=? AND channel=? AND is_urgent=? AND due_at<?)',
    ]);
  }
});
