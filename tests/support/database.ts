import { openAsItIs } from '#src/server/backup/catalogue.ts';

/** A school's database before any migration has run on it. */
export async function withDatabase(workspace, work) {
  await using db = openAsItIs(workspace);
  return await work(db);
}
