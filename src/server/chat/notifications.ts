/** With PostgreSQL, servers tell each other which room changed. The change itself is read from the table. */
import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import { connectionTo } from '../db/postgres.ts';
import type { Database } from '../db/tables.ts';
import type { Log } from '../log.ts';

const CHANNEL = 'vereda_chat';
const RECONNECT_MS = 1000;

interface Listener {
  onChange: (room: string) => void;
  /** Whatever was notified before this moment is lost. */
  onListening: () => void;
  log: Log;
  signal: AbortSignal;
}

/** PostgreSQL delivers it at the commit, and not at all after a rollback. */
export async function notify(transaction: Database, room: string): Promise<void> {
  await sql`select pg_notify(${CHANNEL}, ${room})`.execute(transaction);
}

/** Listens on a connection of its own, and on a new one whenever that drops, until the signal. */
export async function listen(
  address: string,
  { onChange, onListening, log, signal }: Listener,
): Promise<void> {
  const { Client } = await import('pg');
  while (!signal.aborted) {
    const client = new Client({
      ...connectionTo(address),
      keepAlive: true,
      keepAliveInitialDelayMillis: 10_000,
    });
    // A drop is reported more than once, and an error with no listener would end the process.
    client.on('error', () => undefined).on('notification', ({ payload = '' }) => onChange(payload));
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      onListening();
      await once(client, 'end', { signal });
    } catch (err) {
      if (!signal.aborted) log.warn({ err }, 'chat notifications interrupted');
    }
    await client.end();
    await pause(RECONNECT_MS, undefined, { signal }).catch(() => undefined);
  }
}
