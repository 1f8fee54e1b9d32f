import { useStore } from '@nanostores/react';
import { useEffect, useState } from 'react';
import { trackItems } from '#src/browser/analytics/items.ts';
import { $basket, changeBasket, forgetPaid, type Item } from '#src/browser/basket/store.ts';
import { settings } from '#src/browser/settings.ts';
import type { Cart, CartRequest, CartSale } from '#src/contracts/basket.ts';
import type { OrderView } from '#src/contracts/orders.ts';
import { formatMoney } from '#src/domain/money.ts';
import { basketMessages } from '#src/i18n/messages/basket.ts';
import { fetchOrder } from '../payment/order-calls.ts';
import { fetchPrice, requestFor } from './pricing.ts';

const t = basketMessages(settings.locale);

export function salesOf({ sale, sales = sale ? [sale] : [] }: Cart): CartSale[] {
  return sales;
}

/** Brings the stored basket into line with the server's answer, and says what was different. */
function takeUp(cart: Cart): string[] {
  const { lines, unavailable, currency } = cart;
  const notices = unavailable.map(({ name, isClosed }) =>
    name ? (isClosed ? t.closed : t.soldOut)(name) : t.gone,
  );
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

export interface CartState {
  request: CartRequest;
  /** The last answer, kept on screen while the next one is on its way. */
  cart: Cart | undefined;
  state: 'asking' | 'failed' | 'current';
  /** What changed since the visitor last looked. */
  notices: string[];
  refresh: () => void;
  /** The buyer says that an unpaid order which holds the code is theirs. */
  takeOver: () => void;
}

/** The basket as the server prices it, asked again whenever this tab or another changes it. */
export function useCart(): CartState {
  const basket = useStore($basket);
  const { promoCode, order } = basket;
  const [ownCode, setOwnCode] = useState<string>();
  const request: CartRequest = {
    ...requestFor(basket),
    takesOver: ownCode === (promoCode ?? '') || undefined,
  };
  const body = JSON.stringify(request);
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<{ to: string; cart?: Cart | undefined; hasFailed?: boolean }>({
    to: '',
  });
  const [notices, setNotices] = useState<string[]>([]);
  const [pending, setPending] = useState<{ order: string; notice: string }>();
  const question = `${attempt} ${body}`;

  useEffect(() => {
    let isLatest = true;
    fetchPrice(JSON.parse(body) as CartRequest)
      .then((cart) => {
        if (!isLatest) return;
        const changes = takeUp(cart);
        // Each answer's changes replace the last one's, whose amounts may no longer hold.
        if (changes.length) setNotices([...new Set(changes)]);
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
        setPending({ order, notice: t.pending(placed.number) });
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
    notices: pending && pending.order === order ? [...notices, pending.notice] : notices,
    state: !isAnswered ? 'asking' : hasFailed ? 'failed' : 'current',
    takeOver: () => setOwnCode(promoCode ?? ''),
    refresh: () => setAttempt(attempt + 1),
  };
}
