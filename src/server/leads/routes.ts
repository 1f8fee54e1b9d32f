import { Hono } from 'hono';
import {
  leadSchema,
  LEADS_PATH,
  SUPPORT_FORM,
  type LeadFields,
  type LeadReply,
} from '#src/contracts/leads.ts';
import { NOT_SET } from '#src/contracts/tracking.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { ServerEnv } from '../http/env.ts';
import { phoneCountryOf, phoneOrRefuse } from '../http/phone.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { parseOrRefuse } from '../http/refusal.ts';
import { idempotencyKey, readForm, siteOriginOf, wantsJson } from '../http/request.ts';
import type { Services } from '../services.ts';
import { screen } from './screening.ts';
import { saveLead } from './store.ts';
import { ownThankYouPath } from './thank-you.ts';
import { trackingOf } from './tracking.ts';

function readLead(form: Record<string, string>, country: CountrySettings): LeadFields {
  const phoneCountry = phoneCountryOf(form, country);
  const fields = parseOrRefuse(
    leadSchema({
      consentRequired: country.formWithCheckbox,
      commentRequired: form.form === SUPPORT_FORM,
      phoneCountry,
    }),
    form,
  );

  const phone = phoneOrRefuse(fields.phone, phoneCountry);
  const sourceId = Object.hasOwn(country.sourceIds, fields.form) ? country.sourceIds[fields.form] : undefined;
  return { ...fields, phone, source_id: fields.source_id ?? sourceId };
}

export function leadRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, releases, outbox } = services;
  // A repeat stores nothing, but one that never ends is not a double tap.
  const repeats = new RateLimit(30, 600);

  return new Hono<ServerEnv>().post(LEADS_PATH, async (context) => {
    const { country } = context.var;
    const form = await readForm(context);
    const fields = readLead(form, country);
    if (!idempotencyKey(context)) repeats.enforce(fields.email);
    const { mark, score } = await screen(form, country, services);
    const lead = {
      country,
      fields,
      tracking: { ...trackingOf(context, form), screening: mark, google_score: String(score ?? NOT_SET) },
      idempotencyKey: idempotencyKey(context),
    };
    const id = await saveLead(db, lead, now());
    outbox.wake();
    const thankYouPath = ownThankYouPath(lead.fields.form, country, releases);

    if (wantsJson(context)) return context.json<LeadReply>({ data: { id, score, thankYouPath } }, 201);
    return context.redirect(
      siteOriginOf(country) + (thankYouPath ?? urlBuilder(country.locale)('thank-you')),
      303,
    );
  });
}
