import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { connect as connectSocket, createServer } from 'node:net';
import { expect, test } from 'vitest';
import { findOnPath } from '../../scripts/setup/programs.mjs';
import { createBusySchool, visitorsOf } from '../support/busy-school.ts';
import { ALL_FAULTS, eventually, expectToWeather } from '../support/faults.ts';
import { connect, createDatabase, IS_POSTGRES, startPostgres } from '../support/postgres.ts';
import { startProcess } from '../support/server-process.ts';

test.runIf(IS_POSTGRES)('PostgreSQL crashes in the middle of a transaction, and comes back', async () => {
  await using postgres = await startPostgres();
  await using school = await createBusySchool({ DATABASE_URL: postgres.url });
  await using server = await startProcess(school);

  async function cause() {
    await using gate = (await connect(postgres.url)).on('error', () => undefined);
    await gate.query('begin; lock table leads');
    const caught = visitorsOf(server, school).lead();
    await eventually(async () => (await gate.query('select from pg_locks where not granted')).rowCount).toBe(
      1,
    );
    await postgres.crash();
    expect((await caught).status).toBe(503);
    expect((await server.send('br', '/healthz')).json()).toMatchObject({ ok: false, database: false });
  }
  await expectToWeather(server, school, { cause, mend: postgres.start });
});

/** A relay on loopback whose connections can go silent without closing, as when a cable is cut. */
async function cableTo(address) {
  const url = new URL(address);
  const target = { host: url.hostname, port: Number(url.port) };
  const sockets = new Set();
  let isCut = false;
  const relay = createServer((near) => {
    sockets.add(near.on('error', () => undefined));
    if (isCut) return;
    const far = connectSocket(target).on('error', () => undefined);
    sockets.add(far);
    near.pipe(far).pipe(near);
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  url.port = String(relay.address().port);
  return {
    url: url.href,
    cut() {
      isCut = true;
      for (const socket of sockets) socket.unpipe();
    },
    mend: () => (isCut = false),
    [Symbol.dispose]() {
      for (const socket of sockets) socket.destroy();
      relay.close();
    },
  };
}

test.runIf(IS_POSTGRES && ALL_FAULTS)(
  'PostgreSQL goes silent, and comes back',
  { timeout: 120_000 },
  async () => {
    await using database = await createDatabase();
    using cable = await cableTo(database.url);
    await using school = await createBusySchool({ DATABASE_URL: cable.url });
    await using server = await startProcess(school);
    await expectToWeather(server, school, { cause: cable.cut, mend: cable.mend });
  },
);

test.runIf(!IS_POSTGRES && findOnPath('prlimit'))(
  'the disk fills up, under SQLite and the log, and is cleared',
  async () => {
    await using school = await createBusySchool();
    await using server = await startProcess(school);
    const limitFiles = (bytes) => execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);

    await expectToWeather(server, school, {
      cause: () => limitFiles(0),
      mend: () => limitFiles('unlimited'),
    });
    await server.send('br', '/api/time');
    await eventually(() => server.logLines().map(({ route }) => route)).toContain('/api/time');
  },
);
