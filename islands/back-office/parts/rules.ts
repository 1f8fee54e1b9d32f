/** How what staff type becomes what the API takes. Ranges are the server's to judge. */
import * as v from 'valibot';
import type { FieldErrors } from '#src/contracts/errors.ts';
import { consentField, paragraph, type TextField } from '#src/contracts/fields.ts';
import { parseMoney } from '#src/domain/money.ts';
import { ruleWords } from '#src/i18n/messages/office-rules.ts';
import { count, countryFacts, money } from '../format.ts';
import { $session, texts } from '../state.ts';
import type { FieldSpec } from './fields.tsx';

type Kind = Omit<FieldSpec, 'name' | 'label'>;

const MAX_TEXT_LENGTH = 2000;
const SAMPLE_AMOUNT = 123_450;

/** The words for the rules below. */
export function ruleMessages(): FieldErrors {
  const t = texts(ruleWords);
  return {
    tooLong: t.tooLong(count(MAX_TEXT_LENGTH)),
    notWhole: t.notWhole,
    // The log-in form comes before any country's currency is known.
    notAmount: $session.get() ? t.notAmount(money(SAMPLE_AMOUNT)) : undefined,
  };
}

export const freeText: TextField = v.pipe(paragraph(Infinity), v.maxLength(MAX_TEXT_LENGTH, 'tooLong'));

function readAs(rule: string, read: (typed: string) => number | undefined): TextField<number | undefined> {
  return v.pipe(
    freeText,
    v.check((typed) => !typed || read(typed) !== undefined, rule),
    v.transform(read),
  );
}

export const wholeNumber: Kind = {
  inputMode: 'numeric',
  isHalf: true,
  rule: readAs('notWhole', (typed) => (/^\d+ ?%?$/.test(typed) ? parseInt(typed) : undefined)),
};

export const amount: Kind = {
  inputMode: 'decimal',
  isHalf: true,
  rule: readAs('notAmount', (typed) => parseMoney(typed, countryFacts().currency)),
};

export const day: Kind = { type: 'date', isHalf: true };
export const tick: Kind = { type: 'checkbox', rule: consentField(false) };
