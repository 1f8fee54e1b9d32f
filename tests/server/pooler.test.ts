/** PostgreSQL as a host offers it: behind PgBouncer, with a certificate that no public authority signed. */
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { productionGaps } from '#src/server/readiness/gaps.ts';
import { freePort } from '../../scripts/setup/free-port.ts';
import { provideProgram } from '../../scripts/setup/slow-programs.ts';
import { createBlankSchool } from '../support/school.ts';

const CERTIFICATE = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=pooler -keyout key.pem -out cert.pem';
let school, folder, pooler, pooled;

beforeAll(async () => {
  school = await createBlankSchool(['br']);
  const direct = new URL(school.environment.DATABASE_URL);
  const port = await freePort();
  pooled = (mode, sslmode = 'require') =>
    `postgres://${direct.username}:${direct.password}@127.0.0.1:${port}/${mode}?sslmode=${sslmode}`;

  folder = mkdtempSync(join(tmpdir(), 'vereda-pooler-'));
  execFileSync('openssl', CERTIFICATE.split(' '), { cwd: folder, stdio: 'ignore' });
  writeFileSync(join(folder, 'users'), `"${direct.username}" "${direct.password}"\n`);
  const target = `host=127.0.0.1 port=${direct.port} dbname=${direct.pathname.slice(1)}`;
  const settings = `[databases]
session = ${target} pool_mode=session
transaction = ${target} pool_mode=transaction
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_file = users
client_tls_sslmode = require
client_tls_key_file = key.pem
client_tls_cert_file = cert.pem
`;
  writeFileSync(join(folder, 'pgbouncer.ini'), settings);
  // PgBouncer refuses to run as root.
  const asNobody = process.getuid?.() === 0 ? ['--user', 'nobody'] : [];
  for (const file of ['.', 'key.pem']) chmodSync(join(folder, file), 0o755);
  pooler = spawn(provideProgram('pgBouncer'), [...asNobody, 'pgbouncer.ini'], { cwd: folder });
  let log = '';
  pooler.stderr.on('data', (text) => (log += text));
  await vi.waitFor(() => expect(log).toContain('process up'), 10_000);
});
afterAll(async () => {
  pooler.kill('SIGQUIT');
  await once(pooler, 'exit');
  await school[Symbol.asyncDispose]();
  rmSync(folder, { recursive: true });
});

async function databaseGaps(DATABASE_URL) {
  Object.assign(school.environment, { DATABASE_URL });
  return (await productionGaps(school.workspace())).filter((gap) => /database/i.test(gap));
}

test('a server runs through a pooler in session mode, and keeps its time limit', async () => {
  expect(await databaseGaps(pooled('session'))).toEqual([]);
  const { services } = await school.start();
  expect((await school.admin('br', '/leads')).status).toBe(200);
  const { rows } = await sql`show idle_in_transaction_session_timeout`.execute(services.db);
  expect(rows).toEqual([{ idle_in_transaction_session_timeout: '15s' }]);
  await school.stop();
});

test('the check names a pooler in transaction mode, and verify-full still verifies', async () => {
  expect(await databaseGaps(pooled('transaction'))).toEqual([expect.stringContaining('session mode')]);
  expect(await databaseGaps(pooled('session', 'verify-full'))).toEqual([
    expect.stringContaining('self-signed certificate'),
  ]);
});
