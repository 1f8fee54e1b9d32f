/** What the database itself says it holds, so that no table can be forgotten. */
import { sql, type Kysely } from 'kysely';
import type { Premises } from '#src/settings/workspace.ts';
import { connect } from '../db/open.ts';
import { createLog } from '../log.ts';
import type { Row } from './format.ts';

export type AnyDatabase = Kysely<Record<string, Row>>;
export type Engine = 'sqlite' | 'postgres';

const MIGRATIONS_TABLE = 'kysely_migration';

/** Each table, once for every table that it refers to. */
const REFERENCES = {
  sqlite: sql<{ name: string; parent: string | null }>`
    select own.name, reference."table" as parent
    from sqlite_master own left join pragma_foreign_key_list(own.name) reference
    where own.type = 'table' and own.name not like 'sqlite_%'`,
  postgres: sql<{ name: string; parent: string | null }>`
    select own.relname as name, parent.relname as parent
    from pg_class own
    left join pg_constraint reference on reference.conrelid = own.oid and reference.contype = 'f'
    left join pg_class parent on parent.oid = reference.confrelid
    where own.relkind = 'r' and own.relnamespace = to_regnamespace(quote_ident(current_schema()))`,
};

export function engineOf({ environment }: Premises): Engine {
  return environment.DATABASE_URL ? 'postgres' : 'sqlite';
}

/** Connects without migrating: a backup taken before an upgrade must not be what upgrades the school. */
export function openAsItIs(workspace: Premises): AnyDatabase {
  return connect<Record<string, Row>>(workspace, createLog('silent'), { isPatient: true });
}

interface Catalogue {
  /** A table comes after those that it refers to. */
  tables: string[];
  migrations: string[];
}

export async function catalogueOf(db: AnyDatabase, engine: Engine): Promise<Catalogue> {
  const { rows } = await REFERENCES[engine].execute(db);
  const references = Map.groupBy(rows, ({ name }) => name);
  const withParents = (table: string): string[] => [
    ...(references.get(table) ?? []).flatMap(({ parent }) =>
      parent && parent !== table ? withParents(parent) : [],
    ),
    table,
  ];
  const tables = new Set([...references.keys()].sort().flatMap(withParents));

  const applied = tables.has(MIGRATIONS_TABLE)
    ? await db.selectFrom(MIGRATIONS_TABLE).select('name').execute()
    : [];
  return {
    tables: [...tables].filter((table) => !table.startsWith(MIGRATIONS_TABLE)),
    migrations: applied.map(({ name }) => String(name)).sort(),
  };
}
