import { Hono } from 'hono';
import { LEADS_PATH, type LeadReply } from '#src/contracts/leads.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import type { ServerEnv } from '../http/env.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey, readForm, siteOriginOf, wantsJson } from '../http/request.ts';
import type { Services } from '../services.ts';
import { takeLead } from './take.ts';
import { ownThankYouPath } from './thank-you.ts';

function revisionOf({ revision }: Record<string, string>): number | undefined {
  if (revision && !/^[1-9]\d?$/.test(revision)) throw Refusal.field('revision', 'invalid');
  return revision ? Number(revision) : undefined;
}

export function leadRoutes(services: Services): Hono<ServerEnv> {
  // A repeat stores nothing, but one that never ends is not a double tap.
  const repeats = new RateLimit(30, 600);

  return new Hono<ServerEnv>().post(LEADS_PATH, async (context) => {
    const { country } = context.var;
    const form = await readForm(context);
    const key = idempotencyKey(context);
    const { id, score } = await takeLead(context, services, form, {
      idempotencyKey: key,
      revision: key ? revisionOf(form) : undefined,
      admit: ({ email }) => void (key ?? repeats.enforce(`${email} ${context.var.clientAddress}`)),
    });
    const thankYouPath = ownThankYouPath(form, country, services.releases);

    if (wantsJson(context)) return context.json<LeadReply>({ data: { id, score, thankYouPath } }, 201);
    return context.redirect(
      siteOriginOf(country) + (thankYouPath ?? urlBuilder(country.locale)('thank-you')),
      303,
    );
  });
}
