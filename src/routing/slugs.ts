import { PAGE_SEGMENT, routes } from './routes.ts';

const OUTSIDE_THE_TABLE =
  'admin api blog data documents eventos healthz index index1 loan-request metrics offers offers-updated payment pt-br sale webinars';

const RESERVED = new Set([
  PAGE_SEGMENT,
  ...OUTSIDE_THE_TABLE.split(' '),
  ...Object.values(routes).map(({ path }) => path.split('/')[1]),
]);

const MAX_SLUG_LENGTH = 120;

/** Why a slug cannot be part of an address, if it cannot. */
export function slugProblem(slug: string): string | undefined {
  if (slug.length > MAX_SLUG_LENGTH) return `is longer than ${MAX_SLUG_LENGTH} characters`;
  if (!/^[a-z\d]+([-_][a-z\d]+)*$/.test(slug)) {
    return `"${slug}" may only have letters without accents, digits and hyphens`;
  }
  if (/^\d+$/.test(slug)) return `"${slug}" needs a letter: a number alone is read as an id`;
  if (RESERVED.has(slug) || slug.endsWith('-experimental')) {
    return `"${slug}" is the address of another page`;
  }
  return undefined;
}
