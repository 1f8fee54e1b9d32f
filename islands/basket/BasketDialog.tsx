import { useRef, useState, type ReactNode } from 'react';
import { trackItems } from '#src/browser/analytics/items.ts';
import { settings } from '#src/browser/settings.ts';
import type { Cart } from '#src/contracts/basket.ts';
import type { BasketLine } from '#src/domain/basket.ts';
import { basketMessages } from '#src/i18n/messages/basket.ts';
import { failureMessages } from '#src/i18n/messages/failures.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { removeFromBasket } from '../stores/basket.ts';
import { DialogHeading, openDialog } from '../ui/open-dialog.tsx';
import { CheckoutForm } from './CheckoutForm.tsx';
import { PromoCodeForm } from './PromoCodeForm.tsx';
import { Lines, money, Sums } from './Receipt.tsx';
import { useCart } from './use-cart.ts';

const t = basketMessages(settings.locale);

function repeatsIn(lines: BasketLine[]): string[] {
  const bundled = new Set(lines.flatMap(({ includes }) => includes));
  return lines
    .filter(({ name, total }) => total && bundled.has(name))
    .map(({ name }) => t.alreadyIncluded(name));
}

function Basket(): ReactNode {
  const { request, cart, isCurrent, hasFailed, notices, refresh } = useCart();
  const [isCheckingOut, setIsCheckingOut] = useState(false);
  const top = useRef<HTMLDivElement>(null);

  function remove(line: BasketLine): void {
    // The button that had the focus goes with its line.
    top.current?.focus();
    removeFromBasket(line.id);
    trackItems('remove_from_cart', [line]);
  }

  function checkOut({ lines }: Cart): void {
    setIsCheckingOut(true);
    trackItems('begin_checkout', lines);
  }

  return (
    <div ref={top} tabIndex={-1} className="outline-none">
      <DialogHeading>{t.title}</DialogHeading>
      <div role="status">
        {[...notices, ...repeatsIn(cart?.lines ?? [])].map((notice) => (
          <p key={notice} className="mb-2 rounded-2xl bg-sun-soft p-3.5 text-sm">
            {notice}
          </p>
        ))}
      </div>
      {hasFailed && (
        <p role="alert" className="message message-pink mb-2 p-3.5 text-sm">
          {`${failureMessages(settings.locale).internal} `}
          <button type="button" className="link" onClick={refresh}>
            {t.retry}
          </button>
        </p>
      )}

      {!request.items.length ? (
        <>
          <p className="text-muted">{t.empty}</p>
          <a href={urlBuilder(settings.locale)('courses')} className="button mt-6 w-full">
            {t.browse}
          </a>
        </>
      ) : !cart?.lines.length ? (
        !hasFailed && (
          <p className="flex items-center gap-3 py-16 text-muted">
            <span className="spinner" />
            {t.loading}
          </p>
        )
      ) : (
        <div aria-busy={!isCurrent}>
          <Lines lines={cart.lines} onRemove={remove} />
          {cart.sale?.awaitsPair && (
            <p className="mt-3 rounded-2xl bg-leaf-soft p-3.5 text-sm">{t.addAnother}</p>
          )}
          <PromoCodeForm cart={cart} onApply={refresh} />
          <div aria-live="polite" className="in-aria-busy:opacity-50">
            <Sums {...cart} />
            {cart.instalment && (
              <p className="text-right text-sm text-muted">
                {t.orInParts(cart.instalment.count, money(cart.instalment.amount))}
              </p>
            )}
          </div>
          {isCheckingOut ? (
            <CheckoutForm cart={cart} request={request} onStale={refresh} />
          ) : (
            <button type="button" className="button mt-5 w-full" onClick={() => checkOut(cart)}>
              {t.next}
            </button>
          )}
        </div>
      )}
    </div>
  );
}

export function openBasket(): void {
  openDialog(() => <Basket />);
}
