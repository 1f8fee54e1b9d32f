/** How what staff type becomes what the API takes. Ranges are the server's to judge. */
import * as v from 'valibot';
import { consentField, line, type TextField } from '#src/contracts/fields.ts';
import { parseMoney } from '#src/domain/money.ts';
import { countryFacts } from '../format.ts';
import type { FieldSpec } from './fields.tsx';

type Kind = Omit<FieldSpec, 'name' | 'label'>;

function readAs(read: (typed: string) => number | undefined): TextField<number | undefined> {
  return v.pipe(
    line(40),
    v.check((typed) => !typed || read(typed) !== undefined),
    v.transform(read),
  );
}

export const wholeNumber: Kind = {
  inputMode: 'numeric',
  isHalf: true,
  rule: readAs((typed) => (/^\d+ ?%?$/.test(typed) ? parseInt(typed) : undefined)),
};

export const amount: Kind = {
  inputMode: 'decimal',
  isHalf: true,
  rule: readAs((typed) => parseMoney(typed, countryFacts().currency)),
};

export const day: Kind = { type: 'date', isHalf: true };
export const tick: Kind = { type: 'checkbox', rule: consentField(false) };
