/**
 * `comprar` in an address opens the checkout, with a code if it has one. Alone it means the page's own course,
 * and `comprar=101:358800,110:99000:career-week` names a basket's.
 */
import { MAX_BASKET_ITEMS } from './basket.ts';
import type { Locale } from './countries.ts';

const CODE_NAMES = { 'pt-br': 'cupom', 'es-mx': 'cupon' } satisfies Record<Locale, string>;

interface LinkedCourse {
  id: number;
  /** The price that the buyer saw, so that the basket can say if it has changed. */
  seen: number;
  sale?: string | undefined;
}

/**
 * A campaign's link is a query, to which people and ad platforms add tags. A basket is one person's, and its
 * code may be too, so it goes in the fragment, which reaches no server's log.
 */
export function checkoutLink(page: string, locale: Locale, code = '', basket: LinkedCourse[] = []): string {
  const courses = basket.map(
    ({ id, seen, sale }) => `${id}:${seen}${sale ? `:${encodeURIComponent(sale)}` : ''}`,
  );
  const opening = courses.length ? `#comprar=${courses.join()}` : '?comprar';
  return `${page}${opening}${code && `&${CODE_NAMES[locale]}=${encodeURIComponent(code)}`}`;
}

/** Undefined for any other address. `rest` is its query and fragment without the link's own part. */
export function readCheckoutLink({
  search,
  hash,
}: Pick<URL, 'search' | 'hash'>): { basket: LinkedCourse[]; code: string; rest: string } | undefined {
  // A bare `#comprar` may be a block's anchor.
  const isInFragment = hash.startsWith('#comprar=');
  const parts = new URLSearchParams(isInFragment ? hash.slice(1) : search);
  const basket = parts
    .get('comprar')
    ?.split(',', MAX_BASKET_ITEMS)
    .flatMap((course) => {
      const [, id, seen, sale] = /^(-?\d{1,15}):(\d{1,15})(?::(.{1,120}))?$/.exec(course) ?? [];
      return id ? { id: Number(id), seen: Number(seen), sale } : [];
    });
  if (!basket) return undefined;
  const names = Object.values(CODE_NAMES);
  const code = names.map((name) => parts.get(name)?.trim()).find(Boolean) ?? '';
  for (const name of ['comprar', ...names]) parts.delete(name);
  return { basket, code, rest: isInFragment ? search : String(parts).replace(/^./, '?$&') + hash };
}
