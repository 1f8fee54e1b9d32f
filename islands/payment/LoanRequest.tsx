import { isHTTPError } from 'ky';
import { useEffect, type ReactNode } from 'react';
import { send } from '#src/browser/calls.ts';
import { atBilling } from '#src/browser/hosts.ts';
import { serverNow } from '#src/browser/server-clock.ts';
import { settings } from '#src/browser/settings.ts';
import { loanSchema } from '#src/contracts/loans.ts';
import { applyForLoan, type OrderView } from '#src/contracts/orders.ts';
import { loanErrorsIn } from '#src/i18n/messages/loan-errors.ts';
import { loanMessages } from '#src/i18n/messages/loan.ts';
import { money } from './Receipt.tsx';
import { fetchOrder } from './order-calls.ts';
import { OrderCard } from './Outcome.tsx';
import { Heading } from './PartsPage.tsx';
import { Consent } from '../ui/Consent.tsx';
import { DialogHeading, openDialog } from '../ui/open-dialog.tsx';
import { usePhoneChoice } from '../ui/PhoneField.tsx';
import { SubmitButton } from '../ui/SubmitButton.tsx';
import { useForm } from '../ui/use-form.ts';
import { LoanFields } from './LoanFields.tsx';

const { country, locale } = settings;
const t = loanMessages(locale);

function showResult(result: 'sent' | 'repeated' | 'error', nextPath?: string): void {
  openDialog((close) => (
    <>
      <DialogHeading>{t[`${result}Title`]}</DialogHeading>
      <p className="text-muted">{t[`${result}Text`]}</p>
      <button className="button mt-6 w-full" onClick={() => (nextPath ? location.assign(nextPath) : close())}>
        {t.understood}
      </button>
    </>
  ));
}

interface Props {
  order: OrderView;
  resultPath: string;
  onSent: (order: OrderView) => void;
}

export function LoanRequest({ order, resultPath, onSent }: Props): ReactNode {
  const phone = usePhoneChoice();

  // Sent from here or from another tab, the long form goes, which would leave the footer on screen.
  useEffect(() => () => void scrollTo(0, 0), []);

  const { formProps, errors, isSending } = useForm({
    schema: loanSchema(country, phone.country, serverNow),
    draft: `loan ${order.id}`,
    messages: loanErrorsIn(country, locale),
    send: (body, key) =>
      send(
        atBilling(applyForLoan),
        { params: { id: order.id }, body },
        { headers: { 'Idempotency-Key': key } },
      ),
    onSent: (_, { data }) => {
      showResult('sent', `${resultPath}?order=${order.id}`);
      onSent(data);
    },
    failureOf: (error) => {
      const status = isHTTPError(error) && error.response.status;
      if (status === 422) return undefined;
      if (status !== 409) return void showResult('error');
      void fetchOrder(order.id).then(
        (latest) => {
          if (latest.status === 'review') showResult('repeated');
          onSent(latest);
        },
        () => showResult('error'),
      );
      return undefined;
    },
  });

  return (
    <>
      <Heading title={t.title} text={t.intro(order.parts.length, money(order.parts[0]?.amount ?? 0))} />
      <div className="order-columns">
        <div className="lg:order-last">
          <OrderCard order={order} />
        </div>
        <form {...formProps} className="order-card loan-form grid grid-cols-[minmax(0,1fr)] gap-8">
          <LoanFields errors={errors} phone={phone} />
          <Consent withCheckbox error={errors.consent} />
          <SubmitButton locale={locale} label={t.submit} isSending={isSending} />
        </form>
      </div>
    </>
  );
}
