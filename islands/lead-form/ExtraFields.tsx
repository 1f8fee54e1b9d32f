import type { ReactNode } from 'react';
import { EXTRA_FIELD_LENGTHS, type ExtraField } from '#src/contracts/leads.ts';
import type { FieldErrors } from '#src/contracts/errors.ts';
import type { Locale } from '#src/domain/countries.ts';
import { formMessages } from '#src/i18n/messages/form.ts';
import { Field, TextField } from '../ui/Field.tsx';

interface Props {
  names: readonly ExtraField[];
  locale: Locale;
  errors: FieldErrors;
  commentRequired: boolean;
  fixedPromoCode: string | undefined;
}

export function ExtraFields({ names, locale, errors, commentRequired, fixedPromoCode }: Props): ReactNode {
  const t = formMessages(locale);
  return (
    <>
      {names.includes('company') && (
        <TextField
          name="company"
          label={`${t.company} (${t.optional})`}
          error={errors.company}
          maxLength={EXTRA_FIELD_LENGTHS.company}
          autoComplete="organization"
        />
      )}
      {names.includes('promo_code') && (
        <TextField
          name="promo_code"
          label={fixedPromoCode ? t.promoCode : `${t.promoCode} (${t.optional})`}
          error={undefined}
          maxLength={EXTRA_FIELD_LENGTHS.promo_code}
          autoComplete="off"
          defaultValue={fixedPromoCode}
          readOnly={Boolean(fixedPromoCode)}
        />
      )}
      {names.includes('comment') && (
        <Field
          name="comment"
          label={commentRequired ? t.comment : `${t.comment} (${t.optional})`}
          error={errors.comment}
        >
          {(control) => (
            <textarea
              {...control}
              className="field block h-auto py-3"
              rows={3}
              required={commentRequired}
              maxLength={EXTRA_FIELD_LENGTHS.comment}
            />
          )}
        </Field>
      )}
    </>
  );
}
