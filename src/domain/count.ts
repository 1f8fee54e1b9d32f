import type { CountryCode } from './countries.ts';

/** Not `toLocaleString`, whose first call blocks a slow phone for over 50 ms to load its data. */
export function groupThousands(whole: number, separator: string): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, separator);
}

export function formatCount(count: number, country: CountryCode): string {
  return groupThousands(count, country === 'mx' || country === 'pe' ? ',' : '.');
}
