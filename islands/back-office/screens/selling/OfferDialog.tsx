import { useState, type ReactNode } from 'react';
import {
  MAX_OFFER_DAYS,
  sellingCalls,
  USUAL_OFFER_DAYS,
  type OfferTerms,
  type OpenOffer,
} from '#src/contracts/consultants.ts';
import type { Person } from '#src/contracts/desk.ts';
import { priceBasket } from '#src/domain/basket.ts';
import { parseMoney } from '#src/domain/money.ts';
import { MAX_PARTS } from '#src/domain/payments.ts';
import { lessAtMost } from '#src/domain/pricing.ts';
import { refresh, useRead } from '../../api.ts';
import { moment, money } from '../../format.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Caution, LinkToCopy, Loaded, Outcome } from '../../parts/display.tsx';
import { amountIn, wholeNumber, type Typed } from '../../parts/fields.tsx';
import { Form } from '../../parts/Form.tsx';
import { billing, common, steps } from '../../words.ts';
import { coursesAmong, idsOf } from '../billing/course-fields.tsx';
import { WhatsAppLink } from './buttons.tsx';
import { selling as t } from './words.ts';

const DAYS = [0, 1, USUAL_OFFER_DAYS, 7, 15, MAX_OFFER_DAYS];
/** So that a phone shows the whole form at once. */
const short = { isHalf: 'always' } as const;
const PARTS = Array.from({ length: MAX_PARTS }, (_, index) => index + 1);

/** What the server will work out, by the same functions. */
function Total({ terms, typed }: { terms: OfferTerms; typed: Typed }): ReactNode {
  const { courses, currency, discountLimit } = terms;
  const sitePrice = priceBasket(courses.filter(({ id }) => idsOf(typed.courseIds).includes(id))).total;
  if (!sitePrice) return null;
  const percent = Math.min(Math.abs(parseInt(typed.percent ?? '')) || 0, 100);
  const total = parseMoney(typed.total ?? '', currency) ?? lessAtMost(sitePrice, percent);
  const [shown, onSite] = [money(total, currency), money(sitePrice, currency)];
  return (
    <div className="grid gap-2" aria-live="polite">
      <p>
        <b className="flex justify-between gap-3 text-lg">
          <span>{billing.total}</span> {shown}
        </b>
        <small className="text-sm text-muted">
          {discountLimit === 0 && t.noLimit}
          {discountLimit === null && t.onSite(onSite)}
          {Boolean(discountLimit) &&
            `${t.onSite(onSite)} ${t.lowest(money(lessAtMost(sitePrice, discountLimit ?? 0), currency))}`}
        </small>
      </p>
      <Caution>{total > sitePrice && steps.dearer(shown, onSite)}</Caution>
    </div>
  );
}

function OfferForm(props: { id: string; terms: OfferTerms; onDone: (offer: OpenOffer) => void }): ReactNode {
  const { courses, courseId, currency, discountLimit } = props.terms;
  const mayDiscount = discountLimit !== 0;
  const until = (days: number): string => [t.untilTonight, t.untilTomorrow][days] ?? t.forDays(days);
  return (
    <Form
      call={sellingCalls.makeOffer}
      params={{ id: props.id }}
      label={billing.newOffer}
      fields={{
        courseIds: {
          label: billing.courses,
          defaultValue: String(courseId ?? ''),
          ...coursesAmong(courses, currency),
        },
        percent: mayDiscount && {
          label: t.discount,
          placeholder: discountLimit ? t.upTo(discountLimit) : undefined,
          ...wholeNumber,
          ...short,
        },
        total: mayDiscount && { label: t.orTotal(currency), ...amountIn(currency), ...short },
        parts: {
          label: t.payment,
          ...wholeNumber,
          ...short,
          options: PARTS.map((parts) => [String(parts), t.parts(parts)]),
        },
        days: {
          label: t.validity,
          ...wholeNumber,
          ...short,
          options: DAYS.map((days) => [String(days), until(days)]),
          defaultValue: String(USUAL_OFFER_DAYS),
        },
      }}
      summary={(typed) => (
        <>
          <Total terms={props.terms} typed={typed} />
          {Number(typed.parts) > 1 && <p className="text-sm text-muted">{t.opensAtLastPart}</p>}
        </>
      )}
      onDone={({ data }) => props.onDone(data)}
    />
  );
}

export function OfferDialog({ person, onClose }: { person: Person; onClose: () => void }): ReactNode {
  const { id, name, email, country } = person;
  const terms = useRead(sellingCalls.offerTerms, { params: { id } }, { once: true });
  const [offer, setOffer] = useState<OpenOffer>();
  return (
    <Dialog title={t.offerFor(name || email)} onClose={onClose}>
      {offer ? (
        <>
          <Outcome>
            {t.ready(
              t.inParts(money(offer.total, offer.currency), offer.parts),
              moment(offer.expiresAt, country),
            )}
          </Outcome>
          {offer.whatsAppUrl && (
            <WhatsAppLink
              href={offer.whatsAppUrl}
              label={t.sendByWhatsApp}
              person={person}
              onNoted={refresh}
            />
          )}
          <LinkToCopy url={offer.url} label={common.link} isQuiet={Boolean(offer.whatsAppUrl)} />
        </>
      ) : (
        <Loaded read={terms}>{({ data }) => <OfferForm id={id} terms={data} onDone={setOffer} />}</Loaded>
      )}
    </Dialog>
  );
}
