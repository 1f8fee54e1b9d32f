/** A CMS gives a price as rules, in minor units. docs/code/cms-api.md explains them. */
import { z } from 'zod';
import type { ListedPrices } from '#src/domain/pricing.ts';
import { flag, id, list, optional } from './parts.ts';

const amount = z.int().nonnegative();

export const priceRules = z.object({
  basePrice: amount,
  salePrice: optional(z.object({ isDefaultPrice: flag, withNomenclaturePrice: flag })),
  /** Which price type each kind of page uses. */
  sources: list(z.object({ pageType: z.string(), priceTypeId: id })),
  nomenclaturePrices: list(z.object({ priceTypeId: id, price: amount })),
  priceTypes: list(z.object({ id, percent: z.number().min(0).max(100) })),
});

export type PriceRules = z.infer<typeof priceRules>;

export function plainPrices(rules: PriceRules, pageType: 'site' | 'sale' = 'site'): ListedPrices {
  const { basePrice: price, salePrice, sources, nomenclaturePrices, priceTypes } = rules;
  const typeId = sources.find((source) => source.pageType === pageType)?.priceTypeId;
  if (salePrice?.withNomenclaturePrice)
    return { price, salePrice: nomenclaturePrices.find(({ priceTypeId }) => priceTypeId === typeId)?.price };
  if (!salePrice || salePrice.isDefaultPrice) return { price };
  return { price, discount: priceTypes.find((type) => type.id === typeId)?.percent };
}
