import { useId, type ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { Cart } from '#src/contracts/basket.ts';
import { MAX_CODE_LENGTH } from '#src/domain/promo-codes.ts';
import { basketMessages } from '#src/i18n/messages/basket.ts';
import { $basket, changeBasket } from '../stores/basket.ts';

const t = basketMessages(settings.locale);

/** Applying an empty field takes the code off. A partner's code is the sale's, and cannot be changed. */
export function PromoCodeForm({
  cart: { promo, sale },
  onApply,
}: {
  cart: Cart;
  onApply: () => void;
}): ReactNode {
  const id = useId();
  const fixed = sale?.promoCode;

  function apply(field: HTMLInputElement): void {
    changeBasket({ promoCode: field.value.trim() || undefined });
    onApply();
  }

  return (
    <form
      className="mt-4"
      onSubmit={(event) => {
        event.preventDefault();
        if (!fixed) apply(event.currentTarget.elements.namedItem('promoCode') as HTMLInputElement);
      }}
    >
      <label htmlFor={id} className="mb-1.5 block text-sm font-semibold">
        {t.code}
      </label>
      <div className="flex gap-2">
        <input
          key={fixed}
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
          // A code that was typed and not applied must not be left out of the price.
          onBlur={({ currentTarget }) =>
            !fixed && currentTarget.value.trim() !== ($basket.get().promoCode ?? '') && apply(currentTarget)
          }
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
    </form>
  );
}
