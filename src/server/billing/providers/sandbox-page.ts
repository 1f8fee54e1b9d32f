import { Hono, type Context } from 'hono';
import { html } from 'hono/html';
import * as v from 'valibot';
import { languageTag } from '#src/domain/countries.ts';
import { briefMomentOf } from '#src/domain/event-times.ts';
import { formatMoney } from '#src/domain/money.ts';
import { sandboxMessages } from '#src/i18n/messages/sandbox.ts';
import { slipNames } from '#src/i18n/messages/slips.ts';
import type { ServerEnv } from '../../http/env.ts';
import { parseOrRefuse, Refusal } from '../../http/refusal.ts';
import { readForm } from '../../http/request.ts';
import type { Services } from '../../services.ts';
import { findOrder } from '../orders/read.ts';
import { checkoutOf } from '../payments/checkout.ts';
import { confirmPayment } from '../payments/confirm.ts';
import { isSandboxAllowed, providerOf } from './choose.ts';
import { readReference, type Checkout, type ProviderPayment } from './provider.ts';
import { payInSandbox, sandbox, SANDBOX_PATH } from './sandbox.ts';

const OUTCOMES = ['approved', 'rejected', 'pending'] as const;

function page(
  context: Context<ServerEnv>,
  checkout: Checkout,
  slip: ProviderPayment['slip'],
): Response | Promise<Response> {
  const { country } = context.var;
  const { locale, timeZone } = country;
  const t = sandboxMessages(locale);
  const expiry =
    slip?.expiresAt && briefMomentOf(slip.expiresAt, { language: languageTag(country), timeZone });
  return context.html(
    html`<!doctype html>
      <html lang="${locale}">
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="robots" content="noindex" />
        <link rel="icon" href="data:," />
        <title>${t.title}</title>
        <style>
          body {
            margin: 0;
            background: #eef1f5;
            color: #1c2430;
            font:
              1rem/1.5 system-ui,
              sans-serif;
          }
          header {
            padding: 0.75rem 1rem;
            background: #f4b63f;
            font-weight: 700;
            text-align: center;
          }
          main {
            max-width: 24rem;
            margin: 2rem auto;
            padding: 0 1rem;
          }
          form {
            display: grid;
            gap: 0.5rem;
            margin: 1.5rem 0;
          }
          b {
            display: block;
            font-size: 2.25rem;
          }
          button {
            padding: 0.875rem;
            border: 2px solid;
            border-radius: 0.5rem;
            background: #fff;
            color: inherit;
            font: inherit;
            font-weight: 700;
            cursor: pointer;
          }
          button:first-child {
            background: #1f5c47;
            color: #fff;
            border-color: #1f5c47;
          }
        </style>
        <header>${t.warning}</header>
        <main>
          <h1>${t.title}</h1>
          <p>${checkout.title} <b>${formatMoney(checkout.amount, checkout.currency)}</b></p>
          ${expiry && html`<p>${t.slipExpires(slipNames(locale)[slip.method], expiry)}</p>`}
          <form method="post">
            ${OUTCOMES.map((outcome) => html`<button name="outcome" value="${outcome}">${t[outcome]}</button>`)}
          </form>
          <a href="${checkout.returnTo.failure}&payment_id=null&status=null">${t.leave}</a>
        </main>
      </html>`,
  );
}

/** The sandbox's checkout page. */
export function sandboxRoutes(services: Services): Hono<ServerEnv> {
  const { db, workspace } = services;

  async function checkoutAt(context: Context<ServerEnv>, reference: string): Promise<Checkout> {
    const { country } = context.var;
    const isOn =
      country.payments.provider === 'sandbox' &&
      isSandboxAllowed(workspace.environment, country.origin, context.req.url);
    const { orderId, part: number } = readReference(reference);
    const { order, parts } = await findOrder(db, country, orderId);
    const part = parts.find((each) => each.number === number && each.provider === 'sandbox');
    if (!isOn || !part) throw new Refusal('notFound');
    return checkoutOf(country, order, part, parts.length);
  }

  return new Hono<ServerEnv>()
    .basePath(SANDBOX_PATH)
    .get('/:reference', async (context) => {
      const checkout = await checkoutAt(context, context.req.param('reference'));
      const payments = await sandbox(db, context.var.country).paymentsOf(checkout.reference, services.now());
      return page(context, checkout, payments.find(({ status }) => status === 'pending')?.slip);
    })
    .post('/:reference', async (context) => {
      const { country } = context.var;
      const checkout = await checkoutAt(context, context.req.param('reference'));
      const { outcome } = parseOrRefuse(
        v.object({ outcome: v.picklist(OUTCOMES) }, 'required'),
        await readForm(context),
      );

      const provider = providerOf(services, country);
      const id = await payInSandbox(db, checkout, outcome, services.now());
      await confirmPayment(services, provider, country, id);
      const back = checkout.returnTo[outcome === 'rejected' ? 'failure' : 'success'];
      return context.redirect(`${back}&payment_id=${id}&status=${outcome}`, 303);
    });
}
