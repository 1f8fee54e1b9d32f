import type { CountryCode } from './countries.ts';

function withDots(digits: string): string {
  return digits.replace(/\B(?=(\d{3})+$)/g, '.');
}

/** A stored document's number as its card prints it. An RG differs by state, and stays as it was stored. */
export function writtenDocument(
  { type, number }: { type: string; number: string },
  country: CountryCode,
): string {
  if (type === 'CPF') return `${withDots(number.slice(0, -2))}-${number.slice(-2)}`;
  if (type === 'CUIL') return `${number.slice(0, 2)}-${number.slice(2, -1)}-${number.slice(-1)}`;
  if (type === 'RUT') return `${withDots(number.slice(0, -1))}-${number.slice(-1)}`;
  if (type === 'CC' || (type === 'DNI' && country === 'ar')) return withDots(number);
  // Peru's has an optional check character after its eight digits.
  if (type === 'DNI' && number.length === 9) return `${number.slice(0, -1)}-${number.slice(-1)}`;
  return number;
}
