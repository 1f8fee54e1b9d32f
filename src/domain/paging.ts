export function pageCountOf(items: number, pageSize: number): number {
  return Math.max(1, Math.ceil(items / pageSize));
}

/** Pages count from 1. */
export function itemsOnPage<Item>(items: readonly Item[], page: number, pageSize: number): Item[] {
  return items.slice((page - 1) * pageSize, page * pageSize);
}

/** The page numbers worth a link: both ends and the current page's neighbours. */
export function pageWindow(current: number, pageCount: number): (number | 'gap')[] {
  const pages = [...new Set([1, current - 1, current, current + 1, pageCount])].filter(
    (page) => page >= 1 && page <= pageCount,
  );
  return pages.flatMap((page, index) =>
    page - (pages[index - 1] ?? 0) > 1 ? ['gap' as const, page] : [page],
  );
}
