/** Which code prices a basket: the one that was typed, or a partner's. */
import { priceBasket, type BasketItem, type PricedBasket } from '#src/domain/basket.ts';
import { lessPercent } from '#src/domain/pricing.ts';
import { isApplied, normaliseCode, type PromoResult, type PromoRules } from '#src/domain/promo-codes.ts';
import type { CartRequest } from '#src/contracts/basket.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Sale } from '#src/content/snapshot.ts';
import { formatDate } from '#src/domain/dates.ts';
import { formatMoney } from '#src/domain/money.ts';
import { promoMessages } from '#src/i18n/messages/promo.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Services } from '../../services.ts';
import { findCode, rulesOf } from './store.ts';
import { holdsOn, usesHeld } from './uses.ts';

export interface Candidate {
  code: string;
  /** Its rules, or why it has none. */
  found: PromoRules | PromoResult;
  /** The address that won it on the wheel. */
  email?: string | undefined;
  /** Whether it would be usable but for unpaid orders. */
  isHeld?: boolean;
}

export interface CodedBasket extends PricedBasket {
  candidate?: Candidate;
}

async function findCandidate(
  { db, now }: Services,
  country: CountryCode,
  code: string,
  { replaces, takesOver }: CartRequest,
): Promise<Candidate> {
  const row = await findCode(db, country, code);
  if (!row) return { code, found: { status: 'notFound' } };

  const { used, usage_limit: limit } = row;
  // Only its winner can order with a prize, so whatever holds it is theirs.
  const holds = limit && !row.email && !takesOver ? await holdsOn(db, country, code, now()) : [];
  const held = usesHeld(holds, holds.find(({ orderId }) => orderId === replaces)?.mailbox);
  const isHeld = limit !== null && used < limit && used + held >= limit;
  return { code, found: { ...rulesOf(row), used: used + held }, email: row.email ?? undefined, isHeld };
}

/** The basket can still be priced while the database is down. */
export async function lookUp(
  services: Services,
  country: CountryCode,
  code: string,
  request: CartRequest,
): Promise<Candidate> {
  try {
    return await findCandidate(services, country, code, request);
  } catch (err) {
    services.log.error({ err }, 'promo code not checked');
    return { code, found: { status: 'exception' } };
  }
}

export function partnerCodeOf({ promoCode = '' }: Sale): string {
  return normaliseCode(promoCode);
}

/** A partner's own percentage is already in its courses' prices, as on its cards. */
export function partnerResult({ slug, promoPercent: percent }: Sale, items: BasketItem[]): PromoResult {
  if (!percent) return { status: 'notFound' };
  if (!items.length) return { status: 'valid' };
  const own = items.filter(({ sale }) => sale === slug);
  if (!own.length) return { status: 'notForCourse', name: items.map(({ name }) => name).join(', ') };
  const gains = own.some(({ price, listPrice }) => price === lessPercent(listPrice, percent));
  return gains ? { status: 'percent', percent } : { status: 'smallerDiscount' };
}

/** An order has one code: the one that costs the buyer least, or brings a gift, or else the first. */
export function priceWithBest(
  items: BasketItem[],
  candidates: Candidate[],
  rewardOf: (rules: PromoRules) => BasketItem | undefined,
  now: number,
): CodedBasket {
  const [best] = candidates
    .map((candidate): CodedBasket => {
      const { found } = candidate;
      if ('status' in found) return { ...priceBasket(items), promo: found, candidate };
      return { ...priceBasket(items, { rules: found, reward: rewardOf(found), now }), candidate };
    })
    .sort((a, b) => a.total - b.total || b.discount - a.discount);
  return best ?? priceBasket(items);
}

export function appliedCode({ promo, candidate }: CodedBasket): Candidate | undefined {
  return promo && isApplied(promo) ? candidate : undefined;
}

export function promoMessage(result: PromoResult, { locale, currency, timeZone }: CountrySettings): string {
  const t = promoMessages(locale);
  if ('percent' in result) return t.percent(result.percent);
  if ('amount' in result) return t.amount(formatMoney(result.amount, currency));
  if ('name' in result) return t[result.status](result.name);
  if ('date' in result) return t[result.status](formatDate(result.date, timeZone));
  return t[result.status];
}
