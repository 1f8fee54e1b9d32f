import { useId, type ReactNode, type RefObject } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { Cart } from '#src/contracts/basket.ts';
import { MAX_CODE_LENGTH } from '#src/domain/promo-codes.ts';
import { basketMessages } from '#src/i18n/messages/basket.ts';
import { $basket, changeBasket } from '#src/browser/basket/store.ts';
import { salesOf } from './use-cart.ts';

const t = basketMessages(settings.locale);

interface Props {
  cart: Cart;
  field: RefObject<HTMLInputElement | null>;
  onRetry: () => void;
  onTakeOver: () => void;
}

/** True when the field differed from the basket's code. An empty field takes the code off. */
export function applyTyped(field: HTMLInputElement | null): boolean {
  const promoCode = field?.value.trim() || undefined;
  if (!field || field.readOnly || promoCode === $basket.get().promoCode) return false;
  changeBasket({ promoCode });
  return true;
}

/** A partner's code cannot be changed while every course is the partner's. */
function fixedCodeOf(cart: Cart): string | undefined {
  const [sale, other] = salesOf(cart);
  const isOwn = !other && cart.lines.every(({ isOnSale }) => isOnSale);
  return isOwn && cart.promo?.code === sale?.promoCode?.toUpperCase() ? sale?.promoCode : undefined;
}

export function PromoCodeForm({ cart, field, onRetry, onTakeOver }: Props): ReactNode {
  const id = useId();
  const { promo } = cart;
  const fixed = fixedCodeOf(cart);

  return (
    <form
      className="mt-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!applyTyped(field.current)) onRetry();
      }}
    >
      <label htmlFor={id} className="mb-1.5 block text-sm font-semibold">
        {t.code}
      </label>
      <div className="flex gap-2">
        <input
          key={fixed}
          ref={field}
          id={id}
          name="promoCode"
          className="field uppercase"
          defaultValue={fixed ?? $basket.get().promoCode}
          readOnly={Boolean(fixed)}
          maxLength={MAX_CODE_LENGTH}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          aria-describedby={`${id}result`}
          onBlur={({ currentTarget }) => applyTyped(currentTarget)}
        />
        {!fixed && <button className="button-quiet">{t.apply}</button>}
      </div>
      <p
        id={`${id}result`}
        role="status"
        className={`mt-1.5 text-sm font-semibold ${promo?.applied ? 'text-leaf-strong' : 'text-error-strong'}`}
      >
        {promo?.message}
      </p>
      {promo?.isHeld && (
        <button
          type="button"
          className="link mt-1 text-sm"
          onClick={() => {
            field.current?.focus();
            onTakeOver();
          }}
        >
          {t.heldByMe}
        </button>
      )}
    </form>
  );
}
