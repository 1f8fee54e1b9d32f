import { useStore } from '@nanostores/react';
import { isHTTPError } from 'ky';
import { useEffect, useState, type ReactNode } from 'react';
import { send } from '#src/browser/calls.ts';
import { atBilling } from '#src/browser/hosts.ts';
import { settings } from '#src/browser/settings.ts';
import type { User } from '#src/contracts/accounts.ts';
import type { Cart, CartRequest } from '#src/contracts/basket.ts';
import type { ErrorReply } from '#src/contracts/errors.ts';
import { leadSchema } from '#src/contracts/leads.ts';
import { createOrder, type OrderRequest } from '#src/contracts/orders.ts';
import { basketMessages } from '#src/i18n/messages/basket.ts';
import { $user } from '#src/browser/account/auth.ts';
import { changeBasket, CHECKOUT_DRAFT } from '#src/browser/basket/store.ts';
import { Consent } from '../ui/Consent.tsx';
import { ContactFields } from '../ui/ContactFields.tsx';
import { usePhoneChoice } from '../ui/PhoneField.tsx';
import { SubmitButton } from '../ui/SubmitButton.tsx';
import { useForm } from '../ui/use-form.ts';
import { money } from '../payment/Receipt.tsx';
import type { CartState } from './use-cart.ts';

interface Props {
  cart: Cart;
  request: CartRequest;
  state: CartState['state'];
  ownedNotices: string[];
  takesFocus: boolean;
  /** Applies a code that is still only typed. True if there was one. */
  applyTypedCode: () => boolean;
  /** The server's view of the basket is no longer the one on screen. */
  onStale: () => void;
}

const { locale } = settings;
const t = basketMessages(locale);

/** A code that only loses to the sale costs the buyer nothing, so it stops no order. */
function codeWarning({ promo }: Cart, { promoCode }: CartRequest): string[] {
  return promoCode && promo && !promo.applied && promo.status !== 'smallerDiscount' ? [promo.message] : [];
}

/** Only into empty fields: the course may be for someone else. */
function fillIn(form: HTMLFormElement, { name, email, profile }: User): void {
  for (const [field, value] of Object.entries({ name, email, phone: profile?.phone })) {
    const input = form.querySelector<HTMLInputElement>(`[name=${field}]`);
    if (!input || input.value || !value) continue;
    input.value = value;
    input.dispatchEvent(new Event('input', { bubbles: true }));
  }
}

export function CheckoutForm({
  cart,
  request,
  state,
  ownedNotices,
  takesFocus,
  applyTypedCode,
  onStale,
}: Props): ReactNode {
  const user = useStore($user);
  const phone = usePhoneChoice();
  const [isLeaving, setIsLeaving] = useState(false);

  const { formProps, errors, failure, isSending } = useForm({
    draft: CHECKOUT_DRAFT,
    keepsDraftWhenSent: true,
    schema: leadSchema({ consentRequired: true, commentRequired: false, phoneCountry: phone.country }),
    send: async (values, key) => {
      const promoCode = cart.promo?.applied ? cart.promo.code : undefined;
      const order: OrderRequest = { ...request, promoCode, consent: true, expectedTotal: cart.total };
      const headers = { 'Idempotency-Key': [key, cart.total, cart.subtotal, order.items.length].join('-') };
      return (await send(atBilling(createOrder), { body: { ...values, ...order } }, { headers })).data;
    },
    onSent: (_, { id, payUrl }) => {
      setIsLeaving(true);
      changeBasket({ order: id });
      history.replaceState({ ...history.state, leftToPay: true }, '');
      location.assign(payUrl);
    },
    failureOf: (error) => {
      if (!isHTTPError(error)) return undefined;
      const { promoCode, items } = (error.data as Partial<ErrorReply> | undefined)?.error?.fields ?? {};
      if (error.response.status === 409 || promoCode || items) onStale();
      return promoCode ?? items;
    },
  });

  const { ref } = formProps;

  // A tap on "Pay" waits until the basket is priced. It then goes on by itself, unless the total has risen.
  const [totalAtTap, setTotalAtTap] = useState<number>();
  const isWaiting = totalAtTap !== undefined;
  if (isWaiting && (state === 'failed' || (state === 'current' && cart.total > totalAtTap)))
    setTotalAtTap(undefined);
  useEffect(() => {
    if (totalAtTap !== undefined && state === 'current') ref.current?.requestSubmit();
  }, [ref, state, totalAtTap]);

  // The buyer must have seen a warning before an order is made, so it stops one tap.
  const warning = [...codeWarning(cart, request), ...ownedNotices].join(' ');
  const [told, setTold] = useState('');
  const shownWarning = told === warning ? told : '';

  function mayGoOn(): boolean {
    const mustWait = applyTypedCode() || state !== 'current';
    setTotalAtTap(mustWait ? cart.total : undefined);
    if (mustWait) return false;
    setTold(warning);
    return !warning || told === warning;
  }

  useEffect(() => void (user && ref.current && fillIn(ref.current, user)), [ref, user]);
  useEffect(() => void (takesFocus && ref.current?.querySelector('input')?.focus()), [ref, takesFocus]);

  return (
    <form
      {...formProps}
      onSubmit={(event) => {
        event.preventDefault();
        if (state === 'failed') onStale();
        if (mayGoOn()) formProps.onSubmit?.(event);
      }}
      data-tracked
      className="mt-6 grid grid-cols-[minmax(0,1fr)] gap-4"
    >
      <div>
        <h3 className="text-subheading">{t.buyer}</h3>
        <p className="text-sm text-muted">{t.buyerText}</p>
      </div>
      <ContactFields errors={errors} phone={phone} />
      <Consent withCheckbox error={errors.consent} />
      {shownWarning && (
        <p role="alert" className="rounded-2xl bg-sun-soft p-3.5 text-sm">
          {`${shownWarning} ${t.goOnAnyway}`}
        </p>
      )}
      {(failure ?? state === 'failed') && (
        <p role="alert" className="message message-pink">
          {failure ?? t.notPriced}
        </p>
      )}
      <SubmitButton
        locale={locale}
        label={cart.total ? t.pay(money(cart.total)) : t.finish}
        isSending={isSending || isWaiting || isLeaving}
      />
    </form>
  );
}
