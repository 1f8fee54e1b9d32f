import type { Context } from 'hono';
import type { Cart, CartRequest } from '#src/contracts/basket.ts';
import { awaitsPair, priceBasket, type BasketItem, type PricedBasket } from '#src/domain/basket.ts';
import { splitAmount } from '#src/domain/money.ts';
import { isApplied, normaliseCode, type PromoResult, type PromoRules } from '#src/domain/promo-codes.ts';
import { hasBasket, isRunning } from '#src/domain/sales.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { instalmentCount, offerOf, type Offer } from '#src/snapshot/offers.ts';
import type { Sale, Snapshot } from '#src/snapshot/schema.ts';
import type { ServerEnv } from '../http/env.ts';
import { networkOf, RateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { findCode, promoCodeOf } from './promo/store.ts';
import { promoMessage } from './promo/wording.ts';

interface KnownCode extends PromoRules {
  /** False for a partner's code that only its sale defines, whose uses are not counted. */
  isStored: boolean;
  email?: string | undefined;
}

export interface Quote {
  cart: Cart;
  snapshot: Snapshot;
  sale: Sale | undefined;
  /** Set when the code changed a price. */
  code: KnownCode | undefined;
}

/** The live content, unless `currency` has changed under the server, which would charge its amounts in another. */
export async function contentToSell({ content, log }: Services, country: CountrySettings): Promise<Snapshot> {
  const snapshot = await content.of(country.code);
  const { currency = country.currency } = snapshot;
  if (currency === country.currency) return snapshot;

  const problem = `${country.code}.yaml: currency: the site is in ${currency} and the server in ${country.currency}; publish and restart`;
  log.error({ problem }, 'payments are off');
  throw new Refusal('unavailable');
}

export function findOffer({ courses }: Snapshot, id: number | undefined, sale?: Sale): Offer | undefined {
  const course = courses.find((each) => each.id === id);
  return (
    course &&
    offerOf(
      course,
      sale?.offers.find(({ courseId }) => courseId === id),
    )
  );
}

export function itemOf({ course: { id, slug, name, type, includes }, price, isOnSale }: Offer): BasketItem {
  return { id, slug, name, type, includes, isOnSale, listPrice: price.listAmount, price: price.amount };
}

function instalmentOf(
  { lines, total }: Omit<PricedBasket, 'promo'>,
  { courses }: Snapshot,
  country: CountrySettings,
): Cart['instalment'] {
  const charged = courses.filter(({ id }) => lines.some((line) => line.id === id && line.total > 0));
  const count = instalmentCount(charged, country);
  const [amount] = splitAmount(total, count);
  return amount && count > 1 ? { count, amount } : undefined;
}

async function lookUp(
  { db }: Services,
  country: CountrySettings,
  code: string,
  sale: Sale | undefined,
  replaces = '',
): Promise<KnownCode | PromoResult> {
  const row = await findCode(db, country.code, code);
  if (row) {
    const ownUse = await db
      .selectFrom('orders')
      .select('id')
      .where((order) =>
        order.and({ id: replaces, country: country.code, status: 'open', promo_code: code, holds_code: 1 }),
      )
      .executeTakeFirst();
    return { ...promoCodeOf(row), used: row.used - (ownUse ? 1 : 0), isStored: true };
  }
  if (!sale?.promoPercent || normaliseCode(sale.promoCode ?? '') !== code) return { status: 'notFound' };
  const courseIds = sale.offers.map(({ courseId }) => courseId);
  return { code, percent: sale.promoPercent, courseIds, used: 0, active: true, isStored: false };
}

/** Prices a basket from the live release. Nothing that the browser sends is an amount. */
async function quote(services: Services, country: CountrySettings, request: CartRequest): Promise<Quote> {
  const snapshot = await contentToSell(services, country);
  const now = services.now().getTime();
  const sale = snapshot.sales.find(
    (each) => each.slug === request.sale && isRunning(each, now) && hasBasket(each),
  );
  const asked = request.items.map((id) => ({ id, offer: findOffer(snapshot, id, sale) }));

  const typed = normaliseCode(sale?.promoCode ?? request.promoCode ?? '');
  // The basket can still be priced while the database is down.
  const found =
    typed &&
    (await lookUp(services, country, typed, sale, request.replaces).catch((err: unknown): PromoResult => {
      services.log.error({ err }, 'promo code not checked');
      return { status: 'exception' };
    }));
  const rules = found && 'code' in found ? found : undefined;
  const reward = findOffer(snapshot, rules?.freeCourseId, sale);

  const items = asked.flatMap(({ offer }) => (offer?.isAvailable ? itemOf(offer) : []));
  const { promo = found, ...priced } = priceBasket(items, {
    pairing: sale?.pairing,
    code: rules && { rules, now, reward: reward?.isAvailable ? itemOf(reward) : undefined },
  });
  const result = promo && 'status' in promo ? promo : undefined;
  const cart: Cart = {
    ...priced,
    unavailable: asked.flatMap(({ id, offer }) =>
      offer?.isAvailable ? [] : { id, name: offer?.course.name },
    ),
    currency: country.currency,
    instalment: instalmentOf(priced, snapshot, country),
    promo: result
      ? { ...result, code: typed, applied: isApplied(result), message: promoMessage(result, country) }
      : null,
    sale: sale
      ? {
          slug: sale.slug,
          name: sale.name,
          awaitsPair: awaitsPair(items, sale.pairing),
          promoCode: sale.promoCode,
        }
      : null,
  };
  return { cart, snapshot, sale, code: cart.promo?.applied ? rules : undefined };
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
    if (priced.cart.promo?.status === 'notFound') guesses.allows(network);
    return priced;
  };
}
