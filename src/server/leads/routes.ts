import { HONEYPOT_FIELD } from '#src/contracts/captcha.ts';
import { sendLead } from '#src/contracts/lead-forms.ts';
import { VERSION_FIELD } from '#src/contracts/questions.ts';
import { formOf } from '#src/routing/block-pages.ts';
import { urlBuilder, withQuery } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { answer, type Answer } from '../http/answer.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey, siteOriginOf, wantsJson } from '../http/request.ts';
import type { Services } from '../services.ts';
import { mailDownload } from './downloads.ts';
import { takeLead } from './take.ts';

/** The pages of version 1, and forms on other sites, give only their form's name. */
async function thankYouPathOf(
  form: string,
  { code, locale }: CountrySettings,
  { content }: Services,
): Promise<string | undefined> {
  const live = await content.of(code).catch(() => undefined);
  const page = live?.pages.find((each) => each.thanks && formOf(each) === form);
  return page && urlBuilder(locale)('page-thankyou', { path: page.slug });
}

/** It must be a thank-you page of the live site, so no one can send a visitor anywhere else. */
async function ownThankYouPath(
  { form, thank_you: named, sale, [VERSION_FIELD]: version }: Partial<Record<string, string>>,
  country: CountrySettings,
  services: Services,
): Promise<string | undefined> {
  const path = named ?? (form && !version ? await thankYouPathOf(form, country, services) : undefined);
  return path?.endsWith('/thankyou') && services.releases.of(country.code)?.files.has(path)
    ? withQuery(path, sale ? { sale: sale.slice(0, 120) } : {})
    : undefined;
}

function revisionOf({ revision }: Record<string, string>): number | undefined {
  if (revision && !/^[1-9]\d?$/.test(revision)) throw Refusal.field('revision', 'invalid');
  return revision ? Number(revision) : undefined;
}

export function leadRoutes(services: Services): Answer[] {
  // A repeat stores nothing, but one that never ends is not a double tap.
  const repeats = new RateLimit(30, 600);

  return [
    answer(sendLead, async ({ context, country, body: form }) => {
      const key = idempotencyKey(context);
      const { id, score, fields, download } = await takeLead(context, services, form, {
        idempotencyKey: key,
        revision: key ? revisionOf(form) : undefined,
        admit: ({ email }) => void (key ?? repeats.enforce(`${email} ${context.var.clientAddress}`)),
      });
      if (!form[HONEYPOT_FIELD]) {
        const lead = { id, country, fields };
        if (download) await mailDownload(services, lead, download);
        for (const { afterLead } of services.features) await afterLead?.(services, lead);
      }
      const thankYouPath = await ownThankYouPath(form, country, services);

      if (wantsJson(context)) return { data: { id, score, thankYouPath } };
      return context.redirect(
        siteOriginOf(country) + (thankYouPath ?? urlBuilder(country.locale)('thank-you')),
        303,
      );
    }),
  ];
}
