import { Socket } from 'node:net';
import {
  CompiledQuery,
  PostgresDialect,
  PostgresQueryCompiler,
  type Dialect,
  type QueryCompiler,
} from 'kysely';
import type { ClientConfig, PoolConfig } from 'pg';
import type { Log } from '../log.ts';

/** Longer than the pool keeps an idle connection, which is ten seconds. */
const SILENCE_MS = 15_000;

/** PostgreSQL's text cannot hold a NUL, which any address or form can. */
class CompilerWithoutNul extends PostgresQueryCompiler {
  protected override addParameter(value: unknown): void {
    super.addParameter(typeof value === 'string' ? value.replaceAll('\0', '\uFFFD') : value);
  }
}

class DialectWithoutNul extends PostgresDialect {
  override createQueryCompiler(): QueryCompiler {
    return new CompilerWithoutNul();
  }
}

/**
 * How pg is to reach `DATABASE_URL`. Hosts hand out `sslmode=require`, which to PostgreSQL means
 * encryption. pg would also verify the certificate, and refuse a host that has its own authority.
 */
export function connectionTo(address: string): ClientConfig {
  const isUnverified = /[?&]sslmode=(require|prefer)(&|$)/.test(address);
  return {
    connectionString: isUnverified ? `${address}&uselibpqcompat=true` : address,
    connectionTimeoutMillis: 5000,
  };
}

/** Neither side waits for ever on the other, whose machine may be gone. PgBouncer refuses it as a start-up parameter. */
const SERVER_TIME_LIMIT = CompiledQuery.raw(`set idle_in_transaction_session_timeout = ${SILENCE_MS}`);
const OWN_TIME_LIMIT: PoolConfig = {
  // Not pg's query_timeout, which hands a connection back to the pool with its transaction still open.
  stream: () => {
    const socket = new Socket();
    const silence = (): Error => Object.assign(new Error('The database is silent'), { code: 'ETIMEDOUT' });
    return socket.setTimeout(SILENCE_MS, () => socket.destroy(silence()));
  },
};

export function postgres(address: string, log: Log, { isPatient }: { isPatient: boolean }): Dialect {
  return new DialectWithoutNul({
    pool: async () => {
      const { Pool, types } = await import('pg');
      // Amounts and counts are far below 2^53, and SQLite gives them as numbers too.
      types.setTypeParser(types.builtins.INT8, Number);
      // Without these listeners a connection that drops, in use or idle, would end the process.
      return new Pool({ ...connectionTo(address), ...(!isPatient && OWN_TIME_LIMIT) })
        .on('connect', (client) => client.on('error', () => undefined))
        .on('error', (err) => log.warn({ err }, 'database connection lost'));
    },
    onCreateConnection: async (connection) => {
      if (!isPatient) await connection.executeQuery(SERVER_TIME_LIMIT);
    },
  });
}
