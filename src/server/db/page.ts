import type { SelectQueryBuilder } from 'kysely';
import type { Paged } from '#src/contracts/back-office.ts';

export async function countOf<Schema, From extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, From, Row>,
): Promise<number> {
  const rows = query.clearSelect().clearOrderBy();
  const counted = rows.select(({ fn }) => fn.countAll().as('total')).$castTo<{ total: number }>();
  return (await counted.executeTakeFirstOrThrow()).total;
}

/** One page of an ordered query, with the count of all its rows. */
export async function pageOf<Schema, From extends keyof Schema, Row, Item>(
  query: SelectQueryBuilder<Schema, From, Row>,
  { limit, offset }: { limit: number; offset: number },
  present: (row: Row) => Item,
): Promise<Paged<Item>> {
  const rows = await query.limit(limit).offset(offset).execute();
  const data = rows.map((row) => present(row));
  // A last page tells the total, which spares a search that finds little a second pass.
  if (rows.length < limit && (rows.length || !offset)) {
    return { data, meta: { total: offset + rows.length, limit, offset } };
  }
  return { data, meta: { total: await countOf(query), limit, offset } };
}
