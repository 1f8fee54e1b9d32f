import type { Context } from 'hono';
import * as v from 'valibot';
import type { Paged } from '#src/contracts/back-office.ts';
import type { Checked } from '#src/contracts/call.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { ruleWords } from '#src/i18n/messages/office-rules.ts';
import { parseOrRefuse } from './refusal.ts';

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
export function refuseUnknownCountry(context: Context): void {
  readQuery(context, { country: v.optional(v.pipe(v.string(), v.toLowerCase(), v.picklist(COUNTRY_CODES))) });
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
