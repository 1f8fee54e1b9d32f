/** An event's forms. Each answers JSON to a script, and leads a plain form back to the page. */
import type { Context } from 'hono';
import { setCookie } from 'hono/cookie';
import * as v from 'valibot';
import { HONEYPOT_FIELD } from '#src/contracts/captcha.ts';
import { registerForEvent, requestEventLink, sendFeedback } from '#src/contracts/event-calls.ts';
import { feedbackSchema, registrationSchema, type RegistrationFields } from '#src/contracts/event-forms.ts';
import { ATTENDEE_COOKIE, messageFor, MOVED_FIELD } from '#src/contracts/events.ts';
import { line } from '#src/contracts/fields.ts';
import { NOT_SET } from '#src/contracts/tracking.ts';
import { normaliseEmail } from '#src/domain/email.ts';
import { eventUrl } from '#src/routing/events.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { userIfSignedIn } from '../accounts/credentials.ts';
import { answer, type Answer } from '../http/answer.ts';
import type { ServerEnv } from '../http/env.ts';
import { networkOf, RateLimit } from '../http/rate-limit.ts';
import { parseOrRefuse, Refusal } from '../http/refusal.ts';
import { idempotencyKey, siteOriginOf, wantsJson } from '../http/request.ts';
import type { Retry } from '../leads/retry-page.ts';
import { consentOf, phoneCountryOf, storedPhone, trackingOf } from '../leads/form-fields.ts';
import { screen } from '../leads/take.ts';
import type { Services } from '../services.ts';
import { saveFeedback } from './delivery.ts';
import { listingOf, type Listing } from './listing.ts';
import { attendeesOf } from './places.ts';
import { register, sendLink } from './register.ts';

const HANDOVER_SECONDS = 600;

/** Any text will do: one that is no address is not registered, and gets the same answer. */
const linkRequest = v.object({ email: line(254) });

/** A lead that fills the hidden field is only marked. Here it would take a place and send mail. */
function refuseBots(form: Record<string, string>): void {
  if (form[HONEYPOT_FIELD]) throw Refusal.field(HONEYPOT_FIELD, 'invalid');
}

function readRegistration(form: Record<string, string>, { country, event }: Listing): RegistrationFields {
  const phoneCountry = phoneCountryOf(form, country);
  const rules = { consentRequired: country.formWithCheckbox, asksPhone: event.showPhoneField, phoneCountry };
  const fields = parseOrRefuse(registrationSchema(rules), form);
  return { ...fields, phone: fields.phone && storedPhone(fields.phone, phoneCountry) };
}

function pathOf({ country, event }: Listing): string {
  return eventUrl(urlBuilder(country.locale), event);
}

/** The page shows the message that the fragment names. */
function backToPage(context: Context, listing: Listing, message: string): Response {
  return context.redirect(`${siteOriginOf(listing.country)}${pathOf(listing)}#${message}`, 303);
}

export function eventFormRoutes(services: Services): Answer[] {
  const { db, now, outbox } = services;
  const registrations = new RateLimit(30, 600);
  const opinions = new RateLimit(10, 600);

  return [
    answer(registerForEvent, async ({ context, body: form }) => {
      const listing = await listingOf(context, services);
      refuseBots(form);
      const fields = readRegistration(form, listing);
      const network = networkOf(context.var.clientAddress);
      // By sender too, or a stranger could use up an address's turns.
      registrations.enforce(`${network} ${fields.email}`);

      const { mark, score } = await screen(form, listing.country, services);
      const user = await userIfSignedIn(context, services);
      const applicant = {
        fields,
        tracking: { ...trackingOf(context, form), screening: mark, google_score: String(score ?? NOT_SET) },
        idempotencyKey: idempotencyKey(context),
        consent: consentOf(form, listing.country),
        network,
        user: user?.email === fields.email ? user : undefined,
        movedFrom: form[MOVED_FIELD],
      };
      const data = await register(db, listing, applicant, now());
      outbox.wake();
      const attendee = await attendeesOf(db, listing)
        .select('id')
        .where('email', '=', fields.email)
        .executeTakeFirst();
      if (attendee) await services.experiments.countLead(context, attendee.id, mark);

      if (wantsJson(context)) return { data };
      const handover = { path: pathOf(listing), maxAge: HANDOVER_SECONDS, sameSite: 'Lax' } as const;
      if (data.secret) setCookie(context, ATTENDEE_COOKIE, data.secret, handover);
      return backToPage(context, listing, messageFor(data) ?? data.status);
    }),

    answer(requestEventLink, async ({ context, body }) => {
      const listing = await listingOf(context, services);
      const { email } = parseOrRefuse(linkRequest, body);
      await sendLink(db, listing, normaliseEmail(email), now());
      outbox.wake();
      return wantsJson(context) ? undefined : backToPage(context, listing, 'link-sent');
    }),

    answer(sendFeedback, async ({ context, body }) => {
      const listing = await listingOf(context, services);
      refuseBots(body);
      const fields = parseOrRefuse(feedbackSchema, body);
      opinions.enforce(`${networkOf(context.var.clientAddress)} ${fields.email}`);

      const id = await saveFeedback(db, listing, fields, idempotencyKey(context), now());
      outbox.wake();
      return wantsJson(context) ? { data: { id } } : backToPage(context, listing, 'thanks');
    }),
  ];
}

/** The page that gives back one of an event's forms, when the request is a post of one. */
export function eventRetry(context: Context<ServerEnv>): Retry | undefined {
  const { path, url } = context.req;
  const [, call] = /^\/api\/events\/[\w-]+(\/registrations|\/feedback)$/.exec(path) ?? [];
  if (!call || !context.var.country.withWebinars) return undefined;
  return {
    route: 'event-retry',
    fit: (form, sent) => {
      if (!form.getAttribute('action')?.includes(call)) return form.remove();
      form.closest('[hidden]')?.removeAttribute('hidden');
      form.setAttribute('action', path + new URL(url).search);
      if (!('phone' in sent)) form.querySelector('[data-error-for=phone]:empty')?.parentElement?.remove();
    },
  };
}
