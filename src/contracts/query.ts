/** Rules for queries, and for the fields that only staff send. No public script loads them. */
import * as v from 'valibot';
import { isDay } from '#src/domain/days.ts';
import { normaliseEmail } from '#src/domain/email.ts';
import { campaignOf } from './complete-tracking.ts';
import { line, nullable, type TextField } from './fields.ts';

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

export const dayField = v.optional(v.pipe(v.string(), v.check(isDay, 'notDay')));

/** Read as a lead's own campaign is, so `not_set` finds those that came with none. */
export const soughtCampaign = v.optional(
  v.pipe(
    v.string(),
    v.transform((name) => (name.trim() ? campaignOf({ utm_campaign: name }) : undefined)),
  ),
);

/** PostgreSQL's integer, which is over 21 million in a currency with cents. */
export const MAX_INTEGER = 2 ** 31 - 1;

/** A JSON number that may be left out. `rule` is the key of the message that states the range. */
export function whole(
  min: number,
  max: number,
  rule?: string,
): v.GenericSchema<number | null | undefined, number | undefined> {
  const number = v.pipe(v.number(rule), v.integer(rule), v.minValue(min, rule), v.maxValue(max, rule));
  return v.optional(
    v.pipe(
      v.nullable(number),
      v.transform((value) => value ?? undefined),
    ),
  );
}

/** In any spelling that content takes, on the country's clock. */
export const typedDate = nullable(line(40));

/** Staff type someone else's name and address, so the message cannot ask for "your" own. */
export const theirName: TextField = v.pipe(line(120), v.nonEmpty('theirName'));

export function theirEmail(rule: TextField): TextField {
  return v.pipe(line(254), v.nonEmpty('theirEmail'), rule as v.GenericSchema<string>);
}
