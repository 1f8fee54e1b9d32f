import type { Catalogue, CatalogueItem } from './catalogue.ts';
import type { Resolve } from './references.ts';
import type { SaleFiles } from './sale-files.ts';
import { withSalePrice } from './sale-prices.ts';

function chosenItems(sale: SaleFiles, catalogue: Catalogue, named: Resolve): CatalogueItem[] {
  const courses = (field: string, keys: string[]): CatalogueItem[] =>
    named(field, keys, catalogue.itemsByKey, 'courses/').flat();
  const listed = [...courses('courses', sale.courses), ...courses('offers', Object.keys(sale.offers))];
  const excepted = courses('except', sale.except);
  const directions = named('directions', sale.directions, catalogue.directionsByKey, 'directions.yaml');
  const takesAll = !sale.courses.length && !sale.directions.length;

  const isSweptIn = ({ showcase, detail }: CatalogueItem): boolean =>
    !showcase.free &&
    !showcase.comingSoon &&
    (takesAll || directions.some(({ id }) => id === detail.direction.id));
  return catalogue.items.filter(
    (item) => !excepted.includes(item) && (listed.includes(item) || isSweptIn(item)),
  );
}

/** A sale's courses, with its prices, bundles and pictures in place of the catalogue's. */
export function saleItems(sale: SaleFiles, catalogue: Catalogue, named: Resolve): CatalogueItem[] {
  return chosenItems(sale, catalogue, named).map((item) => {
    const offer = sale.offers[item.key];
    const { images, soldOut, additionalNomenclatures } = item.showcase;
    const extras = named(
      `offers.${item.key}.includes`,
      offer?.includes ?? [],
      catalogue.itemsByKey,
      'courses/',
    )
      .flat()
      .filter(({ showcase }) => !additionalNomenclatures.some(({ name }) => name === showcase.name))
      .map(({ showcase: { name, shortName } }) => ({ active: true, name, shortName }));
    return {
      ...item,
      showcase: {
        ...withSalePrice(item.showcase, { discount: offer?.discount ?? sale.discount, price: offer?.price }),
        soldOut: soldOut || Boolean(offer?.soldOut),
        additionalNomenclatures: [...additionalNomenclatures, ...extras],
        images: offer?.image ? { ...images, saleImage: { url: offer.image } } : images,
      },
    };
  });
}
