import { sql, type Kysely } from 'kysely';

/** Runs SQL that both databases read alike, a statement at a time. Only statements may end in a semicolon. */
export async function runStatements<Schema>(db: Kysely<Schema>, script: string): Promise<void> {
  for (const statement of script.split(';')) if (statement.trim()) await sql.raw(statement).execute(db);
}
