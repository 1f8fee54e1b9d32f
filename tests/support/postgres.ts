import { execFile, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from 'pg';
import { freePort } from '../../scripts/setup/free-port.ts';
import { providePostgres } from '../../scripts/setup/postgres.ts';

export const IS_POSTGRES = process.env.TEST_DATABASE === 'postgres';

const NOBODY = 65534;
const SETTINGS = {
  listen_addresses: '127.0.0.1',
  unix_socket_directories: '',
  max_connections: 300,
  // What a process has written outlives the process, and no test cuts the power.
  fsync: 'off',
  full_page_writes: 'off',
  lc_messages: 'C',
};

/** A PostgreSQL on loopback, in a temporary folder. */
export async function startPostgres() {
  const programs = providePostgres();
  const folder = mkdtempSync(join(tmpdir(), 'vereda-postgres-'));
  const [port, password] = [await freePort(), randomUUID()];
  // PostgreSQL refuses to run as root.
  const owner = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : undefined;
  if (owner) chownSync(folder, NOBODY, NOBODY);
  const options = { cwd: folder, ...owner };

  writeFileSync(join(folder, 'password'), password);
  const access = ['--username=vereda', '--pwfile=password', '--auth=password'];
  const layout = ['--pgdata=data', '--encoding=UTF8', '--no-locale', '--no-sync'];
  await promisify(execFile)(join(programs, 'initdb'), [...access, ...layout], options);

  let child;
  let exit;
  const postgres = {
    url: `postgres://vereda:${password}@127.0.0.1:${port}/postgres`,
    async start() {
      const settings = Object.entries({ ...SETTINGS, port }).map(([name, value]) => `--${name}=${value}`);
      child = spawn(join(programs, 'postgres'), ['-D', 'data', ...settings], options);
      exit = once(child, 'exit');
      let log = '';
      await new Promise((resolve, reject) => {
        child.stderr.on('data', (text) => (log += text).includes('ready to accept connections') && resolve());
        exit.then(() => reject(new Error(`PostgreSQL did not start:\n${log}`)), reject);
      });
      child.stderr.removeAllListeners('data').resume();
    },
    /** Drops every connection and saves nothing, so that the next start has to recover. */
    async crash() {
      child.kill('SIGQUIT');
      await exit;
    },
    async [Symbol.asyncDispose]() {
      await postgres.crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  await postgres.start();
  return postgres;
}

export async function connect(connectionString) {
  const client = new Client({ connectionString });
  await client.connect();
  return Object.assign(client, { [Symbol.asyncDispose]: () => client.end() });
}

/** An empty database on the PostgreSQL that the whole run shares. */
export async function createDatabase() {
  const server = process.env.TEST_POSTGRES_URL;
  const name = `school_${randomUUID().replaceAll('-', '')}`;
  const run = async (statement) => {
    await using client = await connect(server);
    await client.query(statement);
  };
  await run(`create database ${name}`);
  return {
    url: new URL(name, server).href,
    [Symbol.asyncDispose]: () => run(`drop database ${name} with (force)`),
  };
}
