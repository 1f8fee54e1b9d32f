import { Link } from '@tanstack/react-router';
import { useId, useState, type ReactNode } from 'react';
import {
  CARDS_AT_FIRST,
  MAX_CARDS,
  MAX_COUNTED,
  sellingCalls,
  TODAY_SECTIONS,
  type Card,
  type TodaySection,
} from '#src/contracts/consultants.ts';
import { POLL_MS, useRead } from '../../api.ts';
import { count } from '../../format.ts';
import { Empty, Heading, Loaded } from '../../parts/display.tsx';
import { $session } from '../../state.ts';
import { OfferDialog } from './OfferDialog.tsx';
import { PersonCard } from './PersonCard.tsx';
import { sections, selling as t } from './words.ts';

interface SectionProps {
  name: TodaySection;
  total: number;
  children: ReactNode[];
  onMore: () => void;
}

function Section({ name, total, children, onMore }: SectionProps): ReactNode {
  const titleId = useId();
  const hasMore = children.length < total;
  return (
    <section className="grid grid-cols-1 gap-3" aria-labelledby={titleId}>
      <h2 id={titleId}>
        {sections[name]}{' '}
        <span className="badge align-middle">{total < MAX_COUNTED ? count(total) : `${count(total)}+`}</span>
      </h2>
      <ul className="person-cards">{children}</ul>
      {hasMore && children.length < MAX_CARDS && (
        <button
          type="button"
          className="button-quiet justify-self-center"
          aria-describedby={titleId}
          onClick={onMore}
        >
          {t.showMore}
        </button>
      )}
      {hasMore && children.length >= MAX_CARDS && (
        <Link className="link justify-self-center" to="/contacts/{-$person}" params={{ person: undefined }}>
          {t.restInList}
        </Link>
      )}
    </section>
  );
}

export default function Today(): ReactNode {
  const [shown, setShown] = useState<Partial<Record<TodaySection, number>>>({});
  const read = useRead(sellingCalls.today, { query: shown }, { everyMs: POLL_MS });
  // An offer moves its card to another section, so the card cannot hold the dialog.
  const [offering, setOffering] = useState<Card>();

  function closeOffer(): void {
    setOffering(undefined);
    setTimeout(() => document.getElementById(`offer-${offering?.id}`)?.focus());
  }
  const showMore = (name: TodaySection): void =>
    setShown({ ...shown, [name]: Math.min((shown[name] ?? CARDS_AT_FIRST) * 2, MAX_CARDS) });

  return (
    <>
      <Heading about={t.about} />
      <Loaded read={read}>
        {({ data: today }) => (
          <>
            {TODAY_SECTIONS.every((name) => !today[name].total) && (
              <Empty>{$session.get()?.role === 'consultant' ? t.allDone : t.allDoneForManager}</Empty>
            )}
            {TODAY_SECTIONS.filter((name) => today[name].total).map((name) => (
              <Section key={name} name={name} total={today[name].total} onMore={() => showMore(name)}>
                {today[name].cards.map((card) => (
                  <PersonCard
                    key={card.id}
                    card={card}
                    now={read.dataUpdatedAt}
                    onOffer={() => setOffering(card)}
                  />
                ))}
              </Section>
            ))}
          </>
        )}
      </Loaded>
      {offering && <OfferDialog person={offering} onClose={closeOffer} />}
    </>
  );
}
