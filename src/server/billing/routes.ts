import { Hono, type Context } from 'hono';
import * as v from 'valibot';
import { CART_PATH, cartSchema } from '#src/contracts/basket.ts';
import { line, nullable } from '#src/contracts/fields.ts';
import {
  BILLING_BASE,
  BILLING_PATHS,
  PAYMENT_LINK_PATH,
  type OrderView,
  type PlacedOrder,
} from '#src/contracts/orders.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { ServerEnv } from '../http/env.ts';
import { readQuery } from '../http/query.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import { readJson } from '../http/request.ts';
import type { Services } from '../services.ts';
import { orderUrl, payUrl, returnUrls } from './addresses.ts';
import { createPricer, type Pricer } from './cart.ts';
import { courseRequestRoutes } from './course-requests.ts';
import { submitLoan } from './loans/submit.ts';
import { placeOrder } from './orders/place.ts';
import { findOrder, isOffSale, isPayable, viewOf } from './orders/read.ts';
import { openCheckout } from './payments/checkout.ts';
import { checkOnReturn } from './payments/reconcile.ts';
import { sandboxRoutes } from './providers/sandbox-page.ts';
import { webhookRoutes } from './providers/webhook.ts';

const linkSchema = v.object({ order: nullable(line(40)), part: v.optional(v.number()) });

function orderRoutes(services: Services, price: Pricer): Hono<ServerEnv> {
  const { db, log, content } = services;
  const providerCalls = new RateLimit(1, 2);

  /** `paymentId` is the provider's, from the address that it sent the buyer back to. */
  async function answerOrder(context: Context<ServerEnv>, id: string, paymentId?: string): Promise<Response> {
    const { country } = context.var;
    const ledger = await findOrder(db, country, id);
    const data: OrderView = {
      ...viewOf(country, ledger),
      hasRemovedCourse: isOffSale(ledger, await content.of(country.code)),
      attempt: ledger.payments.find(({ provider_id }) => provider_id === paymentId)?.status,
    };
    return context.json({ data });
  }

  /** The provider's checkout, or else the page that says why there is none. */
  async function payPageOf(country: CountrySettings, id: string, number: number): Promise<string> {
    const ledger = await findOrder(db, country, id);
    const { order } = ledger;
    const part = ledger.parts.find((each) => each.number === number);
    if (!part || isOffSale(ledger, await content.of(country.code))) return orderUrl(country, order);

    const { success, failure } = returnUrls(country, order, number);
    if (!isPayable(order, part)) return success;
    return openCheckout(services, country, ledger, number).catch((err: unknown) => {
      log.error({ err }, 'checkout not opened');
      return `${failure}&reason=provider`;
    });
  }

  return (
    new Hono<ServerEnv>()
      .post(BILLING_PATHS.orders, async (context) => {
        const { country } = context.var;
        const order = await placeOrder(context, services, price);
        const { id, total } = order;
        const next = total ? payUrl(country, id, 1) : returnUrls(country, order, 1).success;
        return context.json<{ data: PlacedOrder }>({ data: { id, total, payUrl: next } }, 201);
      })

      .get(`${BILLING_PATHS.orders}/:id`, (context) => answerOrder(context, context.req.param('id')))
      .get(BILLING_PATHS.offer, (context) => answerOrder(context, readQuery(context, { id: line(40) }).id))

      // A buyer who is back from the checkout may be ahead of the webhook, so the provider is asked too.
      .post(`${BILLING_PATHS.orders}/:id/check`, async (context) => {
        const { country } = context.var;
        const { payment } = readQuery(context, { payment: line(40) });
        const ledger = await findOrder(db, country, context.req.param('id'));
        if (providerCalls.allows(ledger.order.id)) await checkOnReturn(services, country, ledger, payment);
        return answerOrder(context, ledger.order.id, payment);
      })

      // A link that a person opens, perhaps cut short by a chat program, so whatever happens it ends on a page.
      .get(`${BILLING_PATHS.orders}/:id/*`, async (context) => {
        const { country } = context.var;
        const id = context.req.param('id');
        const number = Number(/\/parts\/(\d+)\/pay$/.exec(context.req.path)?.[1]);
        const next = await payPageOf(country, id, number).catch((err: unknown) => {
          if (Refusal.from(err).code !== 'notFound') log.error({ err }, 'pay link not followed');
          return orderUrl(country, { id, kind: 'link' });
        });
        context.header('Referrer-Policy', 'no-referrer');
        return context.redirect(next, 303);
      })

      .post(`${BILLING_PATHS.loanRequests}/:id`, async (context) => {
        await submitLoan(context, services, context.req.param('id'));
        context.status(201);
        return answerOrder(context, context.req.param('id'));
      })
  );
}

/** The built-in billing API, and the two calls that belong to it at other addresses. */
export function billingRoutes(services: Services): Hono<ServerEnv> {
  const price = createPricer(services);

  return new Hono<ServerEnv>()
    .post(CART_PATH, async (context) => {
      const { cart } = await price(context, await readJson(context, cartSchema));
      return context.json({ data: cart });
    })

    .post(PAYMENT_LINK_PATH, async (context) => {
      const { country } = context.var;
      const { order, part } = await readJson(context, linkSchema);
      const link = await openCheckout(services, country, await findOrder(services.db, country, order), part);
      return context.json({ data: { link } });
    })

    .route(BILLING_BASE, orderRoutes(services, price))
    .route(BILLING_BASE, courseRequestRoutes(services))
    .route(BILLING_BASE, webhookRoutes(services))
    .route(BILLING_BASE, sandboxRoutes(services));
}
