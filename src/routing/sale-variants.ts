import { CATALOGUE_PAGE_SIZE } from '#src/domain/catalogue-filter.ts';
import { pageCountOf } from '#src/domain/paging.ts';
import { openSales } from '#src/domain/sales.ts';
import type { Sale, Snapshot } from '#src/content/snapshot.ts';
import type { Variant } from './variants.ts';

/** Any route that shows a sale names it in `params.sale`, whether or not its path does. */
export function saleVariant(sale: Sale, { courses }: Snapshot): Variant {
  const ofDefaultType = new Set(
    courses.filter(({ type }) => (sale.defaultType ?? type) === type).map(({ id }) => id),
  );
  const count = sale.offers.filter(({ courseId }) => ofDefaultType.has(courseId)).length;
  return { params: { sale: sale.slug }, ids: [sale.id], pageCount: pageCountOf(count, CATALOGUE_PAGE_SIZE) };
}

function featured(snapshot: Snapshot): Variant[] {
  return openSales(snapshot)
    .slice(0, 1)
    .map((sale) => saleVariant(sale, snapshot));
}

export const saleVariants = {
  sale: featured,
  'sale-new-design': featured,
  'sale-sale': (snapshot: Snapshot): Variant[] => snapshot.sales.map((sale) => saleVariant(sale, snapshot)),
};
