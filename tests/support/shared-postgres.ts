import { startPostgres } from './postgres.ts';

export async function setup() {
  const postgres = await startPostgres();
  process.env.TEST_POSTGRES_URL = postgres.url;
  return postgres[Symbol.asyncDispose];
}
