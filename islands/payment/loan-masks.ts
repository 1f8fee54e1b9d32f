import { Mask } from 'maska';
import type { SyntheticEvent } from 'react';
import type { CountryCode } from '#src/domain/countries.ts';
import { compact } from '#src/domain/personal-details.ts';

/** Argentina's and Peru's may have letters, and are left as typed. */
export const POSTAL_MASKS: Partial<Record<CountryCode, string>> = {
  br: '#####-###',
  mx: '#####',
  cl: '#######',
  co: '######',
};

export const DATE_MASK = '##/##/####';

/** Only a whole number shows which document it is, so these apply when the field is left. */
const DOCUMENT_MASKS: Record<CountryCode, string[]> = {
  br: ['###.###.###-##'],
  mx: [],
  ar: ['##-########-#', '##.###.###', '#.###.###'],
  cl: ['##.###.###-*', '#.###.###-*'],
  pe: [],
  co: [],
};

/** Masks a digit typed at the end. What is pasted, autofilled or edited further back is left for the schema to read. */
export function maskAsTyped(mask: string | undefined): (event: SyntheticEvent<HTMLInputElement>) => void {
  return ({ currentTarget: field, nativeEvent }) => {
    const isDigitAtEnd =
      /^\d$/.test((nativeEvent as InputEvent).data ?? '') && field.selectionStart === field.value.length;
    // Someone who writes 5/3/1990 has their own separators.
    const followsMask = mask?.startsWith(field.value.slice(0, -1).replace(/\d/g, '#'));
    if (isDigitAtEnd && followsMask) field.value = new Mask({ mask }).masked(field.value);
  };
}

export function formatDocument(typed: string, country: CountryCode): string {
  const number = compact(typed);
  const fitting = DOCUMENT_MASKS[country]
    .map((mask) => new Mask({ mask }))
    .find((mask) => mask.completed(number) && mask.unmasked(number) === number);
  return fitting?.masked(number) ?? typed.trim().toUpperCase();
}
