import { settings } from '#src/browser/settings.ts';
import type { Cart, CartSale } from '#src/contracts/basket.ts';
import { formatMoney } from '#src/domain/money.ts';
import { basketMessages } from '#src/i18n/messages/basket.ts';
import { $basket, changeBasket, type Item } from '#src/browser/basket/store.ts';

const t = basketMessages(settings.locale);

export function salesOf({ sale, sales = sale ? [sale] : [] }: Cart): CartSale[] {
  return sales;
}

/** Brings the stored basket into line with the server's answer, and says what was different. */
export function takeUp(cart: Cart): string[] {
  const { lines, unavailable, currency } = cart;
  const notices = unavailable.map(({ name }) => (name ? t.soldOut(name) : t.gone));
  const stored = $basket.get().items;

  const items = stored.flatMap((item): Item | [] => {
    const line = lines.find(({ id }) => id === item.id);
    if (!line) return unavailable.some(({ id }) => id === item.id) ? [] : item;
    const { name, price, total } = line;
    const { seen, charged = seen, sale } = item;

    const isOver = sale && !salesOf(cart).some(({ slug }) => slug === sale);
    if (isOver) notices.push(t.saleOver(name));
    if (total > charged || (price < seen && total < charged))
      notices.push(t.priceChanged(name, formatMoney(charged, currency), formatMoney(total, currency)));
    return { ...(isOver ? { id: item.id } : item), seen: price, charged: total };
  });
  if (JSON.stringify(items) !== JSON.stringify(stored)) changeBasket({ items });
  return notices;
}
