/** What the CMS says about an item's prices, in minor units. */
export interface Pricing {
  basePrice: number;
  salePrice: { isDefaultPrice: boolean; withNomenclaturePrice: boolean };
  /** Which price type each kind of page uses. */
  sources: { pageType: string; priceTypeId: number }[];
  nomenclaturePrices: { priceTypeId: number; price: number }[];
  priceTypes: { id: number; percent: number }[];
}

export interface Price {
  amount: number;
  listAmount: number;
  discountPercent: number;
}

/** The page type of the catalogue and the course pages. */
export const SITE_PAGE_TYPE = 'site';
export const SALE_PAGE_TYPE = 'sale';

export function lessPercent(amount: number, percent: number): number {
  return Math.round((amount * (100 - percent)) / 100);
}

function amountFor(pricing: Pricing, pageType: string): number {
  const { basePrice, salePrice, sources, nomenclaturePrices, priceTypes } = pricing;
  const typeId = sources.find((source) => source.pageType === pageType)?.priceTypeId;

  if (salePrice.withNomenclaturePrice) {
    return nomenclaturePrices.find((entry) => entry.priceTypeId === typeId)?.price ?? basePrice;
  }
  if (salePrice.isDefaultPrice) return basePrice;

  const percent = priceTypes.find((type) => type.id === typeId)?.percent ?? 0;
  return lessPercent(basePrice, percent);
}

export function priceOf(pricing: Pricing, pageType: string = SITE_PAGE_TYPE): Price {
  const amount = amountFor(pricing, pageType);
  return reducedTo(amount, Math.max(pricing.basePrice, amount));
}

export function reducedTo(amount: number, listAmount: number): Price {
  const discountPercent = listAmount ? Math.round(100 - (amount * 100) / listAmount) : 0;
  return { amount, listAmount, discountPercent };
}
