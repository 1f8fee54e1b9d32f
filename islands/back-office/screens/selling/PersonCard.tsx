import { Link } from '@tanstack/react-router';
import courseIcon from 'lucide-static/icons/book-open.svg?raw';
import eventIcon from 'lucide-static/icons/calendar.svg?raw';
import pageIcon from 'lucide-static/icons/file-text.svg?raw';
import campaignIcon from 'lucide-static/icons/megaphone.svg?raw';
import { useState, type ReactNode } from 'react';
import type { Card } from '#src/contracts/consultants.ts';
import { deskCalls, type Person } from '#src/contracts/desk.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Icon, phoneLink } from '../../parts/display.tsx';
import { schoolCountries } from '../../state.ts';
import { countries } from '../../words.ts';
import { joined } from '../billing/Ledger.tsx';
import { NextStep, PlanStep } from '../desk/standing.tsx';
import { desk, stages } from '../desk/words.ts';
import { SellingButtons } from './buttons.tsx';
import { HOUR_MS, timeSpan } from './time-span.ts';
import { selling as t } from './words.ts';

const REASONS = { course: courseIcon, event: eventIcon, page: pageIcon, campaign: campaignIcon };

function Wait({ person: { waitingSince, stage }, now }: { person: Person; now: number }): ReactNode {
  if (!waitingSince) return <Badge tone="plain">{stages[stage]}</Badge>;
  const ms = now - Date.parse(waitingSince);
  return <Badge tone={ms > 24 * HOUR_MS ? 'bad' : 'waiting'}>{t.waitingFor(timeSpan(ms))}</Badge>;
}

/** A card that has been dealt with leaves its section. The focus goes to the next one, or else to the title. */
function passFocusOn(card: HTMLLIElement): () => void {
  return () => {
    if (!card.contains(document.activeElement)) return;
    const names = [...document.querySelectorAll<HTMLElement>('.person-cards h3 a')];
    const later = names.slice(names.findIndex((name) => card.contains(name)));
    setTimeout(() => {
      const next = later.find((name) => name.isConnected) ?? document.querySelector('h1');
      if (document.activeElement === document.body) next?.focus({ preventScroll: true });
    });
  };
}

export function PersonCard({
  card,
  now,
  onOffer,
}: {
  card: Card;
  now: number;
  onOffer: () => void;
}): ReactNode {
  // A tap changes the card where it is. It moves at the next reading, and not from under the thumb.
  const [change, setChange] = useState<{ of: Card; to: Person }>();
  const person = change?.of === card ? { ...card, ...change.to } : card;
  const { id, name, email, phone, country, stage, nextStep, interest } = person;
  const reasons = Object.entries(REASONS) as [keyof typeof REASONS, string][];
  const aside = joined(
    schoolCountries().length > 1 && countries[country],
    stage === 'won' && person.waitingSince && stages.won,
  );

  return (
    <li ref={passFocusOn}>
      <header>
        <h3>
          <Link to="/contacts/{-$person}" params={{ person: id }}>
            {name || email}
          </Link>
        </h3>
        <Wait person={person} now={now} />
      </header>
      <p className="text-muted">
        {phone ? phoneLink(phone) : joined(t.noPhone, email)}
        {aside && ` · ${aside}`}
      </p>
      <ul>
        {reasons.map(
          ([reason, icon]) =>
            interest[reason] && (
              <li key={reason}>
                <Icon svg={icon} />
                <span>{t[reason](interest[reason])}</span>
              </li>
            ),
        )}
      </ul>
      {nextStep && <NextStep {...nextStep} />}
      <SellingButtons
        card={person}
        now={now}
        onChange={(to) => setChange({ of: card, to })}
        onOffer={onOffer}
      />
      {person.consultant && (
        <footer>
          <PlanStep {...person} subject={name || email} />
          {nextStep && (
            <Action
              label={desk.stepDone}
              subject={name || email}
              about={nextStep.text}
              call={deskCalls.setNextStep}
              params={{ id }}
            />
          )}
        </footer>
      )}
    </li>
  );
}
