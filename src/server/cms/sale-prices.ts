import { lessPercent, priceOf, SALE_PAGE_TYPE } from '#src/domain/pricing.ts';
import type { ShowcaseReply } from '#src/snapshot/cms/replies.ts';

const SALE_PRICE_TYPE = 2;

/**
 * Adds a sale's price type to a course. Every type gets a fixed price, because the `salePrice` flags
 * hold for the whole item, and the catalogue's price must come out as before.
 */
export function withSalePrice(
  item: ShowcaseReply,
  offer: { price?: number; discount?: number },
): ShowcaseReply {
  const offered = offer.price ?? lessPercent(item.basePrice, offer.discount ?? 0);
  // A sale never charges more than the catalogue does.
  const price = Math.min(offered, priceOf(item).amount);
  const priced = {
    ...item,
    salePrice: { isDefaultPrice: false, withNomenclaturePrice: true },
    sources: [...item.sources, { pageType: SALE_PAGE_TYPE, priceTypeId: SALE_PRICE_TYPE }],
    nomenclaturePrices: [
      ...item.sources.map(({ pageType, priceTypeId }) => ({
        priceTypeId,
        price: priceOf(item, pageType).amount,
      })),
      { priceTypeId: SALE_PRICE_TYPE, price },
    ],
  };
  const { discountPercent } = priceOf(priced, SALE_PAGE_TYPE);
  return {
    ...priced,
    discountPercent,
    priceTypes: [...item.priceTypes, { id: SALE_PRICE_TYPE, percent: discountPercent }],
  };
}
