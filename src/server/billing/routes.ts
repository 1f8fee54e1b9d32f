import { Hono } from 'hono';
import * as v from 'valibot';
import { priceCart } from '#src/contracts/basket.ts';
import { line, nullable } from '#src/contracts/fields.ts';
import {
  applyForLoan,
  BILLING_BASE,
  checkPayment,
  createOrder,
  getOffer,
  getOrder,
  getPaymentLink,
  type OrderView,
} from '#src/contracts/orders.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { answer, type Answer } from '../http/answer.ts';
import type { ServerEnv } from '../http/env.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { parseOrRefuse, Refusal } from '../http/refusal.ts';
import { readQuery } from '../http/request.ts';
import type { Services } from '../services.ts';
import { orderUrl, payUrl, returnUrls } from './addresses.ts';
import { createPricer } from './cart.ts';
import { submitLoan } from './loans.ts';
import { placeOrder } from './orders/place.ts';
import { findOrder, isOffSale, isPayable, viewOf } from './orders/read.ts';
import { issuedSlip, openCheckout } from './payments/checkout.ts';
import { checkOnReturn } from './payments/reconcile.ts';
import { sandboxRoutes } from './providers/sandbox-page.ts';
import { webhookRoutes } from './providers/webhook.ts';

const linkSchema = v.object({ order: nullable(line(40)), part: v.optional(v.number()) });

export function orderRoutes(services: Services): Answer[] {
  const { db, content } = services;
  const price = createPricer(services);
  const providerCalls = new RateLimit(1, 2);

  /** `paymentId` is the provider's, from the address that it sent the buyer back to. */
  async function orderReply(
    country: CountrySettings,
    id: string,
    paymentId?: string,
  ): Promise<{ data: OrderView }> {
    const ledger = await findOrder(db, country, id);
    const data: OrderView = {
      ...viewOf(country, ledger),
      hasRemovedCourse: isOffSale(ledger, await content.of(country.code)),
      attempt: ledger.payments.find(({ provider_id }) => provider_id === paymentId)?.status,
    };
    return { data };
  }

  return [
    answer(priceCart, async ({ context, body }) => ({ data: (await price(context, body)).cart })),

    answer(createOrder, async ({ context, country, body }) => {
      const order = await placeOrder(context, services, price, body);
      const { id, total } = order;
      const next = total ? payUrl(country, id, 1) : returnUrls(country, order, 1).success;
      return { data: { id, total, payUrl: next } };
    }),

    answer(getOrder, ({ country, params }) => orderReply(country, params.id)),
    answer(getOffer, ({ context, country }) => orderReply(country, readQuery(context, { id: line(40) }).id)),

    answer(checkPayment, async ({ context, country, params }) => {
      const { payment } = readQuery(context, { payment: line(40) });
      const ledger = await findOrder(db, country, params.id);
      if (providerCalls.allows(ledger.order.id)) await checkOnReturn(services, country, ledger, payment);
      return orderReply(country, ledger.order.id, payment);
    }),

    answer(applyForLoan, async (asked) => {
      await submitLoan(asked, services);
      return orderReply(asked.country, asked.params.id);
    }),

    answer(getPaymentLink, async ({ country, body }) => {
      const { order, part } = parseOrRefuse(linkSchema, body);
      return {
        data: { link: await openCheckout(services, country, await findOrder(db, country, order), part) },
      };
    }),
  ];
}

/** The provider's checkout, or else the page that says why there is none. */
async function payPageOf(
  services: Services,
  country: CountrySettings,
  id: string,
  number: number,
  wantsSlip: boolean,
): Promise<string> {
  const { db, log, content } = services;
  const ledger = await findOrder(db, country, id);
  const { order } = ledger;
  const part = ledger.parts.find((each) => each.number === number);
  if (!part || isOffSale(ledger, await content.of(country.code))) return orderUrl(country, order);

  const { success, failure } = returnUrls(country, order, number);
  if (!isPayable(order, part)) return success;
  try {
    const slip = wantsSlip ? await issuedSlip(services, country, ledger, number) : undefined;
    return slip ?? (await openCheckout(services, country, ledger, number));
  } catch (err) {
    log.error({ err }, 'checkout not opened');
    return `${failure}&reason=provider`;
  }
}

/** What people and providers open: pay links, the sandbox's checkout, and webhooks. */
export function paymentPages(services: Services): Hono<ServerEnv> {
  return (
    new Hono<ServerEnv>()
      .basePath(BILLING_BASE)
      // A chat program may have cut the link short, so whatever happens it ends on a page.
      .get('/orders/:id/*', async (context) => {
        const { country } = context.var;
        const id = context.req.param('id');
        const number = Number(/\/parts\/(\d+)\/pay$/.exec(context.req.path)?.[1]);
        const wantsSlip = context.req.query('slip') !== undefined;
        const next = await payPageOf(services, country, id, number, wantsSlip).catch((err: unknown) => {
          if (Refusal.from(err).code !== 'notFound') services.log.error({ err }, 'pay link not followed');
          return orderUrl(country, { id, kind: 'link' });
        });
        context.header('Referrer-Policy', 'no-referrer');
        return context.redirect(next, 303);
      })
      .route('/', webhookRoutes(services))
      .route('/', sandboxRoutes(services))
  );
}
