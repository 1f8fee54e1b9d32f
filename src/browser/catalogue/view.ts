import { readFilter, writeFilter, type Filter } from '#src/domain/catalogue-filter.ts';

/** All of the catalogue's state that lives in the query. */
export interface View {
  filter: Filter;
  page: number;
}

export function readView(query: URLSearchParams): View {
  const page = Number(query.get('page'));
  return { filter: readFilter(query), page: Number.isInteger(page) && page > 1 ? page : 1 };
}

export function writeView({ filter, page }: View): URLSearchParams {
  const query = writeFilter(filter);
  if (page > 1) query.set('page', String(page));
  return query;
}

/** The same text for the same view, and empty for the page as it was built. */
export function viewKey(view: View): string {
  return writeView(view).toString();
}
