/** The kinds that are one value on one line. */
import { z } from 'zod';
import { decimalAmount, parseMoney } from '#src/domain/money.ts';
import type { Mistake } from '#src/i18n/messages/content-mistakes.ts';
import { mistakeOf, Problem } from '../problems.ts';
import { refusal, type ChoiceNames, type Kind, type Place, type Shape } from './field.ts';
import { instantOf, typedInstant, type BareDate } from './typed-date.ts';
import * as typed from './typed.ts';

export function parseWith<Value>(
  parser: z.ZodType<Value>,
  value: unknown,
  place: Place,
  rule?: Mistake,
): Value {
  const result = parser.safeParse(value, { reportInput: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw refusal(place, (issue && mistakeOf(issue, rule)) ?? 'invalid');
}

function plain<Value>(
  shape: Shape,
  parser: z.ZodType<Value>,
  stored: z.ZodType<Value>,
  rule?: Mistake,
): Kind<Value> {
  return { shape, parse: (value, place) => parseWith(parser, value, place, rule), write: String, stored };
}

/** Text that is the same in every language, such as a name or a code. */
export const sharedText = plain({ type: 'text' }, typed.text, z.string());
const translated = (kind: Kind<string>): Kind<string> => ({ ...kind, variesBy: 'language' });
export const text = translated(sharedText);
export const longText: Kind<string> = { ...text, isLong: true };
export const slug = translated(plain({ type: 'slug' }, typed.slug, z.string()));
export const pageSlug = translated(plain({ type: 'slug' }, typed.pageSlug, z.string()));
export const link = translated(plain({ type: 'link' }, typed.link, z.string(), 'notLink'));
export const webAddress = plain({ type: 'webAddress' }, typed.webAddress, z.string(), 'notWebAddress');
export const email = plain({ type: 'email' }, z.email(), z.string(), 'notEmail');
export const colour = plain({ type: 'colour' }, typed.colour, z.string(), 'notColour');
export const flag = plain({ type: 'flag' }, typed.flag, z.boolean(), 'notFlag');
export const percent = plain({ type: 'percent' }, typed.percent, z.number(), ['notInRange', 0, 100]);

export function wholeNumber(min = 0, max = 999_999_999): Kind<number> {
  return plain({ type: 'number', min, max }, typed.integer(min, max), z.int(), ['notInRange', min, max]);
}

export function oneOf<const Choice extends string>(
  choices: readonly Choice[],
  names?: ChoiceNames<NoInfer<Choice>>,
): Kind<Choice> {
  return plain({ type: 'choice', choices, names }, typed.oneOf(choices), z.enum(choices));
}

/** In minor units of the country's currency. */
export const money: Kind<number> = {
  shape: { type: 'money' },
  variesBy: 'country',
  parse(value, place) {
    const [written, { currency }] = [text.parse(value, place), place.country];
    const amount = parseMoney(written, currency);
    if (amount === undefined) throw refusal(place, ['notAmount', written, currency]);
    return amount;
  },
  write: (amount, { country }) => decimalAmount(amount, country.currency).replace(/\.00$/, ''),
  stored: z.int(),
};

/** An ISO instant in UTC, typed on the country's clock. */
export function date(bareDate: BareDate = 'startOfDay'): Kind<string> {
  return {
    shape: { type: 'date', needsTime: bareDate === 'refused' },
    parse(value, place) {
      const written = text.parse(value, place);
      const calendar = { timeZone: place.country.timeZone, firstStart: place.firstStart };
      try {
        return instantOf(written, calendar, bareDate).toISOString();
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        const mistakes = error.mistakes.map(({ mistake }) => ({ path: place.path, mistake }));
        throw new Problem(`${place.origin.where(place.path)}: "${written}" ${error.message}`, { mistakes });
      }
    },
    write: (instant, { country }) => typedInstant(instant, country.timeZone),
    stored: z.string(),
  };
}
