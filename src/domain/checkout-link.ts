/** `?comprar&cupom=CODE` on a course's address opens the checkout with that course and that code. */
import type { Locale } from './countries.ts';

const CODE_NAMES = { 'pt-br': 'cupom', 'es-mx': 'cupon' } satisfies Record<Locale, string>;

export function checkoutLink(coursePage: string, locale: Locale, code = ''): string {
  return `${coursePage}?comprar${code && `&${CODE_NAMES[locale]}=${encodeURIComponent(code)}`}`;
}

/** Undefined for any other query. `rest` is what remains of it, such as a campaign's tags. */
export function readCheckoutLink(search: string): { code: string; rest: string } | undefined {
  const query = new URLSearchParams(search);
  if (!query.has('comprar')) return undefined;
  const names = Object.values(CODE_NAMES);
  const code = names.map((name) => query.get(name)?.trim()).find(Boolean) ?? '';
  for (const name of ['comprar', ...names]) query.delete(name);
  return { code, rest: String(query).replace(/^./, '?$&') };
}
