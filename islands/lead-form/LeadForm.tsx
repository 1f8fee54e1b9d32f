import type { ReactNode } from 'react';
import { settings } from '#src/browser/settings.ts';
import type { FieldErrors } from '#src/contracts/errors.ts';
import {
  EXTRA_FIELD_LENGTHS,
  leadSchema,
  SUPPORT_FORM,
  type ExtraField,
  type LeadRules,
} from '#src/contracts/leads.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { Consent } from '../ui/Consent.tsx';
import { ContactFields } from '../ui/ContactFields.tsx';
import { TextArea, TextField } from '../ui/Field.tsx';
import { FormEnd } from '../ui/FormEnd.tsx';
import { usePhoneChoice } from '../ui/PhoneField.tsx';
import { useForm } from '../ui/use-form.ts';
import { loadCaptcha } from './captcha.ts';
import { sendLead } from './send-lead.ts';

const consentRequired = settings.formWithCheckbox;
const t = formMessages(settings.locale);
const optional = (label: string): string => `${label} (${t.optional})`;

export interface LeadFormProps {
  action: string;
  hidden: Record<string, string | number | undefined>;
  extraFields?: readonly ExtraField[] | undefined;
  /** Its own questions, whose code only the pages that have some load. */
  own?: { rules: LeadRules['answers']; fields: (errors: FieldErrors) => ReactNode };
  fixedPromoCode?: string | undefined;
  submitLabel?: string | undefined;
  /** For a form inside other React content; a page's own form signals with `lead:sent`. */
  onSent?: () => void;
}

export function LeadForm(props: LeadFormProps): ReactNode {
  const { action, hidden, own, extraFields = [], fixedPromoCode } = props;
  const phone = usePhoneChoice();
  const commentRequired = hidden.form === SUPPORT_FORM;

  const form = useForm({
    schema: leadSchema({
      consentRequired,
      commentRequired,
      phoneCountry: phone.country,
      answers: own?.rules,
    }),
    send: (values, key) => sendLead(action, values, key),
    draft: `lead ${hidden.form}`,
    waitsForNetwork: true,
    onSent: (element, receipt) => {
      element.dispatchEvent(new CustomEvent('lead:sent', { bubbles: true }));
      props.onSent?.();
      if (receipt?.thankYouPath) location.assign(receipt.thankYouPath);
    },
  });

  return (
    <form
      {...form.formProps}
      action={action}
      data-tracked
      onFocus={loadCaptcha}
      onKeyDown={loadCaptcha}
      className="grid grid-cols-[minmax(0,1fr)] gap-4"
    >
      <ContactFields errors={form.errors} phone={phone} hidden={hidden} />
      {own?.fields(form.errors)}
      {extraFields.includes('company') && (
        <TextField
          name="company"
          label={optional(t.company)}
          error={form.errors.company}
          maxLength={EXTRA_FIELD_LENGTHS.company}
          autoComplete="organization"
        />
      )}
      {extraFields.includes('promo_code') && (
        <TextField
          name="promo_code"
          label={fixedPromoCode ? t.promoCode : optional(t.promoCode)}
          error={undefined}
          maxLength={EXTRA_FIELD_LENGTHS.promo_code}
          autoComplete="off"
          defaultValue={fixedPromoCode}
          readOnly={Boolean(fixedPromoCode)}
        />
      )}
      {extraFields.includes('comment') && (
        <TextArea
          name="comment"
          label={commentRequired ? t.comment : optional(t.comment)}
          error={form.errors.comment}
          required={commentRequired}
          maxLength={EXTRA_FIELD_LENGTHS.comment}
        />
      )}
      <Consent error={form.errors.consent} />
      <FormEnd form={form} label={props.submitLabel ?? t.submit} />
    </form>
  );
}
