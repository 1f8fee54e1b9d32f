import { decimalAmount } from '#src/domain/money.ts';
import { settings } from '../settings.ts';
import { trackEcommerce } from './data-layer.ts';

interface Item {
  slug: string;
  name: string;
  total: number;
}

/** A GA4 event about priced courses. It counts in whole units, not in cents. */
export function trackItems(event: string, items: Item[], orderNumber?: string): void {
  const { currency } = settings;
  const whole = (amount: number): number => Number(decimalAmount(amount, currency));
  const ecommerce = {
    ...(orderNumber && { transaction_id: orderNumber }),
    currency,
    value: whole(items.reduce((sum, { total }) => sum + total, 0)),
    items: items.map(({ slug, name, total }) => ({ item_id: slug, item_name: name, price: whole(total) })),
  };
  // The server's copy of a purchase has the same id.
  trackEcommerce(event, ecommerce, orderNumber ? { event_id: orderNumber } : {});
}
