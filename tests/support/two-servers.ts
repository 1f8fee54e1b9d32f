import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { createBusySchool, visitorsOf } from './busy-school.ts';
import { connect } from './postgres.ts';
import { startProcess } from './server-process.ts';

const WAITING = `select count(*)::int from pg_stat_activity
  where datname = current_database() and wait_event_type = 'Lock'`;

/** Two server processes on one PostgreSQL, for a file of tests. Neither may log an error. */
export function useTwoServers(prepare = () => undefined) {
  let database;
  let errorsSeen = 0;
  const scene = {
    rows: async (query, ...values) => (await database.query(query, values)).rows,
    onBoth: (command, argument) => Promise.all(scene.servers.map((server) => server.ask(command, argument))),

    /** Sends `count` calls at once, to each server in turn. */
    spread: (count, call) =>
      Promise.all(Array.from({ length: count }, (_, index) => call(scene.visitors[index % 2], index))),

    /**
     * Makes a race certain. `lock` is held until `racers` connections wait in the database, each having
     * read all that its guard lets it read. Then all are let go at once.
     */
    async race({ lock, racers }, start) {
      await using gate = await connect(scene.school.environment.DATABASE_URL);
      await gate.query(`begin; ${lock}`);
      const outcome = start();
      await scene.waiting(racers);
      await gate.query('commit');
      return await outcome;
    },
    waiting: (count) =>
      expect
        .poll(async () => (await scene.rows(WAITING))[0].count, { timeout: 12_000, interval: 10 })
        .toBeGreaterThanOrEqual(count),
    outboxEmptied: () =>
      expect
        .poll(() => scene.rows(`select id from outbox where state = 'pending'`), { timeout: 20_000 })
        .toEqual([]),
  };

  beforeAll(async () => {
    const school = await createBusySchool();
    await prepare(school);
    // Together, so that they also race for the migrations and the token key.
    const servers = await Promise.all([startProcess(school), startProcess(school)]);
    Object.assign(scene, { school, servers, visitors: servers.map((server) => visitorsOf(server, school)) });
    // Jobs run when a test says so, and join no race by chance.
    await scene.onBoth('stopTimers');
    database = await connect(school.environment.DATABASE_URL);
  });
  afterEach(async () => {
    await scene.onBoth('setClockAhead', 0);
    const errors = scene.servers.flatMap((server) => server.errors()).sort((a, b) => a.time - b.time);
    const fresh = errors.slice(errorsSeen);
    errorsSeen = errors.length;
    expect(fresh.map(({ err, msg }) => err?.message ?? msg).join('\n')).toBe('');
  });
  afterAll(async () => {
    for (const part of [database, ...scene.servers, scene.school]) await part[Symbol.asyncDispose]();
  });
  return scene;
}

/** Holds back a table's writers, and lets its readers through. */
export const writersOf = (table) => `lock table ${table} in exclusive mode`;

/** Holds back only those who change the rows that exist. */
export const rowsOf = (table) => `select from ${table} for update`;

export function tally(values) {
  return Object.fromEntries([...Map.groupBy(values, String)].map(([value, all]) => [value, all.length]));
}
