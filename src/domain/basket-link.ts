/** `#basket=101:358800,110:99000:career-week&code=VOLTA20` on any page puts those courses and that code in the basket. */
import { MAX_BASKET_ITEMS } from './basket.ts';

interface LinkedBasket {
  /** `seen` is the price that the buyer saw, so that the basket can say if it has changed. */
  items: { id: number; seen: number; sale?: string | undefined }[];
  code: string | null;
}

/** It names no order and no person, so whoever opens it learns nothing of them and can do nothing to them. */
export function basketLink(page: string, { items, code }: LinkedBasket): string {
  const courses = items.map(
    ({ id, seen, sale }) => `${id}:${seen}${sale ? `:${encodeURIComponent(sale)}` : ''}`,
  );
  return `${page}#basket=${courses.join()}${code ? `&code=${encodeURIComponent(code)}` : ''}`;
}

export function readBasketLink(hash: string): LinkedBasket | undefined {
  const parts = new URLSearchParams(hash.slice(1));
  const courses = parts.get('basket')?.split(',', MAX_BASKET_ITEMS) ?? [];
  const items = courses.flatMap((course) => {
    const [, id, seen, sale] = /^(-?\d{1,15}):(\d{1,15})(?::(.{1,120}))?$/.exec(course) ?? [];
    return id ? { id: Number(id), seen: Number(seen), sale } : [];
  });
  return items.length ? { items, code: parts.get('code') } : undefined;
}
