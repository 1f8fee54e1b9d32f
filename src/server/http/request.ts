import type { Context, HonoRequest, MiddlewareHandler } from 'hono';
import { accepts as negotiate } from 'hono/accepts';
import { matchedRoutes } from 'hono/route';
import { isRecord } from '#src/content/localise.ts';
import { isCountryCode, isLocale, type Locale } from '#src/domain/countries.ts';
import { codesOf, mainCountry, type Countries, type Settings } from '#src/settings/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { bodyLimit } from 'hono/body-limit';
import * as v from 'valibot';
import type { Paged } from '#src/contracts/back-office.ts';
import type { Checked } from '#src/contracts/call.ts';
import { ANSWER_PREFIX, VERSION_FIELD } from '#src/contracts/questions.ts';
import { MEGABYTE } from '#src/domain/uploads.ts';
import { wordMistake } from '#src/i18n/messages/content-mistakes.ts';
import { ruleWords } from '#src/i18n/messages/office-rules.ts';
import type { ServerEnv } from './env.ts';
import { parseOrRefuse, Refusal } from './refusal.ts';

const hostnames = new WeakMap<Countries, Map<string, CountrySettings>>();

/** A country answers on its domain and on `<code>.localhost`. Any other host gets the main one. */
export function countryOfHost({ countries }: Settings, host = ''): CountrySettings {
  const byHostname =
    hostnames.get(countries) ??
    new Map(
      Object.values(countries).flatMap((country) => [
        [`${country.code}.localhost`, country] as const,
        [new URL(country.origin).hostname, country] as const,
      ]),
    );
  hostnames.set(countries, byHostname);
  return byHostname.get(host.toLowerCase().replace(/\.?(:\d+)?$/, '')) ?? mainCountry({ countries });
}

/** On a host that several countries' sites share, the query or the calling page says which it is. */
export function countryOfCall({ countries }: Settings, request: HonoRequest): CountrySettings {
  const [named, caller] = [request.query('country')?.toLowerCase(), request.header('Origin')];
  return (
    (isCountryCode(named) ? countries[named] : undefined) ??
    Object.values(countries).find(({ origin }) => origin === caller) ??
    countryOfHost({ countries }, request.header('Host'))
  );
}

/** What a link or a redirect from the API needs before its path, to lead back to the site. */
export function siteOriginOf({ apiOrigin, origin }: CountrySettings): string {
  return apiOrigin ? origin : '';
}

/** For logs and metrics, which must not have the path: it may hold a token or an address. */
export function routePattern(context: Context): string | undefined {
  return matchedRoutes(context).find(({ path }) => !path.endsWith('*'))?.path;
}

export function wantsJson(context: Context): boolean {
  const supports = ['text/html', 'application/json'];
  return negotiate(context, { header: 'Accept', supports, default: 'text/html' }) === 'application/json';
}

export async function readForm(context: Context): Promise<Record<string, string>> {
  if (!/^application\/x-www-form-urlencoded\b/i.test(context.req.header('Content-Type') ?? '')) {
    throw new Refusal('unsupportedType');
  }
  const sent = new URLSearchParams(await context.req.text());
  const form = Object.fromEntries(sent);
  // A question's boxes share its name.
  if (VERSION_FIELD in form) {
    for (const [name, entries] of Map.groupBy(sent, ([each]) => each))
      if (name.startsWith(ANSWER_PREFIX)) form[name] = entries.map(([, value]) => value).join('\n');
  }
  return form;
}

export async function readJsonObject(context: Context): Promise<Record<string, unknown>> {
  const isJson = /^application\/json\b/i.test(context.req.header('Content-Type') ?? '');
  if (!isJson) throw new Refusal('unsupportedType');
  const body: unknown = await context.req.json().catch(() => undefined);
  if (!isRecord(body)) throw Refusal.field('body', 'notJson');
  return body;
}

/** A JSON body's plain values as a form would send them, for the schemas that forms use. */
export function textFieldsOf(body: Record<string, unknown>): Record<string, string> {
  const plain = Object.entries(body).filter(([, value]) => typeof value !== 'object');
  return Object.fromEntries(plain.map(([name, value]) => [name, String(value)]));
}

export function idempotencyKey(context: Context): string | undefined {
  const key = context.req.header('Idempotency-Key');
  if (key && key.length > 200) throw Refusal.field('Idempotency-Key', 'wrongLength');
  return key || undefined;
}

const MAX_BODY_BYTES = 64 * 1024;

export function limitBody(maxSize = MAX_BODY_BYTES): MiddlewareHandler {
  const counted = bodyLimit({
    maxSize,
    onError: () => {
      if (maxSize < MEGABYTE) throw new Refusal('tooLarge');
      throw new Refusal('tooLarge', {
        message: (locale) => wordMistake(['fileTooLarge', Math.floor(maxSize / MEGABYTE)], locale),
      });
    },
  });
  // Node holds a body to its declared length. Hono's own check makes a web stream of it even then.
  return (context, next) =>
    Number(context.req.header('Content-Length')) <= maxSize ? next() : counted(context, next);
}

/** Staff choose their language apart from the country. No browser sends this header in our spelling. */
export function replyLocale(context: Context<ServerEnv>): Locale {
  const chosen = context.req.header('Accept-Language');
  return isLocale(chosen) ? chosen : context.var.country.locale;
}

/** Empty parameters count as absent, as the "all" option of a filter sends them. */
export function readQuery<Entries extends v.ObjectEntries>(
  context: Context,
  entries: Entries,
): Checked<Entries> {
  const sent = Object.entries(context.req.queries())
    .map(([name, values]) => [name.replace(/\[\]$/, ''), values?.join(',')])
    .filter(([, value]) => value);
  return parseOrRefuse(v.object(entries, 'required'), Object.fromEntries(sent), (locale) => {
    const { notWhole, notDay } = ruleWords(locale);
    return { notWhole, notDay };
  });
}

/** A form with a mistyped `country` is taken for the host's. Staff and the CMS would act on the wrong one. */
export function refuseUnknownCountry(settings: Settings, context: Context): void {
  const known = v.pipe(v.string(), v.toLowerCase(), v.picklist(codesOf(settings)));
  readQuery(context, { country: v.optional(known) });
}

export function listReply<Item>(
  items: Item[],
  { limit, offset }: { limit: number; offset: number },
): Paged<Item> & { meta: { more: boolean } } {
  const total = items.length;
  return {
    data: items.slice(offset, offset + limit),
    meta: { total, limit, offset, more: offset + limit < total },
  };
}

/** A filter that was not sent lets everything through. */
export function accepts<Value>(wanted: Value | Value[] | undefined, value: Value): boolean {
  return wanted === undefined || (Array.isArray(wanted) ? wanted.includes(value) : wanted === value);
}
