/** A course's everyday prices, in minor units. It has a discount or a sale price, or neither. */
export interface ListedPrices {
  price: number;
  discount?: number | undefined;
  salePrice?: number | undefined;
}

export interface Price {
  amount: number;
  listAmount: number;
  discountPercent: number;
}

export function lessPercent(amount: number, percent: number): number {
  return Math.round((amount * (100 - percent)) / 100);
}

export function reducedTo(amount: number, listAmount: number): Price {
  const discountPercent = listAmount ? Math.round(100 - (amount * 100) / listAmount) : 0;
  return { amount, listAmount, discountPercent };
}

export function priceOf({ price, discount = 0, salePrice }: ListedPrices): Price {
  const amount = salePrice ?? lessPercent(price, discount);
  return reducedTo(amount, Math.max(price, amount));
}

/** Rounds up, so that the discount is never more than `percent`. */
export function lessAtMost(amount: number, percent: number): number {
  return Math.ceil((amount * (100 - percent)) / 100);
}
