import type { CountryCode } from './countries.ts';

/** Not `toLocaleString`, whose first call blocks a slow phone for over 50 ms to load its data. */
export function formatCount(count: number, country: CountryCode): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, country === 'mx' || country === 'pe' ? ',' : '.');
}
