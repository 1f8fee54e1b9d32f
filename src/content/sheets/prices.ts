/** Prices as people type them in a spreadsheet. One that could mean two amounts is never guessed. */
import { formatMoney, minorUnits, notationOf, parseMoney, type Currency } from '#src/domain/money.ts';
import { BadCell, type Cell, type SheetWords } from './cell.ts';

export const CURRENCY_SIGNS =
  /\b(?:BRL|MXN|ARS|CLP|PEN|COP|USD|EUR|GBP|reais|soles|pesos|d[oó]lares|dollars|euros)\b|(?:R|MX|AR|CL|COL?|US?)?\$|\bS\/\.?|[€£¥]/gi;
const SPOKEN: Partial<Record<string, Currency>> = { reais: 'BRL', soles: 'PEN' };
const IN_ONE_PAYMENT = /[aà] vista|(?:de|al) contado/i;
const INSTALMENTS =
  /(?<![\d.,])(\d\d?) ?(?:[x×]|vezes|parcelas|cuotas|pagos|mensualidades|meses)\D{0,30}(\d[\d.,]*)/i;
const AMOUNT = /\d(?:[\d.,'’]*\d)?/g;
/** One sign, then three digits: thousands to some people, and decimals to others. */
const ONE_GROUP = /^[1-9]\d{0,2}([.,])\d{3}$/;

export interface PriceReading {
  currency: Currency;
  /** The signs that may stand before decimals here. */
  points: string[];
  t: SheetWords;
}

/** A bare `$` is the peso's sign, so in Brazil and Peru it is foreign. */
export function namesOtherCurrency(text: string, currency: Currency): boolean {
  return (text.toLowerCase().match(CURRENCY_SIGNS) ?? []).some((sign) =>
    sign === '$' || sign === 'pesos'
      ? !notationOf(currency).symbol.startsWith('$')
      : SPOKEN[sign] !== currency && parseMoney(`${sign}1`, currency) === undefined,
  );
}

export const otherSign = (sign: string): string => (sign === '.' ? ',' : '.');

/** The decimal signs that these prices show beyond doubt, or else the country's. */
export function pointsIn(cells: Cell[], currency: Currency): string[] {
  const amounts = cells.flatMap((cell) => (typeof cell === 'string' && cell.match(AMOUNT)) || []);
  const shown = amounts.flatMap((amount) => {
    const thousands = /([.,])\d{3}\1\d{3}$/.exec(amount)?.[1];
    return thousands ? otherSign(thousands) : (/([.,])\d\d?$/.exec(amount)?.[1] ?? []);
  });
  return shown.length ? [...new Set(shown)] : [notationOf(currency).point];
}

function question(typed: string, amounts: number[], { currency, t }: PriceReading, sign?: string): BadCell {
  const readings = [...new Set(amounts)].map((amount) => formatMoney(amount, currency));
  return new BadCell(t.unclear(typed, readings), readings, sign === '.' || sign === ',' ? sign : undefined);
}

/** A spreadsheet set to another language stores a typed 1.290 as 1.29, and 450.000 as 450. */
function storedPrice(number: number, reading: PriceReading): number {
  const { currency } = reading;
  const { decimals, point } = notationOf(currency);
  const places = String(number).split('.')[1]?.length ?? 0;
  const mayBeThousands = !decimals || places === 3 || (places > 0 && number < 10);
  const amount = minorUnits(number, currency);
  if (number < 1 || number >= 1000 || places > 3 || !mayBeThousands) return amount;
  throw question(String(number).replace('.', point), [minorUnits(number * 1000, currency), amount], reading);
}

/** What "12x de 99", "de 990 por 790" or a range may mean. */
function amountsIn(text: string, currency: Currency): number[] {
  const amountOf = (typed: string): number[] => [parseMoney(typed, currency) ?? []].flat();
  const [whole = '', count, each = ''] = INSTALMENTS.exec(text) ?? [];
  const others = (text.replace(whole, ' ').match(AMOUNT) ?? []).flatMap(amountOf);
  const split = amountOf(each).flatMap((part) => [part * Number(count), part]);
  return [...others, ...split].slice(0, 3);
}

/** In minor units. */
export function readPrice(cell: string | number, reading: PriceReading): number {
  const { currency, points, t } = reading;
  if (typeof cell === 'number' && cell >= 0) return storedPrice(cell, reading);
  const typed = String(cell);
  if (namesOtherCurrency(typed, currency)) throw new BadCell(t.otherCurrency(typed, currency));

  const bare = typed.replace(CURRENCY_SIGNS, '').replace(IN_ONE_PAYMENT, '').trim();
  const [amount, sign] = [parseMoney(bare, currency), ONE_GROUP.exec(bare)?.[1]];
  const withDecimals = (): number => minorUnits(Number(bare.replace(',', '.')), currency);
  if (amount !== undefined && sign && points.includes(sign))
    throw question(typed, [amount, withDecimals()], reading, sign);
  if (amount !== undefined) return amount;

  // Cents in a currency that has none: 129.9 is what a spreadsheet leaves of 129.900.
  if (/^[1-9]\d{0,2}[.,]\d\d?$/.test(bare)) return storedPrice(Number(bare.replace(',', '.')), reading);
  const amounts = amountsIn(typed, currency);
  throw amounts.length > 1 ? question(typed, amounts, reading) : new BadCell(['notAmount', typed, currency]);
}
