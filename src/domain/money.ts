import { groupThousands } from './count.ts';

export const CURRENCIES = ['BRL', 'MXN', 'ARS', 'CLP', 'PEN', 'COP'] as const;
export type Currency = (typeof CURRENCIES)[number];

interface Notation {
  decimals: 0 | 2;
  symbol: string;
  thousands: string;
  point: string;
}

// Not Intl: Node and Chrome disagree on COP's decimals, and a page must match its checkout.
const NOTATIONS: Record<Currency, Notation> = {
  BRL: { decimals: 2, symbol: 'R$\u00a0', thousands: '.', point: ',' },
  MXN: { decimals: 2, symbol: '$', thousands: ',', point: '.' },
  ARS: { decimals: 2, symbol: '$\u00a0', thousands: '.', point: ',' },
  CLP: { decimals: 0, symbol: '$', thousands: '.', point: ',' },
  PEN: { decimals: 2, symbol: 'S/\u00a0', thousands: ',', point: '.' },
  COP: { decimals: 0, symbol: '$\u00a0', thousands: '.', point: ',' },
};

export function notationOf(currency: Currency): Notation {
  return NOTATIONS[currency];
}

function minorUnitsPerWhole(currency: Currency): number {
  return 10 ** NOTATIONS[currency].decimals;
}

/** Amounts are integers in minor units. Whole amounts show no cents. */
export function formatMoney(amount: number, currency: Currency): string {
  if (amount < 0) return `−${formatMoney(-amount, currency)}`;
  const { decimals, symbol, thousands, point } = NOTATIONS[currency];
  const unit = minorUnitsPerWhole(currency);
  const whole = groupThousands(Math.trunc(amount / unit), thousands);
  const cents = amount % unit;
  return symbol + whole + (cents ? point + String(cents).padStart(decimals, '0') : '');
}

/** For machines: `3592.80`, with no symbol or grouping. */
export function decimalAmount(amount: number, currency: Currency): string {
  return (amount / minorUnitsPerWhole(currency)).toFixed(NOTATIONS[currency].decimals);
}

/** From a provider's number in whole units, such as 186.44. */
export function minorUnits(wholeUnits: number, currency: Currency): number {
  return Math.round(wholeUnits * minorUnitsPerWhole(currency));
}

/** What people write before or after an amount, besides `$` and the currency's code. */
const TYPED_SYMBOLS: Record<Currency, string> = {
  BRL: 'R\\$',
  MXN: 'MX\\$',
  ARS: 'AR\\$',
  CLP: 'CL\\$',
  PEN: 'S/\\.?',
  COP: 'COL?\\$',
};

const TYPED_AMOUNT =
  /^(?<whole>\d+|[1-9]\d{0,2}(?<group>[.,\s])\d{3}(?:\k<group>\d{3})*)(?:(?<point>[.,])(?<cents>\d{1,2}))?$/;

/**
 * Reads an amount as people write it: `1990`, `1.990,50`, `R$ 1,990.50`. No currency here has three
 * decimals, so three digits after a separator are always thousands.
 */
export function parseMoney(text: string, currency: Currency): number | undefined {
  const signs = `(${TYPED_SYMBOLS[currency]}|${currency}|[$\\s]){1,6}`;
  const bare = text.replace(new RegExp(`^${signs}|${signs}$`, 'gi'), '');
  // Colombians and Mexicans mark millions with an apostrophe: 4'548.000.
  const parts = TYPED_AMOUNT.exec(bare.replace(/['’](\d{3}([.,]))/, '$2$1'))?.groups;
  if (!parts?.whole || (parts.point && parts.point === parts.group)) return undefined;

  const hundredths = Number(parts.whole.replace(/\D/g, '') + (parts.cents ?? '').padEnd(2, '0'));
  const amount = hundredths / (100 / minorUnitsPerWhole(currency));
  return Number.isSafeInteger(amount) ? amount : undefined;
}

/** Parts add up exactly; the first ones take the remainder. */
export function splitAmount(total: number, parts: number): number[] {
  const share = Math.floor(total / parts);
  return Array.from({ length: parts }, (_, index) => share + (index < total % parts ? 1 : 0));
}

/** Shares a total in proportion to the weights, exactly: each share is the step between two rounded running sums. */
export function shareOut(total: number, weights: number[]): number[] {
  const whole = BigInt(weights.reduce((sum, weight) => sum + weight, 0));
  let [weightSoFar, shared] = [0n, 0];
  return weights.map((weight) => {
    weightSoFar += BigInt(weight);
    const share = Number((BigInt(total) * weightSoFar) / whole) - shared;
    shared += share;
    return share;
  });
}
