import type { Facets } from '#src/domain/catalogue-filter.ts';

/** A static file of each build, read when the catalogue is first filtered. */
export const CATALOGUE_INDEX_PATH = '/data/catalogue.json';

export function saleIndexPath(slug: string): string {
  return `/data/sales/${slug}.json`;
}

/** The card comes rendered, so that it has one template wherever it is shown. */
export interface CatalogueEntry extends Facets {
  html: string;
}
