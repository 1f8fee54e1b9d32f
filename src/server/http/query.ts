import type { Context } from 'hono';
import * as v from 'valibot';
import { line } from '#src/contracts/fields.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { normaliseEmail } from '#src/domain/email.ts';
import { ruleWords } from '#src/i18n/messages/office-rules.ts';
import { parseOrRefuse } from './refusal.ts';

const DEFAULT_LIMIT = 100;
const MAX_LIMIT = 500;

export const wholeNumber = v.pipe(v.string(), v.regex(/^\d{1,9}$/, 'notWhole'), v.transform(Number));
export const yesOrNo = v.pipe(
  v.picklist(['true', 'false', '1', '0']),
  v.transform((value) => value === 'true' || value === '1'),
);

/** An unescaped + in a query arrives as a space, and no address has spaces. */
export const soughtEmail = v.pipe(
  line(254),
  v.transform((typed) => normaliseEmail(typed).replaceAll(' ', '+')),
);

/** A list sent as `types=0,1`, `types=[0,1]`, `types=0&types=1` or `types[]=0&types[]=1`. */
export function listOf<Item>(item: v.GenericSchema<string, Item>): v.GenericSchema<string, Item[]> {
  return v.pipe(
    v.string(),
    v.transform((value) => value.split(/[\s,[\]"]+/).filter(Boolean)),
    v.array(item),
  );
}

export const paging = {
  limit: v.optional(v.pipe(wholeNumber, v.maxValue(MAX_LIMIT)), String(DEFAULT_LIMIT)),
  offset: v.optional(wholeNumber, '0'),
};

/** Empty parameters count as absent, as the "all" option of a filter sends them. */
export function readQuery<Entries extends v.ObjectEntries>(
  context: Context,
  entries: Entries,
): v.InferOutput<v.ObjectSchema<Entries, 'required'>> {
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

export interface ListReply<Item> {
  data: Item[];
  meta: { total: number; limit: number; offset: number; more: boolean };
}

export function listReply<Item>(
  items: Item[],
  { limit, offset }: { limit: number; offset: number },
): ListReply<Item> {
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
