import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import { trackItems } from '#src/browser/analytics/items.ts';
import { http } from '#src/browser/http.ts';
import { settings } from '#src/browser/settings.ts';
import { CART_PATH, type Cart, type CartRequest } from '#src/contracts/basket.ts';
import type { OrderView } from '#src/contracts/orders.ts';
import { MAX_BASKET_ITEMS } from '#src/domain/basket.ts';
import { formatMoney } from '#src/domain/money.ts';
import { basketMessages } from '#src/i18n/messages/basket.ts';
import { fetchOrder } from '../payment/order-calls.ts';
import { $basket, changeBasket, forgetPaid } from '../stores/basket.ts';

interface CartState {
  request: CartRequest;
  /** The last answer, kept on screen while the next one is on its way. */
  cart: Cart | undefined;
  isCurrent: boolean;
  hasFailed: boolean;
  /** What changed since the visitor last looked. */
  notices: string[];
  refresh: () => void;
}

const t = basketMessages(settings.locale);

/** Brings the stored basket into line with the server's answer, and says what was different. */
function reconcile({ lines, unavailable, currency, sale }: Cart): string[] {
  const notices = unavailable.map(({ name }) => (name ? t.soldOut(name) : t.gone));
  if ($basket.get().sale && !sale) notices.push(t.saleOver);
  const items = $basket.get().items.flatMap(({ id, seen }) => {
    if (unavailable.some((course) => course.id === id)) return [];
    const { price = seen, name = '' } = lines.find((line) => line.id === id) ?? {};
    if (price !== seen)
      notices.push(t.priceChanged(name, formatMoney(seen, currency), formatMoney(price, currency)));
    return { id, seen: price };
  });
  if (notices.length) changeBasket({ items, sale: sale?.slug });
  return notices;
}

/** The basket as the server prices it, asked again whenever this tab or another changes it. */
export function useCart(): CartState {
  const { items, sale, promoCode, order } = useStore($basket);
  // The server refuses more, which would leave no line to remove. The others wait for room.
  const ids = items.slice(0, MAX_BASKET_ITEMS).map(({ id }) => id);
  const request: CartRequest = { items: ids, sale, promoCode, replaces: order };
  const body = JSON.stringify(request);
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<{ to: string; cart?: Cart | undefined; hasFailed?: boolean }>({
    to: '',
  });
  const [notices, setNotices] = useState<string[]>([]);
  const question = `${attempt} ${body}`;

  useEffect(() => {
    let isLatest = true;
    http
      .post(settings.outsideBilling?.cart ?? settings.apiOrigin + CART_PATH, { json: JSON.parse(body) })
      .json<{ data: Cart }>()
      .then(({ data: cart }) => {
        if (!isLatest) return;
        const changes = reconcile(cart);
        setNotices((earlier) => [...new Set([...earlier, ...changes])]);
        setAnswer({ to: question, cart });
      })
      .catch(() => isLatest && setAnswer(({ cart }) => ({ to: question, cart, hasFailed: true })));
    return () => void (isLatest = false);
  }, [body, question]);

  // A buyer who paid and never came back, or whose slip is still on its way, must not pay again.
  useEffect(() => {
    if (!order) return;
    const note = (placed: OrderView): void => {
      if (placed.status === 'paid') forgetPaid(placed);
      else if (placed.parts.some(({ status }) => status === 'pending'))
        setNotices((earlier) => [...earlier, t.pending(placed.number)]);
    };
    fetchOrder(order).then(note, () => undefined);
  }, [order]);

  const { cart, to, hasFailed = false } = answer;
  const [viewed, setViewed] = useState<Cart>();
  if (cart && !viewed) setViewed(cart);
  useEffect(() => viewed && trackItems('view_cart', viewed.lines), [viewed]);

  const isAnswered = to === question;
  return {
    request,
    cart,
    notices,
    isCurrent: isAnswered && !hasFailed,
    hasFailed: isAnswered && hasFailed,
    refresh: () => setAttempt(attempt + 1),
  };
}
