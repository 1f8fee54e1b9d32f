import { escapeText } from 'entities';
import type { Context } from 'hono';
import { parseHTML } from 'linkedom';
import { addressOf } from '#src/contracts/call.ts';
import type { ErrorReply } from '#src/contracts/errors.ts';
import { sendLead } from '#src/contracts/lead-forms.ts';
import { EXTRA_FIELD_LENGTHS } from '#src/contracts/leads.ts';
import { spinWheel } from '#src/contracts/orders.ts';
import { MAX_QUESTIONS } from '#src/contracts/questions.ts';
import { apiAddress, urlBuilder } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { ServerEnv } from '../http/env.ts';
import type { Refusal } from '../http/refusal.ts';
import { readForm, siteOriginOf } from '../http/request.ts';
import type { Services } from '../services.ts';
import type { Release } from '../site/release.ts';
import { sentBlock } from './form-blocks.ts';
import { trackingFromRequest } from './form-fields.ts';

function refill(form: Element, sent: Record<string, string>): void {
  const named = Map.groupBy(form.querySelectorAll('[name]'), (control) => control.getAttribute('name'));
  for (const [name, value] of Object.entries(sent)) {
    const controls = named.get(name) ?? [];
    const [control] = controls;
    if (control?.matches('select')) {
      for (const option of control.querySelectorAll('option')) {
        option.toggleAttribute('selected', option.getAttribute('value') === value);
      }
    } else if (control?.matches('[type=checkbox], [type=radio]')) {
      for (const box of controls) {
        const own = box.getAttribute('value');
        box.toggleAttribute('checked', own === null || value.split('\n').includes(own));
      }
    } else if (control?.matches('textarea')) {
      // linkedom writes a textarea's text out as it is, markup and all.
      control.textContent = escapeText(value);
    } else if (control) {
      control.setAttribute('value', value);
    } else if (/^\w{1,40}$/.test(name)) {
      // Whatever else the first form carried, such as its course and campaign, is sent again.
      const hidden = form.ownerDocument.createElement('input');
      for (const [key, text] of Object.entries({ type: 'hidden', name, value }))
        hidden.setAttribute(key, text);
      form.append(hidden);
    }
  }
}

/** The page is built with every extra field, and keeps those that the first form had. */
function dropUnsentFields(form: Element, sent: Record<string, string>): void {
  for (const name of Object.keys(EXTRA_FIELD_LENGTHS)) {
    if (!(name in sent)) form.querySelector(`[name=${name}]`)?.parentElement?.remove();
  }
}

/** Copied from the live page. Once that has changed, the answers go along unseen, and none can be refused. */
async function addQuestions(
  form: Element,
  sent: Record<string, string>,
  { code, locale }: CountrySettings,
  { content, releases }: Services,
): Promise<void> {
  const block = sentBlock(sent, await content.of(code).catch(() => undefined), locale)?.unchanged;
  const release = releases.of(code);
  if (!block?.questions.length || !release?.files.has(block.path)) return;
  const questions = parseHTML(release.text(block.path)).document.querySelector(
    `[data-questions="${block.version}"]`,
  );
  form
    .querySelector('[name=company]')
    ?.parentElement?.insertAdjacentHTML('beforebegin', questions?.outerHTML ?? '');
}

function markErrors(form: Element, { fields = {} }: ErrorReply['error']): void {
  for (const slot of form.querySelectorAll('[data-error-for]')) {
    const name = slot.getAttribute('data-error-for') ?? '';
    const message = fields[name];
    if (!message) continue;
    slot.textContent = message;
    form.querySelector(`[name=${name}]`)?.setAttribute('aria-invalid', 'true');
  }
  form.querySelector('[aria-invalid=true]')?.setAttribute('autofocus', '');
}

/** The page that gives a form back, and how its built form is made to fit what was sent. */
export interface Retry {
  route: 'lead-retry' | 'event-retry';
  fit: (form: Element, sent: Record<string, string>) => void | Promise<void>;
}

export function leadRetry(context: Context<ServerEnv>, services: Services): Retry | undefined {
  const { path } = context.req;
  if (path !== addressOf(sendLead, {}) && path !== addressOf(spinWheel, {})) return undefined;
  const fit: Retry['fit'] = async (form, sent) => {
    form.setAttribute('action', apiAddress(context.var.country, path));
    await addQuestions(form, sent, context.var.country, services);
    dropUnsentFields(form, sent);
  };
  return { route: 'lead-retry', fit };
}

export function isFormFromBrowser({ req }: Context): boolean {
  return req.method === 'POST' && /text\/html/.test(req.header('Accept') ?? '');
}

const MAX_FIELDS = 80 + MAX_QUESTIONS;

/** Answers a refused form that was sent without scripts: the form again, filled in, with its errors. */
export async function retryPage(
  context: Context<ServerEnv>,
  release: Release,
  refusal: Refusal,
  { route, fit }: Retry,
): Promise<Response> {
  const { locale } = context.var.country;
  const { error } = refusal.reply(locale);
  const isReadable = refusal.code !== 'tooLarge' && refusal.code !== 'unsupportedType';
  // The second request's Referer will be this answer, so the first one's attribution goes along.
  const sent = Object.entries({
    ...trackingFromRequest(context),
    ...(isReadable && (await readForm(context))),
  }).slice(0, MAX_FIELDS);

  const { document } = parseHTML(release.text(urlBuilder(locale)(route)));
  for (const reason of document.querySelectorAll('[data-refusal]')) reason.textContent = error.message;
  for (const link of document.querySelectorAll('a[href^="/"]')) {
    link.setAttribute('href', siteOriginOf(context.var.country) + (link.getAttribute('href') ?? ''));
  }
  for (const form of document.querySelectorAll('main form')) {
    await fit(form, Object.fromEntries(sent));
    markErrors(form, error);
    refill(form, Object.fromEntries(sent));
  }
  context.header('Content-Security-Policy', release.manifest.contentSecurityPolicy);
  return context.html(
    `<!DOCTYPE html>${document.documentElement.outerHTML}`,
    refusal.status,
    refusal.headers,
  );
}
