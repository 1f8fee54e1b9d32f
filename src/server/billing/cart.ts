import type { Context } from 'hono';
import type { Cart, CartRequest, CartSale } from '#src/contracts/basket.ts';
import { awaitsPair, type BasketItem, type BasketLine } from '#src/domain/basket.ts';
import { splitAmount } from '#src/domain/money.ts';
import { isApplied, normaliseCode } from '#src/domain/promo-codes.ts';
import { hasBasket, isRunning } from '#src/domain/sales.ts';
import { promoMessages } from '#src/i18n/messages/promo.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import {
  closingOf,
  instalmentCount,
  itemOf,
  mainOffersOf,
  offerOf,
  saleOfferOf,
  type Offer,
} from '#src/content/offers.ts';
import type { Sale, Snapshot } from '#src/content/snapshot.ts';
import type { ServerEnv } from '../http/env.ts';
import { networkOf, RateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import {
  appliedCode,
  lookUp,
  partnerCodeOf,
  partnerResult,
  priceWithBest,
  promoMessage,
  type Candidate,
  type CodedBasket,
} from './promo/choose.ts';

export interface Quote {
  cart: Cart;
  snapshot: Snapshot;
  /** The sales that its lines are bought in, those that the buyer chose first. */
  sales: Sale[];
  /** Set when a code changed a price. */
  code: Candidate | undefined;
  /** Whether the typed code is unknown. */
  isGuess: boolean;
}

/** The live content, unless `currency` has changed under the server, which would charge its amounts in another. */
export async function contentToSell({ content, log }: Services, country: CountrySettings): Promise<Snapshot> {
  const snapshot = await content.of(country.code);
  const { currency = country.currency } = snapshot;
  if (currency === country.currency) return snapshot;

  const problem = `${country.code}.yaml: currency: the site is in ${currency} and the server in ${country.currency}; publish it`;
  log.error({ problem }, 'payments are off');
  throw new Refusal('unavailable');
}

/** A course as the site sells it at that moment, or as a sale's own page does. */
export function findOffer(
  { courses, sales }: Snapshot,
  id: number | undefined,
  now: number,
  chosen?: Sale,
): Offer | undefined {
  const course = courses.find((each) => each.id === id);
  return (
    course && offerOf(course, mainOffersOf(sales, course.id), now, chosen && saleOfferOf(chosen, course.id))
  );
}

function instalmentOf(
  { lines, total }: CodedBasket,
  { courses }: Snapshot,
  country: CountrySettings,
): Cart['instalment'] {
  const charged = courses.filter(({ id }) => lines.some((line) => line.id === id && line.total > 0));
  const count = instalmentCount(charged, country);
  const [amount] = splitAmount(total, count);
  return amount && count > 1 ? { count, amount } : undefined;
}

function promoOf({ promo, candidate }: CodedBasket, country: CountrySettings): Cart['promo'] {
  if (!promo || !candidate) return null;
  const result = { ...promo, code: candidate.code, applied: isApplied(promo) };
  return promo.status === 'exhausted' && candidate.isHeld
    ? { ...result, isHeld: true, message: promoMessages(country.locale).held }
    : { ...result, message: promoMessage(promo, country) };
}

function cartSaleOf({ slug, name, promoCode }: Sale, lines: BasketLine[]): CartSale {
  return { slug, name, promoCode, awaitsPair: awaitsPair(lines, slug) };
}

/** Prices a basket from the live release. Nothing that the browser sends is an amount. */
export async function quote(
  services: Services,
  country: CountrySettings,
  request: CartRequest,
): Promise<Quote> {
  const snapshot = await contentToSell(services, country);
  const now = services.now().getTime();
  const running = snapshot.sales.filter((sale) => isRunning(sale, now) && (hasBasket(sale) || sale.main));
  const chosenFor = (id: number): string | undefined => request.itemSales?.[id] ?? request.sale;
  const chosen = new Set(request.itemSales ? request.items.map(chosenFor) : [request.sale]);

  const typed = normaliseCode(request.promoCode ?? '');
  const partners = running.filter((sale) => sale.promoCode && (chosen.has(sale.slug) || sale.main));
  const codes = [...new Set([typed, ...partners.map(partnerCodeOf)])].filter(Boolean);
  const lookedUp = await Promise.all(codes.map((code) => lookUp(services, country.code, code, request)));

  // A stored code of a partner's name has its own limit and dates, so it stands in for the sale's percentage.
  const stored = lookedUp.filter(({ found }) => 'code' in found).map(({ code }) => code);
  const sales = running.map((sale) =>
    stored.includes(partnerCodeOf(sale)) ? { ...sale, promoPercent: undefined } : sale,
  );
  const offerFor = (id: number): Offer | undefined =>
    findOffer(
      { ...snapshot, sales },
      id,
      now,
      sales.find(({ slug }) => slug === chosenFor(id)),
    );
  const itemFor = (id: number | undefined): BasketItem | undefined => {
    const offer = id === undefined ? undefined : offerFor(id);
    return offer?.isAvailable ? itemOf(offer) : undefined;
  };
  const absenceOf = (id: number): Cart['unavailable'][number] => {
    const course = offerFor(id)?.course;
    return { id, name: course?.name, ...(course && now >= closingOf(course) && { isClosed: true }) };
  };
  const items = request.items.flatMap((id) => itemFor(id) ?? []);

  const candidates = lookedUp.map((candidate) => {
    const partner =
      !stored.includes(candidate.code) && partners.find((sale) => partnerCodeOf(sale) === candidate.code);
    return partner && partner.promoPercent
      ? { ...candidate, found: partnerResult(partner, items) }
      : candidate;
  });
  // Where every course is a partner's, its code is the basket's, unless the typed one does better.
  if (partners.some(({ slug }) => chosen.has(slug) && items.every(({ sale }) => sale === slug)))
    candidates.reverse();
  const priced = priceWithBest(items, candidates, ({ freeCourseId }) => itemFor(freeCourseId), now);

  const { lines, subtotal, discount, total } = priced;
  const inUse = sales
    .filter(({ slug }) => lines.some(({ sale }) => sale === slug))
    .sort((a, b) => Number(chosen.has(b.slug)) - Number(chosen.has(a.slug)));
  const named = sales.find(({ slug }) => slug === request.sale);
  const cart: Cart = {
    ...{ lines, subtotal, discount, total, currency: country.currency },
    unavailable: request.items.flatMap((id) => (itemFor(id) ? [] : absenceOf(id))),
    instalment: instalmentOf(priced, snapshot, country),
    promo: promoOf(priced, country),
    sale: named ? cartSaleOf(named, lines) : null,
    sales: inUse.map((sale) => cartSaleOf(sale, lines)),
  };
  const isGuess = candidates.some(
    ({ code, found }) => code === typed && 'status' in found && found.status === 'notFound',
  );
  return { cart, snapshot, sales: inUse, code: appliedCode(priced), isGuess };
}

export type Pricer = (context: Context<ServerEnv>, request: CartRequest) => Promise<Quote>;

/** Enough for thousands of buyers behind one address, and far too few to guess a code. */
const UNKNOWN_CODES_A_MINUTE = 120;

export function createPricer(services: Services): Pricer {
  const guesses = new RateLimit(UNKNOWN_CODES_A_MINUTE, 60);
  return async ({ var: { country, clientAddress } }, request) => {
    const network = networkOf(clientAddress);
    if (request.promoCode && guesses.isSpent(network))
      throw new Refusal('tooManyRequests', { retryAfterSeconds: 60 });
    const priced = await quote(services, country, request);
    if (priced.isGuess) guesses.allows(network);
    return priced;
  };
}
