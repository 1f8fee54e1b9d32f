/** What a consultant does with a person, alike on a card and on their record. */
import { useMutation } from '@tanstack/react-query';
import whatsAppIcon from 'simple-icons/icons/whatsapp.svg?raw';
import { useEffect, useRef, type ReactNode } from 'react';
import { newKey } from '#src/browser/dom.ts';
import { sellingCalls, type Card, type OpenOffer } from '#src/contracts/consultants.ts';
import type { Person } from '#src/contracts/desk.ts';
import { ask, explain, statusOf } from '../../api.ts';
import { money } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, CopyButton, Icon, Problem } from '../../parts/display.tsx';
import { $session } from '../../state.ts';
import { HOUR_MS, timeSpan } from './time-span.ts';
import { selling as t } from './words.ts';

interface WhatsAppProps {
  href: string;
  label: string;
  person: Person;
  isQuiet?: boolean;
  onNoted?: (person: Person) => void;
}

/** A real link, so that the phone opens the app. The contact is noted on the way. */
export function WhatsAppLink({ href, label, person, isQuiet, onNoted }: WhatsAppProps): ReactNode {
  const { mutate, error, variables } = useMutation({
    // The page may be put to sleep as the app opens.
    mutationFn: (key: string) =>
      ask(
        sellingCalls.noteContact,
        { params: { id: person.id } },
        { keepalive: true, headers: { 'Idempotency-Key': key } },
      ),
    onSuccess: ({ data }) => onNoted?.(data),
  });
  return (
    <>
      <a
        className={isQuiet ? 'button-quiet' : 'button whatsapp'}
        href={href}
        target="_blank"
        rel="noreferrer"
        aria-label={`${label}: ${person.name || person.email}`}
        onClick={() => mutate(newKey())}
      >
        {!isQuiet && <Icon svg={whatsAppIcon} />}
        {label}
      </a>
      {error && (
        <Problem>
          {statusOf(error) === 404 ? (
            explain(error)
          ) : (
            <>
              {t.notNoted}{' '}
              <button type="button" className="underline" onClick={() => mutate(variables)}>
                {t.noteNow}
              </button>
            </>
          )}
        </Problem>
      )}
    </>
  );
}

interface Props {
  card: Card;
  now: number;
  onChange: (person: Person) => void;
  onOffer: () => void;
}

function Offer({ offer, card, now, onChange }: Props & { offer: OpenOffer }): ReactNode {
  const { courses, total, currency, parts, url, whatsAppUrl } = offer;
  const msLeft = Date.parse(offer.expiresAt) - now;
  const about = `${courses.join(', ')}: ${t.inParts(money(total, currency), parts)}`;
  return (
    <div className="open-offer">
      <p>
        <b>{t.inParts(money(total, currency), parts)}</b>
        <Badge tone={msLeft < 24 * HOUR_MS ? 'bad' : 'good'}>{t.endsIn(timeSpan(msLeft))}</Badge>
      </p>
      <p>{courses.join(', ')}</p>
      <div className="actions">
        {whatsAppUrl && (
          <WhatsAppLink isQuiet href={whatsAppUrl} label={t.send} person={card} onNoted={onChange} />
        )}
        <CopyButton text={url} isQuiet />
        <Action
          label={t.cancelOffer}
          subject={about}
          about={about}
          call={sellingCalls.cancelOffer}
          params={{ id: card.id, offer: offer.id }}
          consequences={[t.linkEnds]}
        />
      </div>
    </div>
  );
}

export function SellingButtons(props: Props): ReactNode {
  const { card, onChange, onOffer } = props;
  const { id, whatsAppUrl, consultant, offers } = card;
  const name = card.name || card.email;
  const take = useMutation({
    mutationFn: () => ask(sellingCalls.take, { params: { id } }),
    onSuccess: ({ data }) => onChange(data),
  });
  // WhatsApp opens before the server has answered, so two consultants could write to the same person.
  const mustTake = !consultant && $session.get()?.role === 'consultant';
  // The button that had the focus has gone.
  const row = useRef<HTMLDivElement>(null);
  const isTaken = take.isSuccess && !mustTake;
  useEffect(() => {
    if (isTaken) row.current?.querySelector<HTMLElement>('a, button')?.focus();
  }, [isTaken]);

  return (
    <>
      {offers.map((offer) => (
        <Offer key={offer.id} offer={offer} {...props} />
      ))}
      <div className="selling-buttons" ref={row}>
        {mustTake && (
          <button
            type="button"
            className="button"
            aria-label={`${t.take}: ${name}`}
            aria-busy={take.isPending}
            onClick={() => take.mutate()}
          >
            {t.take}
          </button>
        )}
        {!mustTake && whatsAppUrl && (
          <WhatsAppLink href={whatsAppUrl} label="WhatsApp" person={card} onNoted={onChange} />
        )}
        <button
          type="button"
          id={`offer-${id}`}
          className="button-quiet"
          aria-label={`${t.makeOffer}: ${name}`}
          onClick={onOffer}
        >
          {t.makeOffer}
        </button>
        <Problem>{take.error && explain(take.error)}</Problem>
      </div>
    </>
  );
}
