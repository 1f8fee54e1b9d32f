/** The kinds that are one value on one line. */
import { z } from 'zod';
import { decimalAmount, parseMoney } from '#src/domain/money.ts';
import { plainErrors, Problem } from '../problems.ts';
import { refusal, type Kind, type Place, type Shape } from './field.ts';
import { instantOf, typedInstant, type BareDate } from './typed-date.ts';
import * as typed from './typed.ts';

export function parseWith<Value>(parser: z.ZodType<Value>, value: unknown, place: Place): Value {
  const result = parser.safeParse(value, { error: plainErrors });
  if (result.success) return result.data;
  throw refusal(place, result.error.issues[0]?.message ?? 'is not valid');
}

function plain<Value>(shape: Shape, parser: z.ZodType<Value>, stored: z.ZodType<Value>): Kind<Value> {
  return { shape, parse: (value, place) => parseWith(parser, value, place), write: String, stored };
}

/** Text that is the same in every language, such as a name or a code. */
export const sharedText = plain({ type: 'text' }, typed.text, z.string());
export const text: Kind<string> = { ...sharedText, variesBy: 'language' };
export const slug: Kind<string> = {
  ...plain({ type: 'slug' }, typed.slug, z.string()),
  variesBy: 'language',
};
export const link: Kind<string> = {
  ...plain({ type: 'link' }, typed.link, z.string()),
  variesBy: 'language',
};
export const webAddress = plain({ type: 'webAddress' }, typed.webAddress, z.string());
export const email = plain({ type: 'email' }, z.email('must be an e-mail address'), z.string());
export const colour = plain({ type: 'colour' }, typed.colour, z.string());
export const flag = plain({ type: 'flag' }, typed.flag, z.boolean());
export const percent = plain({ type: 'percent' }, typed.percent, z.number());

export function wholeNumber(min = 0, max = 999_999_999): Kind<number> {
  return plain({ type: 'number', min, max }, typed.integer(min, max), z.int());
}

export function oneOf<const Choice extends string>(choices: readonly Choice[]): Kind<Choice> {
  return plain({ type: 'choice', choices }, typed.oneOf(choices), z.enum(choices));
}

/** In minor units of the country's currency. */
export const money: Kind<number> = {
  shape: { type: 'money' },
  variesBy: 'country',
  parse(value, place) {
    const [written, { currency }] = [text.parse(value, place), place.country];
    const amount = parseMoney(written, currency);
    if (amount === undefined) throw refusal(place, `"${written}" is not an amount in ${currency}`);
    return amount;
  },
  write: (amount, { country }) => decimalAmount(amount, country.currency).replace(/\.00$/, ''),
  stored: z.int(),
};

/** An ISO instant in UTC, typed on the country's clock. */
export function date(bareDate: BareDate = 'startOfDay'): Kind<string> {
  return {
    shape: { type: 'date' },
    parse(value, place) {
      const written = text.parse(value, place);
      const calendar = { timeZone: place.country.timeZone, firstStart: place.firstStart };
      try {
        return instantOf(written, calendar, bareDate).toISOString();
      } catch (error) {
        throw error instanceof Problem ? refusal(place, `"${written}" ${error.message}`) : error;
      }
    },
    write: (instant, { country }) => typedInstant(instant, country.timeZone),
    stored: z.string(),
  };
}
