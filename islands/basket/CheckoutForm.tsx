import { isHTTPError } from 'ky';
import { useEffect, useState, type ReactNode } from 'react';
import { billingAddress } from '#src/browser/billing.ts';
import { http } from '#src/browser/http.ts';
import { settings } from '#src/browser/settings.ts';
import type { Cart, CartRequest } from '#src/contracts/basket.ts';
import type { ErrorReply } from '#src/contracts/errors.ts';
import { leadSchema } from '#src/contracts/leads.ts';
import { BILLING_PATHS, type OrderRequest, type PlacedOrder } from '#src/contracts/orders.ts';
import { HOME_PHONE_COUNTRIES } from '#src/domain/phone.ts';
import { basketMessages } from '#src/i18n/messages/basket.ts';
import { changeBasket } from '../stores/basket.ts';
import { Consent } from '../ui/Consent.tsx';
import { ContactFields } from '../ui/ContactFields.tsx';
import { SubmitButton } from '../ui/SubmitButton.tsx';
import { useForm } from '../ui/use-form.ts';
import { money } from './Receipt.tsx';

interface Props {
  cart: Cart;
  request: CartRequest;
  /** The server's view of the basket is no longer the one on screen. */
  onStale: () => void;
}

const { country, locale, documents } = settings;
const t = basketMessages(locale);

export function CheckoutForm({ cart, request, onStale }: Props): ReactNode {
  const [phoneCountry, setPhoneCountry] = useState(HOME_PHONE_COUNTRIES[settings.phoneMask]);
  const [isLeaving, setIsLeaving] = useState(false);

  const { formProps, errors, failure, isSending } = useForm({
    locale,
    schema: leadSchema({ consentRequired: true, commentRequired: false, phoneCountry }),
    send: async (values, key) => {
      const promoCode = cart.promo?.applied ? cart.promo.code : undefined;
      const order: OrderRequest = { ...request, promoCode, consent: true, expectedTotal: cart.total };
      const headers = { 'Idempotency-Key': [key, cart.total, cart.subtotal, order.items.length].join('-') };
      const reply = http.post(billingAddress(BILLING_PATHS.orders), {
        json: { ...values, ...order },
        headers,
      });
      return (await reply.json<{ data: PlacedOrder }>()).data;
    },
    onSent: (_, { id, payUrl }) => {
      setIsLeaving(true);
      changeBasket({ order: id });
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
  useEffect(() => ref.current?.querySelector('input')?.focus(), [ref]);

  return (
    <form {...formProps} data-tracked className="mt-6 grid grid-cols-[minmax(0,1fr)] gap-4">
      <div>
        <h3 className="text-subheading">{t.buyer}</h3>
        <p className="text-sm text-muted">{t.buyerText}</p>
      </div>
      <ContactFields {...{ country, locale, errors, phoneCountry }} onPhoneCountryChange={setPhoneCountry} />
      <Consent locale={locale} documents={documents} withCheckbox error={errors.consent} />
      {failure && (
        <p role="alert" className="message message-pink">
          {failure}
        </p>
      )}
      <SubmitButton
        locale={locale}
        label={cart.total ? t.pay(money(cart.total)) : t.finish}
        isSending={isSending || isLeaving}
      />
    </form>
  );
}
